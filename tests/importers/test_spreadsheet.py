import pytest

CLEAN = 'hex,terrain,text\n0109,forest,Old oaks\n0110,hills,"A cairn, broken"\n0201,swamp,Eels\n'
GROUND = {"0109": "forest", "0110": "hills", "0201": "swamp"}
TEXTS = {"0109": "Old oaks", "0110": "A cairn, broken", "0201": "Eels"}


def numbered(*numbers):
    sheet = CLEAN
    for old, new in zip(GROUND, numbers, strict=True):
        sheet = sheet.replace(old, new)
    return sheet


SAVED_AS = {
    "clean": CLEAN,
    "Windows": "\ufeff" + CLEAN.replace("\n", "\r\n"),
    "old Mac": CLEAN.replace("\n", "\r"),
    "stray BOM": CLEAN.replace("Eels", "Eels\ufeff").replace("0110", "\ufeff0110"),
    "semicolons": CLEAN.replace(",", ";").replace('"A cairn; broken"', "A cairn, broken"),
    "tabs": "0109\tforest\tOld oaks\n0110\thills\tA cairn, broken\n0201\tswamp\tEels",
    "sep line": "sep=!\n0109!forest!Old oaks\n0110!hills!A cairn, broken\n0201!swamp!Eels",
    "title rows": "The Marches,,\nPrinted,2024,\n,,\n" + CLEAN,
    "title, no header": CLEAN.replace("hex,terrain,text", "The Marches"),
    "no header": CLEAN.partition("\n")[2],
    "foreign header": CLEAN.replace("hex,terrain,text", "Feld,Gelände,Beschreibung"),
    "header repeated": CLEAN.replace("0201", "hex,terrain,text\n0201"),
    "footer": CLEAN + "\nTotal,3,\n,,That is all\n",
    "bare comma": CLEAN.replace('"', ""),
    "spaces": CLEAN.replace(",f", " , F").replace(',"', ', "').replace("swamp", " Marshes "),
    "line break": CLEAN.replace(", broken", ",\nbroken"),
    "lost zeros": numbered("109", "110", "201"),
    "floats": numbered("109.0", "110.0", "201.0"),
    "dots": numbered("01.09", "01.10", "02.01"),
    "decimals": numbered("1.09", "1.1", "2.01"),
    "decimal commas": numbered('"1,09"', '"1,1"', '"2,01"'),
    "unpadded decimals": numbered("1.9", "1.1", "2.1"),
    "protected": numbered("'0109", '="0110"', "Hex 0201"),
    "x and y": numbered("1,9", "1,10", "2,1").replace("hex,", "X,Y,"),
    "row then column": numbered("9,1", "10,1", "1,2").replace("hex,", "Row,Column,"),
    "x and y, no header": numbered("1,9", "1,10", "2,1").partition("\n")[2],
    "a count first": numbered("101,0109", "102,0110", "103,0201").partition("\n")[2],
    "reordered": 'Old oaks,0109,forest\n"A cairn, broken",0110,hills\nEels,0201,swamp',
}


@pytest.mark.parametrize("sheet", SAVED_AS.values(), ids=SAVED_AS)
def test_a_sheet_reads_the_same_however_it_was_saved(imported, sheet):
    made = imported({"key.csv": sheet.encode()})
    assert (made.ground, made.texts) == (GROUND, TEXTS)


@pytest.mark.parametrize(
    ("numbers", "hexes"),
    [
        (("1.1", "1.2", "2.1"), ["0101", "0102", "0201"]),
        (("1.1", "1.10", "1.02"), ["0101", "0102", "0110"]),
        (("0", "7", "100"), ["0000", "0007", "0100"]),
        (("909", '"1,001"', "10304"), ["0909", "1001", "010304"]),
        (("-1.02", "00.00", "01-01"), ["-01.02", "0000", "0101"]),
    ],
)
def test_hex_numbers(imported, numbers, hexes):
    assert list(imported({"key.csv": numbered(*numbers)}).ground) == hexes


@pytest.mark.parametrize("columns", ["hex=B,terrain=d,text=A", "Hex = Where, text=what,terrain=D"])
def test_columns_can_be_named(imported, columns):
    sheet = "What,Where,Hex,Ground,Description\nA mill,0101,0909,fin,Long ago and far away\n"
    made = imported({"key.csv": sheet}, "--columns", columns)
    assert (made.ground, made.texts) == ({"0101": "fin"}, {"0101": "A mill"})
    assert made.own_keys("0101") == {
        "hex (imported)": "0909",
        "description": "Long ago and far away",
    }


@pytest.mark.parametrize(
    ("columns", "message"),
    [
        ("description=C", "Did you mean `text=`?"),
        ("A,B,C", "Write it like hex=A,terrain=B,text=C"),
        ("text=Z", "the sheet's columns are: A (hex), B (terrain), C (text)"),
        ("x=A", "needs both x and y"),
    ],
)
def test_bad_columns(refused, columns, message):
    assert message in refused({"key.csv": CLEAN}, "--columns", columns, status=2)


def test_rows_for_one_hex_are_merged(imported):
    made = imported(
        {
            "key.csv": """\
            x,y,hex,terrain,settlement,author,text
            1,1,0101,swamp,MULK,Ann,A village of glassblowers.
            1,1,0101,forest,,Bo,A hidden harbour.
            ,,,,,Ann,A wreck.
            1,2,0102,,Castle Gaunt,,Trades with [[MULK]] in [[0101]].
            """
        }
    )
    assert made.texts["0101"] == "A village of glassblowers. A hidden harbour. A wreck."
    assert made.own_keys("0101") == {"author": "Ann, Bo"}
    assert made.ground == {"0101": "swamp", "0102": ""}
    assert made.places == [("0101", "MULK", "village"), ("0102", "Castle Gaunt", "castle")]
    assert "0101 is `forest` here, but `swamp` in" in made.said
    assert "A (x): left out, as it only repeats the hex number" in made.said
    assert "added to 0101, the hex above it" in made.said
    assert "dead-link" not in made.codes()


def test_names_and_regions(imported):
    made = imported({"key.csv": "Hex,Name,Region\n0101,Mill,The Fen\n0102,What?,the fen\n"})
    assert made.names == {"0101": "Mill", "0102": "What?"}
    assert [str(hex) for hex in made.named("The Fen").hexes] == ["0101", "0102"]


def test_other_columns_never_become_hexbooks_keys(imported):
    headers = [
        "known",
        "Secret",
        "DC",
        "encounters",
        "Hidden",
        "terain",
        "Known as",
        "ford",
        "kind",
    ]
    sheet = f"hex,terrain,text,{','.join(headers)},Loot,loot,\n0101,moor,Peat{',true' * 9},a,b,c\n"
    made = imported({"key.csv": sheet})
    assert made.own_keys("0101") == {
        **{f"{header.lower()} (imported)": "true" for header in headers},
        **{"loot": "a", "loot N": "b", "column O": "c"},
    }
    assert (made.page("0101").known, made.page("0101").secret, made.codes()) == (False, False, [])


def test_unknown_terrains_are_defined_and_reported(imported):
    words = ["Woodland", "sand", "fin", "sea cliffs", "Wooded hills", "forest, Lakes", "?"]
    made = imported({"key.tsv": "".join(f"010{n}\t{word}\n" for n, word in enumerate(words))})
    assert list(made.ground.values()) == [
        *("woodland", "sand", "fin", "sea-cliffs", "forest/hills", "forest/water", "")
    ]
    assert {key: made.campaign.terrains[key].base for key in list(made.ground.values())[:4]} == {
        "woodland": "forest",
        "sand": "desert",
        "fin": "",
        "sea-cliffs": "",
    }
    assert "`fin` (1 hex) is a new terrain" in made.said
    assert "`sand` (1 hex) is like desert" in made.said


def test_rows_without_a_hex_are_kept_and_announced(imported):
    made = imported({"key.csv": f"The Marches\n{CLEAN}XX,,A joke\n"})
    assert "key.csv:6:1: warning[import-left-over]: `XX, A joke` has no hex number" in made.said
    assert "The Marches" in made.file("_left-over.md")
    assert "A joke" in made.file("_left-over.md")


def test_a_stray_quotation_mark_swallows_no_rows(imported):
    made = imported({"key.csv": CLEAN.replace("Old oaks", '"Old oaks')})
    assert made.texts == TEXTS | {"0109": "“Old oaks"}
    assert "import-stray-quote" in made.said


@pytest.mark.parametrize("sheet", ["name,price\nrope,cheap\n", "hex,text\n"])
def test_a_sheet_without_hexes(refused, sheet):
    assert "no column of this sheet holds hex numbers" in refused({"key.csv": sheet})


@pytest.mark.parametrize(
    ("cell", "ground"),
    [("^^", ""), ("Hills (burnt, 3)", "hills"), ("hill/" * 40 + "moor", "hills")],
)
def test_what_else_a_terrain_cell_says_is_kept(imported, cell, ground):
    made = imported({"key.csv": CLEAN.replace("hills", f'"{cell}"')})
    assert made.ground == GROUND | {"0110": ground}
    assert made.own_keys("0110") == {"terrain as typed": cell}
