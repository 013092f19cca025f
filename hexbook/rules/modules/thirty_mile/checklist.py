"""A day of travel in ten steps, the players' summary of it, and the log sheet."""

from hexbook.book.blocks import Checklist, Fact, LogSheet, Step
from hexbook.book.text import Text
from hexbook.rules.journey import Trip
from hexbook.rules.tables import MIXED, by_terrain, in_column
lazy from hexbook.rules.modules.thirty_mile import ThirtyMile

LOG = LogSheet(
    "Travel log",
    ("Party", "Speed", "Guide", "Spotter", "Hunter", "Season"),
    (
        ("Day", 1),
        ("Hex", 2),
        ("Bearing", 2),
        ("Pace", 2),
        ("Spent / cost", 3),
        ("Veer", 2),
        ("Rations", 2),
        ("Fatigue", 2),
        ("Encounters and finds", 7),
    ),
)

_PACE_EFFECTS = {
    "slow": " Advantage to hunt, and on either Stealth or Perception.",
    "normal": "",
    "fast": " Disadvantage to hunt and on Perception. No Stealth.",
}


def day_of_travel(rules: ThirtyMile) -> Checklist:
    say, party = rules.say, rules.party
    return Checklist(
        "A day of travel",
        (
            Step("Roles", _roles(rules)),
            Step(
                "Bearing and pace",
                say(
                    "Choose a face to leave by. The day’s speed is the slowest member’s ({speed}) "
                    "times the pace. Riders use their mounts’ speed (usually {mount-speed:.}).",
                    speed=party.speed,
                ),
                _paces(rules),
            ),
            Step(
                "Spend speed",
                say(
                    "Pay for the hex being left: {costs}.",
                    costs=in_column(rules.terrain, "cost", "."),
                ),
                (_ways(rules), _water(rules)),
            ),
            Step("Forced march", _forced_march(rules)),
            Step(
                "Navigate",
                say(
                    "Only if they leave the hex today, with no road, river or landmark to follow "
                    "or keep in sight. The guide ({guide:+}) rolls against the DC of the hex "
                    "being left: {dcs}.",
                    guide=party.guide,
                    dcs=in_column(rules.terrain, "navigation"),
                ),
                (say("On a failure {veer}.", veer=rules.veer.sentence()),),
            ),
            Step(
                "Supplies or hunt",
                say(
                    "Eat a day’s rations, or the hunter ({hunter:+}) rolls once, against the "
                    "{season}DC: {dcs}.",
                    hunter=party.hunter,
                    season="winter " * rules.is_winter(),
                    dcs=by_terrain(rules.terrain, lambda g: rules.forage(g, rules.is_winter())),
                ),
                (_hunting(rules),),
            ),
            Step(
                "Cross the border",
                say(
                    "If the speed spent has reached the cost. Any that is left goes on the new "
                    "hex†, which the steps below use."
                ),
            ),
            Step("Stealth", say("If they are sneaking, the guide rolls Stealth.")),
            Step(
                "Random encounter",
                say(
                    "Roll on the hex’s table. If their Stealth succeeds against its passive "
                    "Perception, they come on it unseen."
                ),
            ),
            Step(
                "Perception",
                say(
                    "The spotter ({spotter:+}) rolls once, and finds each feature whose DC is met. "
                    "DCs run from {perception.least} to {perception.most}.",
                    spotter=party.spotter,
                ),
                (
                    say(
                        "With no DC given: landmark {perception.landmark}, visible "
                        "{perception.visible}, familiar {perception.familiar}, ordinary "
                        "{perception.ordinary}, hidden {perception.hidden}. A landmark that they "
                        "know usually tells a lost party where it is."
                    ),
                ),
            ),
        ),
        say(
            "A hex is {width} across. Advantage and disadvantage cancel. " + MIXED,
            width=rules.width(),
        ),
    )


def summary(rules: ThirtyMile) -> list[Fact]:
    speed = rules.say(
        "A hex is {width} across. Each day you spend the speed of your slowest member, times "
        "your pace, on the cost of the hex that you are leaving. ",
        width=rules.width(),
    )
    paces = zip(_PACE_EFFECTS, _paces(rules, named=False), strict=True)
    return [
        Fact("Travel", speed + _ways(rules)),
        Fact("Roles", _roles(rules)),
        *(Fact(f"{pace.capitalize()} pace", text) for pace, text in paces),
        Fact("Forced march", _forced_march(rules)),
        Fact(
            "Getting lost",
            rules.say(
                "With no road, river or landmark to steer by, the guide rolls to navigate. "
                "On a failure you may leave the hex by the wrong face."
            ),
        ),
        Fact("Food", ("Each day, eat rations or hunt. ", *_hunting(rules))),
        Fact("Water", _water(rules)),
    ]


def _roles(rules: ThirtyMile) -> Text:
    return rules.say(
        "The guide navigates (Survival, Investigation, or History at disadvantage), the spotter "
        "rolls Perception and the hunter Survival. Holding several roles gives disadvantage on "
        "each. Only someone with no role can help, for advantage."
    )


def _paces(rules: ThirtyMile, named: bool = True) -> tuple[Text, ...]:
    return tuple(
        rules.say(
            "{name}×{times:.}: {speed:.} a day.{effect}",
            name=f"{pace.capitalize()} " * named,
            times=rules.figures[f"pace.{pace}"],
            speed=rules.per_day(Trip(pace=pace)),
            effect=effect,
        )
        for pace, effect in _PACE_EFFECTS.items()
    )


def _ways(rules: ThirtyMile) -> Text:
    return rules.say(
        "The cost is ×{road:.} if the step follows a road†. It is ×{ford:.} for a ford: the hex "
        "has no road, and a strait or a river that is not followed†, bridged or not. Speed spent "
        "on an unfinished hex carries over†."
    )


def _water(rules: ThirtyMile) -> Text:
    return rules.say(
        "Swimming, or any trick that gets everyone over, waives a ford. To fliers every hex is "
        "grassland with no road or ford, except for hunting†. Water is entered and left only by "
        "swimming, boat† or flight. Whoever cannot breathe it drowns if the day ends there with "
        "no islet."
    )


def _forced_march(rules: ThirtyMile) -> Text:
    return rules.say(
        "Optional. Each extra hour adds {forced-march.pace:.} to the pace ({gain:.} speed) and a "
        "Constitution save for all: DC {forced-march.dc}, then {forced-march.dc-step:+} an hour. "
        "Whoever fails takes a level of fatigue or drops back. After {forced-march.short-rest} "
        "extra hours ({forced-march.short-rest-elves} for elves) there is only a short rest, "
        "unless they sleep in, at {forced-march.sleep-in:.} off tomorrow’s pace for each hour. "
        "No long rest comes between leaving a hex and the new hex’s encounter and Perception.",
        gain=rules.figures["forced-march.pace"] * rules.party.speed,
    )


def _hunting(rules: ThirtyMile) -> Text:
    return rules.say(
        "A hunt that succeeds feeds the party today and stores nothing; a hex passed up cannot "
        "be hunted later. Going hungry means a level of fatigue and no long rest. In lands with "
        "a winter, it raises DC {winter.from} to {winter.to}."
    )
