from io import BytesIO

import pytest
from openpyxl import Workbook

from playaids.errors import InputError
from playaids.packs.decks import load_deck
from playaids.packs.games import CONTENT

CLEAN = 'title,text,count,Cost\nÉpée,"Cut, **twice**",2,3\nRope,Climb,,\n'
ROWS = [["title", "text", "count", "Cost"], ["Épée", "Cut, **twice**", 2, 3], ["Rope", "Climb"]]
CARDS = [
    ("Épée", "<p>Cut, <strong>twice</strong></p>", 2, (("Cost", "3"),)),
    ("Rope", "<p>Climb</p>", 1, ()),
]


def workbook(formats=(), **sheets):
    book = Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
        for cell, pattern in formats:
            sheet[cell].number_format = pattern
    book.save(data := BytesIO())
    return data.getvalue()


@pytest.fixture
def read(folder):
    def cards(name, content):
        [deck] = load_deck(folder({name: content}) / name).decks.values()
        return [(card.title, card.text, card.count, card.stats) for card in deck.cards]

    return cards


SAVED = {
    "clean.csv": CLEAN,
    "excel-utf8.CSV": CLEAN.replace("\n", "\r\n").encode("utf-8-sig"),
    "excel-plain.csv": CLEAN.encode("cp1252"),
    "unicode.tsv": "title\ttext\tcount\tCost\rÉpée\tCut, **twice**\t2\t3\rRope\tClimb".encode(
        "utf-16"
    ),
    "semicolons.csv": "Name;Description;Qty;cost\nÉpée;Cut, **twice**;2,0;3\nRope;Climb;;\n;;;\n",
    "stated.csv": "sep=|\nname|text|Quantity|Cost\nÉpée|Cut, **twice**|x2|3\nRope|Climb",
    "titled.csv": "My deck,,,\nName,Sam\n\n" + CLEAN,
    "spaced.csv": ', title, text, count, Cost\n, Épée, "Cut, **twice**", 2, 3\n, Rope, Climb',
    "totalled.csv": CLEAN + "Unused,x,0,\nTotal,,3,3\n",
    "fenced.csv": f"```csv\n{CLEAN}```\n",
    "decomposed.csv": CLEAN.replace("É", "E\u0301"),
    "pasted.csv": CLEAN.replace(" ", "\xa0"),
    "scientific.csv": CLEAN.replace("2,3", "2.00E+00,3E+00"),
    "book.xlsx": workbook(Notes=[["Read me"]], Cards=[["My deck"], [], *ROWS]),
    "suits.xlsx": workbook(One=ROWS[:2], Two=ROWS[::2]),
    "list.yaml": "- {name: Épée, text: 'Cut, **twice**', qty: 2, cost: 3}\n"
    "- title: Rope\n  text: Climb",
    "merged.yml": "cards:\n- &a {title: Épée, text: 'Cut, **twice**', count: 2, Cost: 3}\n"
    "- {<<: *a, title: Rope, text: Climb, count: 1, Cost: ~}",
}


@pytest.mark.parametrize("name", SAVED)
def test_a_deck_reads_the_same_however_it_was_saved(read, name):
    assert read(name, SAVED[name]) == CARDS


def test_a_guess_is_never_silent(folder):
    for name, words in (("excel-plain.csv", "Western"), ("totalled.csv", "total")):
        [warning] = load_deck(folder({name: SAVED[name]}) / name).warnings
        assert words in warning.message
    [advice] = load_deck(folder({"d.csv": "title,Descripton\nA,b"}) / "d.csv").warnings
    assert 'Did you mean "description"?' in advice.message


def test_cells_keep_their_lines_quotes_and_look(read):
    assert read("d.csv", 'title,text\nA,"a\nb"')[0][1] == "<p>a<br>\nb</p>"
    assert read("google.tsv", 'title\ttext\n"Run!" he said\tx')[0][0] == '"Run!" he said'
    assert read("one.csv", "title\nFish; chips")[0][0] == "Fish; chips"
    rows = [["title", "a", "b", "c", "d"], [7, 0.25, 0.1 + 0.2, 2, 5]]
    [card] = read("d.xlsx", workbook([("B2", "0%"), ("D2", "+0;-0"), ("E2", "000")], S=rows))
    assert (card[0], *dict(card[3]).values()) == ("7", "25%", "0.3", "+2", "005")


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("d.csv", 'title,text\nA,"two\nlines"\nB,one, two', r"d.csv:4: .*column 3.*comma"),
        ("d.csv", 'title,text\nA,"open\nB,b', r"d.csv:2: .*quotation mark"),
        ("d.csv", "title,count\nA,1.5", r'd.csv:2: the count must be a whole number, not "1.5"'),
        ("d.csv", "title,Title\nA,B", "two columns"),
        ("d.csv", "Sword,Cut", 'a column called "title"'),
        ("d.csv", "", "needs a header"),
        ("d.csv", "title", "no cards"),
        ("d.csv", "title,picture\nA,d.png", "d.csv:2: no file is called"),
        ("d.xlsx", workbook(S=[["title", "count"], ["A", "=1+1"]]), "B2 .* no saved result"),
        ("d.xlsx", workbook(S=[["title"], ["#REF!"]]), "A2 .* error"),
        ("d.ods", "x", "Save it as .xlsx"),
    ],
    ids=lambda value: value if isinstance(value, str) else "xlsx",
)
def test_refusals(read, name, content, message):
    with pytest.raises(InputError, match=message):
        read(name, content)


def test_a_deck_in_a_game_has_that_games_look_and_pictures():
    game = load_deck(CONTENT / "starter/decks/keepsakes.csv")
    assert game.title == "Moth Post"
    assert game.files[game.decks["keepsakes"].cards[0].picture].startswith(b"<svg")


def test_a_workbook_of_tables_gives_one_for_each_sheet(load):
    game = load({"tables/gear.xlsx": workbook(Sheet1=ROWS, Armour=[["Name"], ["Mail"]])})
    assert {name: len(table.rows) for name, table in game.tables.items()} == {
        "gear": 2,
        "armour": 1,
    }


def test_a_cell_merged_down_several_rows_holds_for_each(read):
    book = Workbook()
    for row in (["title", "Suit"], ["Ace", "Cups"], ["Two"], ["Fool"], ["Tall", "Wands"]):
        book.active.append(row)
    for cells in ("B2:B3", "A5:A6", "B5:B6"):
        book.active.merge_cells(cells)
    book.save(data := BytesIO())
    suits = [
        (title, dict(stats).get("Suit")) for title, *_, stats in read("a.xlsx", data.getvalue())
    ]
    assert suits == [("Ace", "Cups"), ("Two", "Cups"), ("Fool", None), ("Tall", "Wands")]
