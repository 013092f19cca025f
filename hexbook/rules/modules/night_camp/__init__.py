"""Night camp: the party fortifies it, and the GM rolls for what comes in the dark."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from hexbook.book.blocks import Block, Checklist, Fact, Step, Table
from hexbook.book.text import Text
from hexbook.campaign import Ground
from hexbook.diagnostics import Problems, Span
from hexbook.grid import Hex
from hexbook.rules.amount import Amount
from hexbook.rules.capabilities import Moves
from hexbook.rules.module import Module, remembered
from hexbook.rules.odds import failure
from hexbook.rules.tables import table
from hexbook.rules.wording import show

KEY = "encounter-above"
_NIGHTS = (1, 2, 3, 7)


class NightCamp(Module):
    def chance(self, above: Amount, nights: int = 1) -> Amount:
        """The chance of at least one encounter."""
        quiet = above.at_most(self.figures["die"]) / self.figures["die"]
        return failure(Amount(quiet.value**nights, quiet.marks))

    def _threshold(self, given: object, ground: Ground = ()) -> Amount:
        if isinstance(given, int):
            return Amount(Fraction(given))
        return self.terrain.amount(ground, KEY) or self.figures[KEY]

    @remembered
    def _facts(self, given: object, ground: Ground) -> tuple[Fact, ...]:
        above = self._threshold(given, ground)
        chance = self.chance(above).value
        text = self.say("encounter above {above} on {die:d} ({p:%})", above=above, p=chance)
        return (Fact("Night", text),)

    def hex_facts(self, hex: Hex) -> tuple[Fact, ...]:
        ground = self.campaign.ground[hex]
        for page in (self.campaign.hex_pages.get(hex), self.campaign.regions.get(hex)):
            if page and KEY in page.rule_keys:
                return self._facts(page.rule_keys[KEY], ())
        return self._facts(None, ground) if ground else ()

    def _areas(self) -> list[tuple[str, Amount]]:
        """The regions and terrains that have a number of their own."""
        regions = [page for page in self.campaign.of_kind("region") if KEY in page.rule_keys]
        terrains = [ground for ground in self.terrain.listed if self.terrain.amount(ground, KEY)]
        return [
            *((page.name, self._threshold(page.rule_keys[KEY])) for page in regions),
            *((self.terrain.name(ground), self._threshold(None, ground)) for ground in terrains),
        ]

    def _fortifying(self) -> Text:
        moves = self.world.offering(Moves)
        return self.say(
            "{spare} can go into the camp. Clearing sight lines gives {sight-lines:+} to the DC to "
            "notice an ambush, but makes the camp easier to spot. Traps and works need the right "
            "tools, and change the battle map. The GM may allow more.",
            spare=moves.left_over() if moves else self.say("Time saved by stopping early†"),
        )

    def _watch(self) -> Text:
        return self.say(
            "Whoever is on watch rolls Perception. On a success the party chooses how to meet "
            "what comes. On a failure, attackers ambush."
        )

    def blocks(self) -> Sequence[Block]:
        roll = self.say(
            "If you wish, roll {die:d}. Above {encounter-above} there is an encounter ({p:%}), "
            "unless the hex, its region or its terrain has a number of its own. A higher number "
            "is safer.",
            p=self.chance(self.figures[KEY]).value,
        )
        steps = (
            Step("Fortify", self._fortifying()),
            Step("Roll for the night", roll),
            Step("The watch", self._watch()),
        )
        return [Checklist("A night in camp", steps), *self._chances()]

    def players_blocks(self) -> Sequence[Block]:
        return [Fact("Fortifying", self._fortifying()), Fact("Keeping watch", self._watch())]

    def _chances(self) -> Iterator[Table]:
        areas = self._areas()
        areas.append(("Elsewhere" if areas else "Anywhere", self.figures[KEY]))
        yield from table(
            "Encounters at night",
            ["Area", "Above", *(f"{nights} night{'s' * (nights > 1)}" for nights in _NIGHTS)],
            [
                [name, above, *(show(self.chance(above, nights), "%") for nights in _NIGHTS)]
                for name, above in areas
            ],
            ("The chance of at least one. A hex’s own number is on its page.",),
            panel=True,
        )

    def check(self, problems: Problems) -> None:
        sides = int(self.figures["die"])
        given: list[tuple[object, Span | None]] = [
            (page.rule_keys.get(KEY), page.where(KEY)) for page in self.campaign.pages
        ]
        given += [(int(above), span) for _, above, span in self.terrain.given(KEY)]
        for above, span in given:
            if isinstance(above, int) and above > sides:
                message = f"`{KEY}` is {above}, but the night’s die is a d{sides}"
                help = f"Give a number from 0 (every night) to {sides} (never)."
                problems.warning("night-out-of-range", message, span, help)


MODULE = NightCamp
