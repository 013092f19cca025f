"""Checks that the name in each hex's `region` leads somewhere."""

from functools import cache

from hexbook.campaign import Campaign
from hexbook.campaign.spelling import fold
from hexbook.diagnostics import Problems


def check_regions(campaign: Campaign, problems: Problems) -> None:
    @cache
    def advice(name: str) -> str:
        if fold(name) in campaign.drafts:
            return "It is a draft. Remove its `draft: true` to use it."
        meant = campaign.names.suggestion(name, "region")
        return f"Did you mean `{meant}`?" if meant else f"Describe it in regions/{name}.md."

    for page in campaign.pages:
        ref = page.region
        if ref and ref.target and not campaign.names.pages(ref.target, "region"):
            message = f"there is no region `{ref.target}`"
            problems.warning("unknown-region", message, ref.span, advice(ref.target))
