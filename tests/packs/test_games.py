import pytest

from playaids.errors import InputError
from playaids.packs.games import load_game, load_project
from playaids.rules.system import Wishes, system
from playaids.templating import TEMPLATES

TWO_LINES = "format: 1\ntitle: My Game\n"
HOUSE = {"game.yaml": "format: 1\nextends: chronica\ntitle: Ours\ncredit: By us\n"}


def test_two_lines_make_a_game(load):
    game = load({})
    assert (game.id, game.title, game.rulebook, game.warnings) == ("my-game", "My Game", None, ())


def test_settings_as_people_type_them(load):
    font = (TEMPLATES / "vendor/fonts/SourceCodePro-Regular.ttf").read_bytes()
    game = load(
        {
            "game.yaml": "Title: NO\ntagline: 1.10\nSite URL: https://example.org/g\n"
            "accent: '#A1c'\nstyle: Dossier\nduplex-offset: 2, −1.5\nfonts: {extra: My Font.ttf}\n",
            "My Font.ttf": font,
        }
    )
    assert (game.title, game.tagline, game.site_url) == ("NO", "1.10", "https://example.org/g/")
    assert (game.look.accent, game.look.style) == ("#aa11cc", "dossier")
    assert game.duplex_offset == (2, -1.5)
    assert game.files[game.look.fonts.extra[0]] == font


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("taglin: x", 'no key is called "taglin". Did you mean "tagline"?'),
        ("accent: #8a1c24", "# starts a comment"),
        ("accent: 'red; x: url(y)'", "write the accent as"),
        ("site_url: javascript:alert(1)", "must be a web address"),
        ("duplex_offset: [nan, 1]", "millimetres"),
        ("style: fancy", "\"style\" must be 'plain', 'dossier' or 'casefile', not \"fancy\"."),
        ("title: Again", '"title" is already set on line 2.'),
        ("tagline: Dice: a story", "colon"),
        ("tagline: 'open", "never closed"),
        ("tagline: !!python/object/apply:os.getcwd []", 'cannot begin with "!"'),
        ("fonts: {body: a, b}", '"b" has no value'),
        ("fonts: {body: game.yaml}", "not a TrueType or OpenType font"),
        ("logo: https://example.org/a.png", "never fetched"),
        ("extends: cronica", 'Did you mean "chronica"?'),
        ("extends: ../other", "no bundled game"),
    ],
)
def test_a_mistake_names_its_line_and_cause(mistakes, line, message):
    found = mistakes({"game.yaml": TWO_LINES + line})
    assert any(each.startswith("game.yaml:3: ") and message in each for each in found), found


def test_a_newer_format_is_the_only_complaint(mistakes):
    [line] = mistakes({"game.yaml": "format: 2\nnovelty: 1"})
    assert "newer version" in line


def test_a_folder_of_games_has_safe_and_distinct_ids(folder):
    names = ("Café Noir!", "print", "Меч", ".hidden-not-a-game/x")
    project = folder({f"{name}/game.yaml": TWO_LINES for name in names})
    assert [game.id for game in load_project(project)] == ["cafe-noir", "print-game", "78f53f26"]
    folder({"cafe noir/game.yaml": TWO_LINES})
    with pytest.raises(InputError, match="would have one address"):
        load_project(project)


def test_a_misnamed_folder_is_pointed_out(load):
    game = load({"deck/a.csv": "title\nA", "rules.md": "# Rules", "tables/t.ods": "x"})
    assert [problem.where.file.removeprefix("my-game/") for problem in game.warnings] == [
        "deck",
        "rules.md",
        "tables/t.ods",
    ]


def test_house_rules_change_rows_and_pages_and_keep_the_credit(load, bundled):
    base = bundled["chronica"]
    first, second = base.pages[:2]
    game = load(
        HOUSE
        | {
            "tables/difficulties.csv": "Dice,Name\n16,hard\n40,Absurd",
            "tables/given-names.yaml": "replace: true\nrows: [Zed]",
            "tables/hobbies.csv": "Hobby\nPistols",
            f"pages/{first.id}.md": f"# Ours\nSee [this]({second.id}.md).",
            "pages/extra.md": "# Extra",
        }
    )
    before = [(row.name, row.dice) for row in base.rulebook.difficulties]
    after = [(row.name, row.dice) for row in game.rulebook.difficulties]
    assert after == [*before[:2], ("hard", 16), *before[3:], ("Absurd", 40)]
    assert "Pistols" in game.rulebook.hobbies
    assert system("chronica").generate(game.rulebook, "1", 0, Wishes()).name.startswith("Zed ")
    assert [page.id for page in game.pages] == [*(page.id for page in base.pages), "extra"]
    assert f'href="page:{second.id}"' in game.pages[0].parts[0]
    assert game.credit == f"By us · {base.credit}"
    assert (game.look, game.warnings) == (base.look, ())


def test_every_mistake_in_house_rules_is_put_in_their_own_file(mistakes):
    files = {
        "tables/difficulties.yaml": "rows:\n  - name: Hard\n    dice: lots\n    meens: x",
        "tables/gear.csv": "name,skill\nRay gun,Pistls",
    }
    assert mistakes(HOUSE | files) == [
        'tables/difficulties.yaml:3: "dice" must be a whole number, not "lots".',
        'tables/difficulties.yaml:4: no key is called "meens". Did you mean "means"?',
        'tables/gear.csv:2: no skill is called "Pistls". Did you mean "Pistols"?',
    ]


def test_a_misnamed_house_table_gets_a_warning(load):
    [warning] = load(HOUSE | {"tables/career.yaml": "- name: Spy"}).warnings
    assert '"careers"' in warning.message


def test_without_pages_the_rulebook_is_the_same(bundled):
    quick = load_game("fsck-us", pages=False)
    assert (quick.pages, quick.rulebook) == ((), bundled["fsck-us"].rulebook)
