"""Exploring from a camp, step by step, and the players' summary of it."""

from hexbook.book.blocks import Checklist, Fact, Step
from hexbook.book.text import Text
from hexbook.rules.capabilities import Spotting, Watches
from hexbook.rules.tables import by_terrain, in_column
from hexbook.rules.wording import joined, rolls, show
lazy from hexbook.rules.modules.basecamp import Basecamp


def exploring(rules: Basecamp) -> Checklist:
    say, figures = rules.say, rules.figures
    die, aimed = figures["search.die"], figures["search.direction"]
    return Checklist(
        "Exploring from a basecamp",
        (
            Step("On the way", _finding(rules), _option(rules, "focused-search")),
            Step(
                "Make camp",
                _making_camp(rules),
                _option(rules, "camp-required") + _option(rules, "favorable-site"),
            ),
            Step("Send out searchers", _searchers(rules)),
            Step(
                "Which hex",
                say("Each group picks a way to search."),
                (
                    say(
                        "At random, {search.die:d}: 1–6 a neighbour, clockwise from the top†; "
                        "{camp} the camp’s hex.",
                        camp=rules.camp_rolls(),
                    ),
                    say(
                        "By direction, {search.die:d}: {aimed} that neighbour; "
                        "{camp} the camp’s hex.",
                        aimed=rolls(1, aimed.at_most(die)),
                        camp=rolls(aimed + 1, die),
                    ),
                    say("Chosen: any of the seven."),
                    say(
                        "With large hexes or hard terrain a neighbour costs a travel watch each "
                        "way. If even that cannot reach it, only the camp’s hex can be searched."
                    ),
                ),
            ),
            Step(
                "Encounter checks",
                say(
                    "One for each group, as on a travel watch, and one for the camp even if it is "
                    "empty: a result there means that it is discovered. Roll {check}.",
                    check=_encounter_check(rules),
                ),
            ),
            Step(
                "Discovery",
                say(
                    "One searcher in each group rolls Perception or Investigation (the spotter "
                    "has {spotter:+}); help gives advantage. Unless the location has its own DC, "
                    "use the terrain’s, {hidden:+} if the location is hidden: {dcs}.",
                    spotter=rules.party.spotter,
                    dcs=by_terrain(rules.terrain, rules.search_dc),
                ),
                (
                    say("Among several locations, one is found at random."),
                    *_option(rules, "extra-finds"),
                ),
            ),
        ),
        _watch(rules),
    )


def summary(rules: Basecamp) -> list[Fact]:
    camp = [_making_camp(rules), *_option(rules, "camp-required")]
    search = rules.say(
        "Search at random, in one direction, or in a hex that you choose: the camp’s or a "
        "neighbour. One searcher rolls Perception or Investigation; help gives advantage."
    )
    return [
        Fact("Watches", _watch(rules)),
        Fact("Making camp", joined(camp, " ")),
        Fact("Searching", joined([_searchers(rules), search], " ")),
    ]


_OPTIONS = {
    "focused-search": (
        "Focused search",
        ": at exploration pace and with specific information, they make one more encounter check "
        "each watch, which counts for that location alone.",
    ),
    "camp-required": (
        "With no camp",
        " rest takes longer: {no-camp.long-rest:watches} in a row for a long rest, and "
        "{no-camp.sleep} to stave off lack of sleep.",
    ),
    "favorable-site": (
        "Favorable site",
        ": in an active watch or while scouting, roll Nature or Survival against the forage DC "
        "({dcs}). Success gives advantage to forage there.",
    ),
    "extra-finds": ("One more", " is found for each {extra-margin} points over the DC."),
}


def _option(rules: Basecamp, name: str) -> tuple[Text, ...]:
    """An option's sentence, if it is switched on."""
    if not rules.option(name):
        return ()
    title, rest = _OPTIONS[name]
    dcs = in_column(rules.terrain, "forage")
    return ((rules.figures.word(name).marks.on(title), *rules.say(rest, dcs=dcs)),)


def _finding(rules: Basecamp) -> Text:
    if (finding := rules.figures.word("finding")).value == "simple":
        return ("Entering a hex ", finding.marks.on("finds its location"), ".")
    spotting = rules.world.offering(Spotting)
    return rules.say(
        "Visible and familiar locations are found on entering their hex. Others need {rule}.",
        rule=spotting.spotting_rule()
        if spotting
        else "a location result on an encounter check in the right hex",
    )


def _making_camp(rules: Basecamp) -> Text:
    return rules.say(
        "One character’s active watch shelters {shelter.tents:creatures} with tents, or "
        "{shelter.no-tents} without. Animals need no tent, but count as one each†."
    )


def _searchers(rules: Basecamp) -> Text:
    return rules.say(
        "An area search takes an active watch, in one group or several. Sentinels and trackers "
        "may come along; a sentinel’s Perception is for threats, not locations."
    )


def _watch(rules: Basecamp) -> Text:
    watches = rules.world.offering(Watches)
    hours = watches.watch_hours() if watches else rules.figures["watch.hours"]
    return ("A watch is ", *show(hours, "hours"), ".")


def _encounter_check(rules: Basecamp) -> Text:
    if watches := rules.world.offering(Watches):
        return watches.encounter_check()
    return rules.say("{watch.die:d}: 1 is a wandering encounter, {watch.die} the hex’s location")
