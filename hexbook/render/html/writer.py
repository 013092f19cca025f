"""Text as the website shows it: with dice and tables that roll."""

import re

from markupsafe import Markup, escape

from hexbook.book.text import DiceTable, Excerpt, Link, Roll
from hexbook.dice import Dice
from hexbook.render.html.parts import parts
from hexbook.render.markup import Writer

_TABLE_ANCHOR = re.compile(r'(<div class="rollable") id="[^"]*"')


def dice_code(dice: Dice) -> str:
    """Dice as the script reads them, so that it needs no parser."""
    return f"{dice.count} {dice.sides} {dice.bonus} {int(dice.digits)}"


class WebWriter(Writer):
    def link(self, link: Link) -> str:
        html = super().link(link)
        if link.hex is None and link.url in self.book.tables:
            return f"{html}{parts().die(link)}"
        return html

    def roll(self, roll: Roll) -> str:
        return f'<span class="dice" data-dice="{dice_code(roll.dice)}">{escape(roll.text)}</span>'

    def dice_table(self, table: DiceTable) -> str:
        anchor = table.url.partition("#")[2]
        html = Markup(super().dice_table(table))
        return str(parts().rollable(table, anchor, html))

    def excerpt(self, excerpt: Excerpt) -> str:
        # A table's anchor belongs to its own page.
        return _TABLE_ANCHOR.sub(r"\1", super().excerpt(excerpt))
