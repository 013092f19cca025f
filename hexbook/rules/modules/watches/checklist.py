"""One watch of travel step by step, the players' summary of it, and the log sheet."""

from hexbook.book.blocks import Checklist, Fact, LogSheet, Step
from hexbook.book.text import Text
from hexbook.rules.amount import Amount
from hexbook.rules.tables import MIXED, WATER, by_terrain, in_column
from hexbook.rules.wording import joined, show
lazy from hexbook.rules.modules.watches import ByWatches

_PACE_EFFECTS = {
    "fast": " {navigation.fast:+} to navigate, and disadvantage on Perception.",
    "normal": "",
    "slow": " Advantage to navigate; they may sneak and forage; {encounter.slow-avoids} of "
    "wandering encounters are avoided.",
    "exploration": " Advantage to navigate; {encounter.exploring:encounter checks} a watch.",
}


def a_watch(rules: ByWatches) -> Checklist:
    say, terrain, figures = rules.say, rules.terrain, rules.figures
    paces = tuple((f"{pace.capitalize()}: ", *_pace(rules, pace)) for pace in _PACE_EFFECTS)
    return Checklist(
        "A watch of travel",
        (
            Step(
                "Heading, pace and mounts",
                _day(rules),
                (*paces, say("Riding is no quicker†. " + WATER)),
            ),
            Step(
                "Lost?",
                say(
                    "With no trail or landmark to steer by, the guide ({guide:+}) rolls against "
                    "these DCs, which include {navigation.trackless:+} for trackless land: {dcs}.",
                    guide=rules.party.guide,
                    dcs=by_terrain(terrain, rules.trackless_dc),
                ),
                (
                    say(
                        "On a failure {veer}. While they are lost, veer grows and never shrinks.",
                        veer=rules.veer.sentence(),
                    ),
                ),
            ),
            Step(
                "Encounter check",
                say(
                    "Roll {check} (only on the move). A {encounter.time-die:d} says when, in steps "
                    "of {minutes:minutes}. Unless that is the last step, work out by the hour how "
                    "far they got, and keep the rest of the watch for afterwards.",
                    check=rules.encounter_check(),
                    minutes=figures["watch-hours"] * 60 / figures["encounter.time-die"],
                ),
            ),
            Step(
                "Actual distance",
                say("The average is the pace times the terrain’s figure."),
                (
                    say("Trackless: {times}.", times=in_column(terrain, "trackless")),
                    say("Road or trail: {times}.", times=in_column(terrain, "road")),
                    say("Highway: {times}.", times=in_column(terrain, "highway")),
                    _conditions(rules),
                    say(
                        "They cover ({distance.roll}) × {distance.percent:.}% of the average; a "
                        "navigation check says whether they judge it rightly. If the terrain "
                        "changes during the watch, count by the hour."
                    ),
                ),
            ),
            Step(
                "Progress",
                say(
                    "Add the miles covered to their progress across this hex. "
                    "It takes {far:miles} to leave by one of the three far faces, {near} by one of "
                    "the two† near ones, and {inside} from a start inside the hex. A change of "
                    "direction loses {turn:miles}.",
                    **{name: rules.miles_to(name) for name in figures.group("progress")},
                ),
            ),
            Step(
                "Leaving a hex",
                say(
                    "Apply the veer to find the new hex. If they are lost, they make a navigation "
                    "check to notice; on a failure the veer accumulates. Having noticed, they can "
                    "find north (DC {navigation.north}) or set a new course (terrain DC "
                    "{navigation.new-course:+}). A compass clears veer at each border, noticed "
                    "or not."
                ),
            ),
            Step(
                "Foraging",
                _foraging(rules)
                + say(
                    " The hunter has {hunter:+}. DCs: {dcs}.",
                    hunter=rules.party.hunter,
                    dcs=in_column(terrain, "forage"),
                ),
            ),
        ),
        say(
            "A hex is {hex-miles:miles} across. The horizon in miles is √({horizon:.} × feet of "
            "height). Advantage and disadvantage cancel. " + MIXED
        ),
    )


def summary(rules: ByWatches) -> list[Fact]:
    lost = (
        "With no trail or landmark to steer by, the guide rolls to navigate each watch. "
        "On a failure you may veer off course. A compass puts that right at each hex’s border."
    )
    return [
        Fact("The day", rules.say("A hex is {hex-miles:miles} across. ") + _day(rules)),
        *(Fact(f"{pace.capitalize()} pace", _pace(rules, pace)) for pace in _PACE_EFFECTS),
        Fact("Distance", ("Your pace, times the terrain’s figure. ", *_conditions(rules))),
        Fact("Water", rules.say(WATER)),
        Fact("Getting lost", (lost,)),
        Fact("Foraging", _foraging(rules)),
    ]


def _day(rules: ByWatches) -> Text:
    return rules.say(
        "A watch is {watch-hours:hours}; a day has {day.travel} of travel, {day.active} active "
        "and {day.rest} of rest. More travel is a forced march: a Constitution save each hour, "
        "DC {forced-march.dc}, then {forced-march.dc-step:+} an hour."
    )


def _pace(rules: ByWatches, pace: str) -> Text:
    miles = rules.figures[f"pace.{pace}"]
    return rules.say("{miles:miles} a watch." + _PACE_EFFECTS[pace], miles=miles)


def _conditions(rules: ByWatches) -> Text:
    names: dict[Amount, list[str]] = {}
    for name, times in rules.figures.group("conditions").items():
        names.setdefault(times, []).append(name.replace("-", " "))
    groups = (("×", *show(times), f" {', '.join(alike)}") for times, alike in names.items())
    return rules.say(
        "Conditions multiply it: {conditions}. A hex is a river crossing if it has no road, and "
        "a strait or a river that is not followed†.",
        conditions=joined(groups, "; "),
    )


def _foraging(rules: ByWatches) -> Text:
    return rules.say(
        "In an active watch, or at a slow pace, Survival against the forage DC finds "
        "{forage.rations:rations}, and one more for every {forage.margin:points} over."
    )


def log(rules: ByWatches) -> LogSheet:
    watches = rules.figures.group("day").items()
    return LogSheet(
        "Travel log",
        ("Party", "Guide", "Hunter", "First date"),
        (
            ("Watch", 2),
            ("Hex", 2),
            ("Heading", 2),
            ("Pace", 2),
            ("Veer", 2),
            ("Miles", 2),
            ("Progress", 2),
            ("Rations", 2),
            ("Encounters and finds", 7),
        ),
        tuple(f"{kind.capitalize()} {n + 1}" for kind, count in watches for n in range(int(count))),
    )
