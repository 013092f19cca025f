"""Charting: time spent in a hex shows the land around it."""

from collections.abc import Iterator, Sequence

from hexbook.book.blocks import Block, Checklist, Fact, Step, Table
from hexbook.book.text import Text, hex_link
from hexbook.campaign import Ground
from hexbook.grid import Hex
from hexbook.rules.amount import Amount, Word, amount
from hexbook.rules.capabilities import Sight
from hexbook.rules.module import Module, remembered
from hexbook.rules.tables import in_column, table, terrain_rows
from hexbook.rules.wording import Sayable, in_units, joined, show

_VIEWPOINTS = 8


class Charting(Module, Sight):
    def _reach_from(self, ground: Ground) -> Amount | None:
        """None where charting is impossible. A terrain with no chart time still has a view."""
        if isinstance(self.terrain.value(ground, "chart"), Word):
            return None
        return self.terrain.amount(ground, "sight") or amount(1)

    @remembered
    def _blocks_sight(self, ground: Ground) -> bool:
        blocks = self.terrain.value(ground, "blocks-sight")
        return bool(blocks and blocks.value)

    def reach(self) -> int:
        return max(map(int, filter(None, map(self._reach_from, self.terrain.on_map))), default=1)

    @remembered
    def shown_from(self, hex: Hex) -> tuple[Hex, ...] | None:
        """Sight spreads outwards ring by ring, but not onwards from a hex that blocks it."""
        ground, around = self.campaign.ground, self.world.land.around
        if hex not in ground or not (reach := self._reach_from(ground[hex])):
            return None
        ring = set(around(hex))
        shown = set(ring)
        for distance in range(2, int(reach) + 1):
            clear = (near for near in ring if not self._blocks_sight(ground.get(near, ())))
            beyond = {*around(near) for near in clear} - shown
            ring = {far for far in beyond if self.campaign.grid.distance(hex, far) == distance}
            shown |= ring
        return tuple(sorted(seen for seen in shown if seen in ground))

    def _time(self, ground: Ground) -> Text:
        time = self.terrain.value(ground, "chart")
        return (
            in_units(time, self.world.travel.time_unit) if isinstance(time, Amount) else show(time)
        )

    @remembered
    def _terrain_facts(self, ground: Ground) -> tuple[Fact, ...]:
        if self.terrain.value(ground, "chart") is None:
            return ()
        if not (reach := self._reach_from(ground)):
            return (Fact("Chart", self._time(ground)),)
        shows = ("the neighbours",) if int(reach) == 1 else (*show(reach, "hexes"), " out")
        return (Fact("Chart", (*self._time(ground), "; shows ", *shows)),)

    @remembered
    def _sees_far(self, ground: Ground) -> bool:
        return int(self._reach_from(ground) or 0) > 1

    def players_hex_facts(self, hex: Hex) -> tuple[Fact, ...]:
        return self._terrain_facts(self.campaign.ground[hex])

    def hex_facts(self, hex: Hex) -> tuple[Fact, ...]:
        ground = self.campaign.ground
        facts = self._terrain_facts(ground[hex])
        if not (facts and self._sees_far(ground[hex])):
            return facts
        shown = {hex, *(self.shown_from(hex) or ())}
        near = self.campaign.grid.within(hex, int(self._reach_from(ground[hex]) or 0))
        hidden = sorted(other for other in near if other in ground and other not in shown)
        if not hidden:
            return facts
        far = sorted(shown - {hex, *self.world.land.around(hex)})
        if len(hidden) <= len(far):
            return (Fact("Chart", (*facts[0].value, ", but not ", *_links(hidden))),)
        shows = (*self._time(ground[hex]), "; shows the neighbours")
        return (Fact("Chart", (*shows, " and ", *_links(far)) if far else shows),)

    def blocks(self) -> Sequence[Block]:
        times = in_column(self.terrain, "chart")
        steps = (
            Step(
                "Spend the time",
                self.say(
                    "In {unit}, for the hex that they are in: {times}. Roads do not speed it. "
                    "Mixed terrain takes the slower time.",
                    unit=self.world.travel.time_unit,
                    times=times,
                ),
            ),
            Step("Work out the view", self._view()),
            Step("Tell them", self._what_is_shown()),
            Step(
                "Write it down",
                ("List the hex under “charted” in the journal, and the players’ map follows.",),
            ),
        )
        return [Checklist("Charting a hex", steps), *self._times(), *self._viewpoints()]

    def players_blocks(self) -> Sequence[Block]:
        spend = (
            "Spend a hex’s chart time there to map the land around it. Roads do not speed it.",
        )
        facts = [Fact("Charting", spend), Fact("How far", self._view())]
        return [*facts, Fact("You learn", self._what_is_shown()), *self._times()]

    def _view(self) -> Text:
        grounds = [(key,) for key in self.terrain.singles]
        far = [
            self.say(
                " From {name} it reaches {reach:hexes}.",
                name=self.terrain.name(ground),
                reach=self._reach_from(ground),
            )
            for ground in grounds
            if self._sees_far(ground)
        ]
        view = ("Charting shows the six neighbours.", *joined(far, ""))
        blocking = [self.terrain.name(ground) for ground in grounds if self._blocks_sight(ground)]
        if not (far and blocking):
            return view
        return view + self.say(
            " A nearer hex of {names}, even mixed†, hides what is behind it. A far hex between "
            "two near ones is hidden only if both† block it.",
            names=" or ".join(blocking),
        )

    def _what_is_shown(self) -> Text:
        return self.say(
            "The terrain of each hex in view, with its roads and rivers† and its landmarks, "
            "but nothing of what goes on there."
        )

    def _times(self) -> Iterator[Table]:
        def cells(ground: Ground) -> Sequence[Sayable]:
            reach, blocks = self._reach_from(ground), self.terrain.value(ground, "blocks-sight")
            hides = Word("yes" if blocks.value else "no", blocks.marks) if blocks else "no"
            return [self._time(ground), show(reach, "hexes"), hides]

        columns = ["Terrain", "Chart time", "Reach", "Blocks sight"]
        yield from table("Chart times", columns, terrain_rows(self.terrain, cells), panel=True)

    def _viewpoints(self) -> Iterator[Table]:
        ground = self.campaign.ground
        views = [
            (hex, len(self.shown_from(hex) or ())) for hex in ground if self._sees_far(ground[hex])
        ]
        best = sorted(views, key=lambda view: (-view[1], view[0]))[:_VIEWPOINTS]
        yield from table(
            "The best viewpoints",
            ["Hex", "Terrain", "Chart time", "Hexes shown"],
            [
                [(hex_link(hex),), self.terrain.name(ground[hex]), self._time(ground[hex]), count]
                for hex, count in best
            ],
        )


def _links(hexes: Sequence[Hex]) -> Text:
    return joined((hex_link(hex),) for hex in hexes)


MODULE = Charting
