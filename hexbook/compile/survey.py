"""One pass over all of an edition's text, for what no page can know alone."""

from dataclasses import dataclass, field

from hexbook.book.text import DiceTable, Link, Picture
from hexbook.campaign.pages import Page
from hexbook.campaign.rolls import tables_meant
from hexbook.compile.text import Writer
from hexbook.prose import model as source


@dataclass(frozen=True, slots=True)
class Survey:
    """`mentions` has, for each page's url, the pages that link to it, in reading order."""

    mentions: dict[str, dict[Page, None]] = field(default_factory=dict)
    tables: dict[str, DiceTable] = field(default_factory=dict)
    pictures: dict[str, Picture] = field(default_factory=dict)


def survey(writer: Writer) -> Survey:
    """Resolve every link, embed and image, so that each dead one is reported."""
    found = Survey()
    for page, url in writer.addresses.urls.items():
        prose = page.prose + tuple(part for _, value in page.own_keys for part in value)
        has_embeds = False
        for part in source.walk(prose):
            if isinstance(part, str):
                continue
            if isinstance(part, source.Link | source.Embed):
                has_embeds |= isinstance(part, source.Embed)
                link = writer.linker.link(part, page)
                if isinstance(link, Link) and (target := link.url.partition("#")[0]) != url:
                    found.mentions.setdefault(target, {})[page] = None
            elif isinstance(part, source.DiceTable):
                table = writer.table(part, page)
                found.tables[table.url] = table
            elif isinstance(part, source.Image) and (
                picture := writer.gallery.picture(part.target, part.span)
            ):
                found.pictures[picture.url] = picture
        for _, ref in page.encounters:
            for used in tables_meant(writer.campaign, ref)[:1]:
                found.mentions.setdefault(writer.addresses.urls[used.page], {})[page] = None
        if has_embeds:
            writer.text(prose, page)  # only following them shows a loop
    return found
