import json
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from playaids.roller import saved

DATA = Path(__file__).parents[1] / "data"
GAMES = ("chronica", "fsck-us")


def version_1(game):
    return (DATA / f"roller-1-{game}.json").read_text("utf-8")


def titles(view):
    return [entry["title"] for entry in view["log"] if not entry["undone"]]


@pytest.mark.parametrize(
    ("game", "name"), [("chronica", "Ji-min Kowalski"), ("fsck-us", "Jamal Koroma")]
)
def test_a_version_1_file_and_its_link_always_open(player, game, name):
    imported = player(game).do("import", file=version_1(game))["character"]
    linked = player(game).do("load", link=json.loads(version_1(game))["play"]["link"])["character"]
    assert imported == linked
    assert linked["name"] == name
    assert (
        linked["summary"]["Role"]
        == {"chronica": "Pilot", "fsck-us": "Tough · Mountaineer + Failed Athlete"}[game]
    )


def test_undo_steps_back_and_strikes_the_entry_out(player):
    you = player("chronica")
    before = you.do("roll", player=3, opposition=4)["play"]
    you.do("roll", player=5, opposition=6)
    view = player("chronica", you.saved).do("undo")
    assert view["play"] == before
    assert [entry["undone"] for entry in view["log"]] == [True, False]
    you.do("undo")
    assert you.do("undo")["undoable"] is None
    assert you.refused("undo") == "There is nothing to undo."


def test_an_undone_change_does_not_come_back_with_its_character(player):
    you = player("chronica")
    link = you.do("generate")["character"]["link"]
    you.do("hold", kind="player stress", dice=2)
    you.do("generate")
    for _ in range(3):
        you.do("undo")
    assert you.do("load", link=link)["play"]["held"] == []


def test_an_import_joins_the_logs_and_can_be_undone(player):
    here, there = player("chronica"), player("chronica")
    before = here.do("roll", player=3, opposition=4)["play"]
    there.do("throw", seed="elsewhere", expression="2d6+8")
    assert titles(here.do("import", file=there.saved)) == [
        "Imported a file",
        "2d6+8",
        "3 against 4, orthogonal",
    ]
    assert here.do("undo")["play"] == before


def test_the_saved_state_stops_growing(player):
    you = player("chronica")
    for _ in range(saved.MAX_LOG + 5):
        you.do("throw", expression="d6")
    state = json.loads(you.saved)
    assert (len(state["log"]), len(state["undo"])) == (saved.MAX_LOG, saved.MAX_UNDO)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "damaged"),
        ("[]", "damaged"),
        ("[" * 100_000, "damaged"),
        ('{"format": 1, "game": "chronica"}', "damaged"),
        ('{"format": 2, "game": "chronica"}', "newer version"),
        ('{"format": 1, "game": "fsck-us"}', 'another game, "fsck-us"'),
        ("x" * (saved.MAX_CHARACTERS + 1), "longer than"),
    ],
    ids=range(7),
)
def test_a_bad_file_or_saved_state_is_refused(player, text, message):
    assert message in player("chronica").refused("import", file=text)
    assert message in player("chronica", text).send("look")["unreadable"]


def test_another_games_link_is_refused(player):
    for game, other in (GAMES, GAMES[::-1]):
        link = json.loads(version_1(other))["play"]["link"]
        assert "not a character of this game" in player(game).refused("load", link=link)


@settings(max_examples=150, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.sampled_from(GAMES), st.sampled_from([None, -1, 10**9, "x", [], {}, True]), st.data())
def test_any_one_wrong_value_in_a_file_is_refused_or_harmless(player, game, wrong, data):
    state = json.loads(version_1(game))
    inside = state["play"]
    while True:
        key = data.draw(
            st.sampled_from(list(inside) if type(inside) is dict else range(len(inside)))
        )
        if not (inside[key] and type(inside[key]) in (dict, list)):
            break
        inside = inside[key]
    inside[key] = wrong
    assert player(game).send("import", file=json.dumps(state)).keys() & {"view", "error"}
