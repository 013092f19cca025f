"""A `Campaign` in, a `Book` out: URLs are assigned, links resolved and the rules applied.

Both editions come through here. The players' campaign has been cut already, so nothing in this
stage decides what is secret.
"""

from hexbook.book import Book
from hexbook.campaign import Campaign
from hexbook.compile.compiler import Compiler
from hexbook.compile.pictures import Developer
from hexbook.diagnostics import Problems
from hexbook.rules.rulebook import Rulebook

__all__ = ["Compiler", "players_book"]


def players_book(players: Campaign, develop: Developer) -> Book:
    # A link to what is undiscovered is no problem here: it becomes plain text.
    return Compiler(players, Rulebook(players), None, develop, Problems()).compile()
