"""Every slip in a page's keys fails towards secrecy."""

import pytest

from hexbook.load import is_own_key

BLOCK = "> [!players]\n> A mill.\n"


@pytest.mark.parametrize(("line", "code", "names"), [
    ("hidden: true", "secrecy-key", "secret: true"),
    ("Private: yes", "secrecy-key", "secret: true"),
    ("private: ture", "secrecy-key", "secret: true"),
    ("publish: false", "secrecy-key", "secret: true"),
    ("dg-publish: false", "secrecy-key", "secret: true"),
    ("visibility: hidden", "secrecy-key", "secret: true"),
    ("knwon-as: Old mill", "secrecy-key", "known-as"),
    ("knownas: Old mill", "secrecy-key", "known-as"),
    ("secert: true", "secrecy-key", "`secret`"),
    ("secrets: true", "secrecy-key", "`secret`"),
    ("darft: true", "secrecy-key", "`draft`"),
    ("cd: 15", "secrecy-key", "`dc`"),
    ("secret: flase", "bad-value", "`false`"),
    ("secret:", "bad-value", "secret: true"),
    ("secret: He is a ghoul", "bad-value", "`secrets`"),
    ("draft: maybe", "bad-value", "true or false"),
    ("dc: hard", "bad-value", "DC"),
])  # fmt: skip
def test_a_slip_in_a_guard_is_an_error_and_hides_the_page(load, line, code, names):
    loaded = load({"hexes/0101.md": f"---\nname: Mill\n{line}\n---\n{BLOCK}"})
    assert loaded.found == [f"error {code} 3"]
    assert names in loaded.problem.help
    assert loaded.page.secret


@pytest.mark.parametrize("value", ["", '""', "null"])
def test_an_empty_known_as_is_an_error_and_still_disguises(load, value):
    loaded = load({"people/Lich.md": f"---\nknown-as: {value}\n---\n"})
    assert loaded.found == ["error empty-known-as 2"]
    assert loaded.page.known_as


@pytest.mark.parametrize("line", [
    "secrets: He is a ghoul", "hidden: A key under the mat", "craft: Smith", "religion: None",
    "ac: 12", "hd: 2", "king: Aldo", "knows: The way", "publish: true", "hidden: false",
    "players: 4", "visibility: 2 miles", "loot: 200", "difficulty: 15",
])  # fmt: skip
def test_the_gms_own_keys_are_not_taken_for_slips(load, line):
    loaded = load({"hexes/0101.md": f"---\n{line}\n---\n"})
    key, value = line.split(": ")
    assert (loaded.found, loaded.page.own_keys) == ([], ((key, (value,)),))


@pytest.mark.parametrize(("key", "own"), [
    ("author", True), ("Themes", True), ("Secret", False), ("private", False), ("terrian", False),
    ("played", False), ("known_as", False), ("ford", False),
])  # fmt: skip
def test_is_own_key(key, own):
    assert is_own_key(key) is own


@pytest.mark.parametrize(("text", "found"), [
    pytest.param("---\nsecret: true\n" + BLOCK, "unclosed-keys 1", id="never closes"),
    pytest.param(f"---\nsecret: true\n{BLOCK}\n---\nMore", "unclosed-keys 1", id="a later rule"),
    pytest.param("\n---\nsecret: true\n---\n" + BLOCK, "misplaced-keys 2", id="after a blank"),
    pytest.param("\n---\nac: 12\n---\n" + BLOCK, "misplaced-keys 2", id="own key after a blank"),
    pytest.param("# Mill\n\n---\nsecret: true\n---\n", "misplaced-keys 3", id="after the title"),
    pytest.param(" ---\nsecret: true\n---\n", "misplaced-keys 1", id="indented"),
    pytest.param("--\nsecret: true\n--\n", "misplaced-keys 1", id="two dashes"),
    pytest.param("—\nsecret: true\n—\n", "misplaced-keys 1", id="autocorrected"),
    pytest.param("secret: true\n---\n" + BLOCK, "misplaced-keys 1", id="never opens"),
    pytest.param("secret: true\n\n" + BLOCK, "stray-key 1", id="no dashes"),
    pytest.param("---\nac: 1\n---\nknown-as: Hut\n", "stray-key 4", id="below the dashes"),
    pytest.param(BLOCK + "\nsecret:: true\n", "stray-key 4", id="an inline field"),
    pytest.param('+++\nname = "Lich"\n+++\n', "misplaced-keys 1", id="TOML"),
    pytest.param("---\nac: 1\n---\n\n---\nhp: 2\n---\n", "misplaced-keys 5", id="two blocks"),
    pytest.param("---\nsecret:true\n---\n", "bad-value 2", id="no space"),
])  # fmt: skip
def test_keys_that_would_do_nothing_are_an_error(load, text, found):
    loaded = load({"people/Miller.md": text})
    assert loaded.found == [f"error {found}"]
    assert loaded.page.secret


@pytest.mark.parametrize(("keys", "found"), [
    ("```yaml\ndc: 15\n", "unclosed-keys 2"),
    ("```\ndc: 15\n```\n", "misplaced-keys 2"),
    ("---\nsecret: true\n---\n", "misplaced-keys 2"),
    ("Prose first.\n\n```yaml\ndc: 15\n```\n", "misplaced-keys 4"),
    ("dc: 15\n", "stray-key 2"),
])  # fmt: skip
def test_keys_astray_under_a_hex_heading_are_an_error(load, keys, found):
    loaded = load({"hexes/key.md": f"## 0102\n{keys}\n{BLOCK}"})
    assert loaded.found == [f"error {found}"]
    assert loaded.page.secret


def test_an_example_in_a_code_block_is_no_stray_key(load):
    assert load({"Notes.md": "Write:\n\n```\nsecret: true\n```\n"}).found == []


@pytest.mark.parametrize("value", [
    "no", "False", '"false"', "flase", "null", "", "Not yet!", "not played yet", "TBD", "n/a",
    "next week", "Next Thursday", "tomorrow", "planned for 7 Jan", "no (cancelled)", "YYYY-MM-DD",
    '"{{date}}"', "<% tp.date.now() %>", "???",
])  # fmt: skip
def test_not_played(load, value):
    loaded = load({"journal/1.md": f"---\nplayed: {value}\n---\n"})
    assert (loaded.found, loaded.page.entry.played) == ([], "")


@pytest.mark.parametrize("value", [
    "2027-01-07", "yes", "✓", "Session 0", "No. 5", "next to the fire", "Not sure when", "昨日",
])  # fmt: skip
def test_played_takes_any_other_text(load, value):
    loaded = load({"journal/1.md": f"---\nplayed: {value}\n---\n"})
    assert (loaded.found, loaded.page.entry.played) == ([], value)


@pytest.mark.parametrize(("typed", "heard"), [
    ("[He is rich, and how, She is poor]", ("He is rich, and how", "She is poor")),
    ("[wolves, bears]", ("wolves", "bears")),
    ('[Wolves, "bears"]', ("Wolves", "bears")),
])  # fmt: skip
def test_a_comma_in_a_rumour(load, typed, heard):
    assert load({"journal/1.yaml": f"heard: {typed}"}).page.entry.heard == heard


@pytest.mark.parametrize(("keys", "found"), [
    ("played: May\nvisited: [0101]", ["warning misspelt-key 2"]),
    ("played: May\nrumors: Wolves", ["warning misspelt-key 2"]),
    ("played: May\nrumors: Wolves\nheard: []\nstatus: done", []),
    ("rumors: Wolves\nstatus: planned", []),
])  # fmt: skip
def test_other_words_for_the_journals_keys(load, keys, found):
    assert load({"journal/1.yaml": keys}).found == found


def test_known_false_in_quotes_is_not_known(load):
    assert load({"a.md": '---\nknown: "false"\n---\n'}).page.known is False


@pytest.mark.parametrize("line", ["lsot: [0101]", "withdrawm: [Camp]"])
def test_a_slip_in_a_journal_key_that_holds_back_is_an_error(load, line):
    assert load({"journal/1.md": f"---\n{line}\n---\n"}).found == ["error secrecy-key 2"]


@pytest.mark.parametrize("keys", ["hidden: true", "secret: ture", "secert: true"])
def test_a_slip_on_a_road_is_an_error_and_hides_it(load, keys):
    loaded = load({"map.yaml": f"terrain: hills hills\nroads: [{{path: [0101, 0201], {keys}}}]"})
    assert (loaded.problem.severity, loaded.campaign.ways[0].secret) == ("error", True)


def test_keys_at_the_top_of_a_shared_file_hold_for_every_hex(load):
    text = "---\nsecret: true\n---\n## 0101\n\n## 0102\n```yaml\ndc: 5\n```\n"
    pages = load({"hexes/key.md": text}).campaign.pages
    assert [(page.secret, page.dc) for page in pages] == [(True, None), (True, 5)]


@pytest.mark.parametrize(("path", "text"), [
    ("locations/a.md", "---\nname: Mill\nhex: 0101\n---\n## Cellar\n" + BLOCK),
    ("hexes/key.md", f"## 0101 Mill\n### Cellar\n{BLOCK}\n## 0102\n"),
    ("hexes/key.md", f"## 0101\n```yaml\nname: Mill\n```\n### Cellar\n{BLOCK}\n## 0102\n"),
])  # fmt: skip
def test_a_first_sub_heading_is_not_taken_for_the_name(load, path, text):
    page = load({path: text}).campaign.pages[0]
    assert (page.name, page.passages[0].under) == ("Mill", ("Cellar",))


def test_folded_text_cannot_run_the_gms_words_into_a_players_block(load):
    loaded = load({"hexes/0101.yaml": "text: >\n  > [!players]\n  > A mill.\n  He is a ghoul.\n"})
    assert (loaded.found, loaded.page.passages) == (["error folded-callout 1"], ())


def test_a_misspelt_handouts_folder_publishes_nothing(load):
    loaded = load({"handout/Letter.md": "Dear sir"})
    assert (loaded.found, loaded.page.passages) == (["warning misspelt-folder 1"], ())


def test_a_blank_dc_is_an_error_and_still_holds_a_hexs_text_back(load):
    loaded = load({"hexes/0101.md": f"---\ndc:\n---\n{BLOCK}"})
    assert (loaded.found, loaded.page.dc is None) == (["error bad-value 2"], False)


@pytest.mark.parametrize(("keys", "found"), [
    ("tags: [npc, GM only]", ["warning secret-tag 2"]),
    ("tags: [secret]\nsecret: false", []),
])  # fmt: skip
def test_a_tag_hides_nothing(load, keys, found):
    assert load({"people/Hag.md": f"---\n{keys}\n---\n{BLOCK}"}).found == found


def test_comments_in_keys_reach_no_output(load):
    loaded = load({
        "campaign.yaml": "title: Fen <!-- of the lich -->",
        "map.yaml": "terrain: hills\nroads: {name: Way %%to the lich%%, path: 0101}",
        "journal/1.yaml": """
            name: One %% two %%
            known-as: First <!-- x -->
            played: May %% 1 %%
            party: Us %% too %%
            heard: [The duke %% falsely %% lives, "%% later %%"]
        """,
    })  # fmt: skip
    campaign, page, entry = loaded.campaign, loaded.page, loaded.page.entry
    assert (loaded.found, campaign.settings.title, campaign.ways[0].name) == ([], "Fen", "Way")
    assert (page.name, page.known_as, entry.played, entry.party) == ("One", "First", "May", "Us")
    assert entry.heard == ("The duke lives",)


def test_an_unclosed_comment_in_a_key_is_an_error_and_hides_the_rest(load):
    loaded = load({"journal/1.yaml": "heard: The duke lives %% false"})
    assert (loaded.found, loaded.page.entry.heard) == (["error bad-value 1"], ("The duke lives",))
