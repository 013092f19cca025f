"""Fast encounters: one check, and an injury that the party pays for as it likes."""

from collections.abc import Iterator, Sequence
from typing import Any

from hexbook.book.blocks import Block, Checklist, Fact, Step, Table
from hexbook.book.text import Roll, Text
from hexbook.diagnostics import Problems
from hexbook.dice import Dice
from hexbook.prose.model import DiceTable, Row
from hexbook.rules.amount import Amount, amount
from hexbook.rules.checks import check_dc
from hexbook.rules.module import Module
from hexbook.rules.tables import table
from hexbook.rules.wording import joined, show
from hexbook.schema.scalars import one_of

_INJURIES = range(1, 6)
_LEVELS = (1, 3, 5, 7, 9, 11, 15, 20)


class FastEncounters(Module):
    def left_after_passing(self, injury: int) -> Amount:
        """What a certain encounter still does when its check is passed."""
        return amount(injury) - (self.figures["certain.spared"] * injury).rounded_up()

    def damage(self, injury: Amount, level: int) -> Text:
        bonus, die = injury * self.figures["per-level"] * level, self.figures["die"]
        dice = Dice(int(injury), int(die), int(bonus))
        text = f"{dice.count}d{dice.sides}" + f"+{dice.bonus}" * bool(dice.bonus)
        piece = (bonus.marks | die.marks).on(text)
        return (Roll(text, dice) if piece == text else piece,)

    def _harm(self, injury: Amount) -> Text:
        if not injury.value:
            return (injury.marks.on("no harm"),)
        damage = self.damage(injury, self.party.level)
        return self.say("injury {injury} ({damage} each)", injury=injury, damage=damage)

    def row_detail(self, row: Row) -> Text:
        keys: dict[str, Any] = dict(row.keys)
        injury, kind = keys.get("injury"), keys.get("type", "")
        check = [keys.get("check", ""), f"DC {keys['dc']}" if "dc" in keys else ""]
        group = "(group check)" if keys.get("group") else ""
        parts: list[Text] = [(kind.capitalize(),), (" ".join(filter(None, [*check, group])),)]
        if "failure" in keys:
            parts.append((f"Failed: {keys['failure'].rstrip('.')}",))
        elif injury:
            parts.append(("Failed: ", *self._harm(amount(injury))))
        if injury and kind == "certain":
            parts.append(("Passed: ", *self._harm(self.left_after_passing(injury))))
        said = [part for part in parts if part != ("",)]
        return (*joined(said, ". "), ".") if said else ()

    def _paying(self) -> Text:
        return self.say(
            "The party chooses how to pay for each level of injury: every character loses "
            "{die:d} + {times}their level in hit points ({damage} at level {level}), "
            "or a short or long rest resource. A resource spent during the encounter counts.",
            times=() if self.figures["per-level"].value == 1 else self.say("{per-level} × "),
            damage=self.damage(amount(1), self.party.level),
            level=self.party.level,
        )

    def blocks(self) -> Sequence[Block]:
        steps = (
            Step("Describe it", ("A harmless encounter needs nothing more.",)),
            Step(
                "Check",
                (
                    "They make the row’s check, as a group if it says so. Another solution counts "
                    "as passing it.",
                ),
            ),
            Step(
                "Injury",
                ("On a failure they take the row’s injury, or the effect given in its place.",),
                (
                    ("Risky: passing means no harm.",),
                    self.say(
                        "Certain (injury {certain.least-injury} or more): passing takes off "
                        "{certain.spared} of the injury, rounded up."
                    ),
                ),
            ),
            Step("Pay", self._paying()),
        )
        return [Checklist("A fast encounter", steps), *self._for_this_party(), *self._by_level()]

    def players_blocks(self) -> Sequence[Block]:
        how = "Small dangers are settled with one check, or a good idea. Failing brings an injury."
        return [Fact("Fast encounters", (how,)), Fact("Injury", self._paying()), *self._by_level()]

    def _for_this_party(self) -> Iterator[Table]:
        die, level = self.figures["die"], self.party.level

        def row(injury: int) -> list[Text]:
            bonus = self.figures["per-level"] * level
            least, most = (bonus + 1) * injury, (bonus + die) * injury
            certain = injury >= self.figures["certain.least-injury"].value
            return [
                show(injury),
                self.damage(amount(injury), level),
                self.say("{least} to {most}", least=least, most=most),
                show((least + most) / 2),
                show(self.left_after_passing(injury) if certain else None),
            ]

        yield from table(
            f"Injury at level {level}",
            ["Injury", "Damage", "Range", "Mean", "Certain, passed"],
            map(row, _INJURIES),
            ("Damage is for each character. The last column is the injury that is left.",),
            panel=True,
        )

    def _by_level(self) -> Iterator[Table]:
        yield from table(
            "Damage by injury and level",
            ["Level", *(f"Injury {injury}" for injury in _INJURIES)],
            [
                [level, *(self.damage(amount(injury), level) for injury in _INJURIES)]
                for level in sorted({*_LEVELS, self.party.level})
            ],
        )

    def check(self, problems: Problems) -> None:
        for page in self.campaign.pages:
            # Only a table written in YAML has keys in its rows, and it ends its page.
            for part in page.prose[-1:]:
                for row in part.rows if isinstance(part, DiceTable) else ():
                    self._check_row(row, problems)

    def _check_row(self, row: Row, problems: Problems) -> None:
        keys: dict[str, Any] = dict(row.keys)
        if "dc" in keys:
            check_dc(self.world, keys["dc"], row.span, problems)
        if fault := self._fault(keys):
            problems.warning("fast-encounter", f"row {row.label} {fault[0]}", row.span, fault[1])

    def _fault(self, keys: dict[str, Any]) -> tuple[str, str] | None:
        """How a row breaks its type, and what to do about it."""
        kind, least = keys.get("type"), int(self.figures["certain.least-injury"])
        harms = [key for key in ("injury", "failure") if keys.get(key)]
        if kind is None and harms:
            return f"has `{harms[0]}` but no `type`", "Add `type: risky` or `type: certain`."
        if kind == "harmless" and harms:
            return f"is harmless but has `{harms[0]}`", "Remove it, or write `type: risky`."
        if kind in (None, "harmless"):
            return None
        missing = [key for key in ("check", "dc") if key not in keys]
        if not keys.get("injury") and (kind == "certain" or not harms):
            missing.insert(0, "injury")
        if missing:
            help = (
                f"A {kind} row needs all three, as in `injury: {least}, check: Athletics, dc: 12`."
            )
            return f"is {kind} but has no {one_of(missing)}", help
        if kind == "certain" and keys["injury"] < least:
            help = f"Give it `injury: {least}` or more, or write `type: risky`."
            return f"is certain, but its injury is only {keys['injury']}", help
        return None


MODULE = FastEncounters
