"""The GM's `Campaign` in; what the players know of it out, as a smaller `Campaign`.

`discover` replays the journal. `cut` then builds the players' campaign from nothing, copying named
fields only, so that a field added later is secret until someone decides otherwise. Later stages
never see what is left behind, and so cannot leak it.
"""

from pathlib import Path

from hexbook.campaign import Campaign, Settings
from hexbook.campaign.knowledge import Knowledge
from hexbook.diagnostics import Problems
from hexbook.edition.discovery import discover
from hexbook.edition.land import cut_terrain, cut_ways
from hexbook.edition.pages import Develop, cut_pages
from hexbook.edition.public import public_rule_keys
from hexbook.rules import public_house_rules

__all__ = ["cut", "discover"]


def cut(
    campaign: Campaign, knowledge: Knowledge, problems: Problems, develop: Develop = Path.read_bytes
) -> Campaign:
    """The players' campaign. Two campaigns that differ only in secrets give the same one."""
    ground, terrains = cut_terrain(campaign, knowledge)
    pages, images = cut_pages(campaign, knowledge, problems, develop)
    return Campaign(
        settings=_cut_settings(campaign.settings, knowledge),
        grid=campaign.grid,
        ground=ground,
        terrains=terrains,
        ways=cut_ways(campaign, knowledge),
        pages=pages,
        images=images,
        house_rules=public_house_rules(campaign),
        theme=campaign.theme,
    )


def _cut_settings(settings: Settings, knowledge: Knowledge) -> Settings:
    return Settings(
        title=settings.title,
        subtitle=settings.subtitle,
        author=settings.author,
        language=settings.language,
        rules=settings.rules,
        start=settings.start if settings.start in knowledge.visited else None,
        season=settings.season,
        party=settings.party,
        paper=settings.paper,
        open_map=settings.open_map,
        rule_keys=public_rule_keys(settings.rule_keys, "campaign"),
    )
