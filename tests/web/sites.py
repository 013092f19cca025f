"""Campaigns for the website's tests, and the way from a campaign to its files."""

from pathlib import Path
from textwrap import dedent

from hexbook.build import prepare
from hexbook.diagnostics import Problems
from hexbook.render.html import Website

EXAMPLE = Path(__file__).parents[2]
HOSTILE = """<img src=x onerror=alert(1)> {{ 7*7 }} {0} "a" 'b' & \\ </script>"""
_QUOTED = "'" + HOSTILE.replace("'", "''") + "'"

MARCHES = {
    "campaign.yaml": f"""
        title: {_QUOTED}
        start: 0202
        encounters: Fen
        """,
    "map.yaml": """
        legend: {g: grassland, f: forest}
        terrain: |
          g g f f g g f f
          g g f f g g f f
          g f f g g g f f
          g f f g g g f f
        """,
    "terrain.yaml": "forest: {navigation: 18}",
    "theme.css": """
        /* The duke is the lich. */
        @import url("assets/missing.css");
        :root { --accent: #003366; --dark-accent: #aaccff; }
        h1 { background: url(missing.png); letter-spacing: 2px; }
        """,
    "hexes/0202 Drowned Mill.md": """
        > [!players]
        > A wheel turns in still water.

        The miller keeps 3d6+100 eels and reads *Éowyn’s* Straße almanac. See [[0302]].

        ## Cellar

        > [!players]
        > The stairs go down.

        | d4 | Find | Where |
        |---|---|---|
        | 1-3 | Flour | Sacks |
        | 4 | Gold | A boot |
        """,
    "hexes/0302.md": "Надпись: Чёрный лес. Η Οδός. 古い城の門。 The Drowned Mill is west.",
    "hexes/0303.md": "![[0202#Cellar]]\n\n" + "Unbroken" * 30,
    "hexes/0101.md": f"---\nname: {_QUOTED}\n---\nA trap.",
    "locations/odd.md": f"""
        ---
        name: {_QUOTED}
        hex: 0202
        known: true
        tags: [{_QUOTED}]
        ---
        > [!players]
        > A trap.
        """,
    "tables/Fen.yaml": """
        roll: 2d6
        rows:
          2-6: Mist
          7-12: Roll on [[Travellers]]
        """,
    "tables/Travellers.yaml": """
        roll: d66
        rows:
          11-36: 2d4 pilgrims bound for [[0302]]
          41-66: 2d4 pedlars bound for [[0302]]
        """,
    "tables/Echo.yaml": """
        roll: d6
        rows:
          1-5: Silence
          6: Roll on [[Echo]]
        """,
    "handouts/Letter.md": """
        ---
        name: The Letter
        known: true
        forger: The duke
        ---
        Come at dusk.

        > [!gm]
        > It is a trap.
        """,
    "journal/1.md": "---\nname: First Night\nplayed: May\ntravel: [0302]\nheard: [Eels]\n---\n",
}


def write_campaign(files, root):
    for path, text in files.items():
        file = root / "content" / path
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(dedent(text).lstrip("\n"), encoding="utf-8")
    return root


def books(root):
    problems = Problems()
    prepared = prepare(root, problems)
    assert not problems.fail(), list(problems)
    return {"gm": prepared.gm, "site": prepared.players}


def rendered(book):
    website = Website(book)
    return {path: website.render(path) for path in website.paths()}


def build_site(campaign, out):
    """Write `gm/` and `site/` under `out`. `campaign` is a folder, or the files of `content/`."""
    root = campaign if isinstance(campaign, Path) else write_campaign(campaign, out)
    for folder, book in books(root).items():
        for path, content in rendered(book).items():
            file = out / folder / path
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_bytes(content)
    return out
