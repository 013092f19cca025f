"""Checks that the names given in `region` and `cover` lead somewhere."""

from functools import cache

from hexbook.campaign import Campaign
from hexbook.campaign.names import fold
from hexbook.diagnostics import Problems, closest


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


def check_cover(campaign: Campaign, problems: Problems) -> None:
    if (ref := campaign.settings.cover) is None:
        return
    found = campaign.names.images(ref.target, ref.span.file)
    if len(found) > 1:
        help = f"Give its folder too, as in `{found[0]}`."
        message = f"{len(found)} images are named `{ref.target}`"
        problems.warning("unknown-cover", message, ref.span, help)
    elif not found:
        meant = closest(ref.target, campaign.images, 0.6)
        help = f"Did you mean `{meant}`?" if meant else "Put the image inside content/."
        problems.warning("unknown-cover", f"there is no image `{ref.target}`", ref.span, help)
