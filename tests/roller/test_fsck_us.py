import pytest

from playaids.rules.rng import Rng

TASK = {"using": "Shoot", "power": 15, "difficulty": 21}


def seed_for(*dice):
    return next(str(n) for n in range(10**6) if Rng(n).dice(len(dice), 6) == dice)


@pytest.fixture
def you(player):
    return player("fsck-us")


def roll(you, *dice, **form):
    form = {**TASK, "source": "cool", "dice": len(dice), **form}
    return you.do("roll", seed=seed_for(*dice), **form)["play"]


def test_the_preview_gives_the_gap_and_its_odds(you):
    answer = you.send("preview", **TASK, dice=2)["answer"]
    assert answer["verdict"] == "You are 6 short."
    # 15 and 26 of the 36 rolls.
    assert (answer["odds"]["no_six"], answer["odds"]["with_bangs"]) == ("42%", "72%")


def test_a_bonus_lasts_the_scene_and_cool_stays_spent(you):
    assert roll(you, 3, 4)["outcome"]["verdict"] == "You succeed."
    harder = {**TASK, "difficulty": 25, "dice": 1}
    assert you.send("preview", **harder)["answer"]["sum"] == "Shoot 15 + 7 against 25"
    agent = you.do("end_scene")["play"]["agent"]
    assert (agent["bonuses"], agent["cool"]) == ({}, 4)


@pytest.mark.parametrize(
    ("choice", "gm", "bonuses", "hazard"),
    [("bang", "on", {"Shoot": 7}, 1), ("bang", "", {"Shoot": 7}, 0), ("whoops", "on", {}, 0)],
)
def test_a_six_waits_for_a_choice(you, choice, gm, bonuses, hazard):
    assert roll(you, 6, 2)["undecided"]
    assert "Bang or Whoops" in you.refused("roll", **TASK, dice=1)
    play = you.do("choose", choice=choice, gm=gm)["play"]
    assert (play["agent"]["bonuses"], play["hazard"]) == (bonuses, hazard)
    assert ("Give the GM 1 Hazard token." in play["outcome"]["reminders"]) == (choice == "bang")


def test_knowledge_serves_once_a_task(you):
    assert roll(you, 2, source="knowledge")["agent"]["cool"] == 6
    assert "Only one Knowledge" in you.refused("roll", **TASK, source="knowledge")
    you.do("new_task", **TASK)
    assert roll(you, 3, source="knowledge")["agent"]["bonuses"] == {"Shoot": 5}


def test_leverage_follows_the_rating_and_recalls_the_penalty(you):
    outcome = roll(you, 1, 2, 3, source="leverage", rating=13)["outcome"]
    assert outcome["dice"] == [1, 2, 3]
    assert "Penalty" in " ".join(outcome["reminders"])
    assert "no leverage" in you.refused("roll", **TASK, source="leverage", rating=5)


def test_the_last_cool_die_throws_a_flag(you):
    you.do("rate_cool", cool=2)
    assert "only 2d" in you.refused("roll", **TASK, dice=3)
    assert "Flag" in " ".join(roll(you, 1, 1)["outcome"]["reminders"])


def test_tokens_are_earned_and_spent(you):
    assert you.do("earn_tokens", seed=seed_for(4, 4, 3), power=11)["play"]["agent"]["tokens"] == 3
    you.do("spend_tokens", **TASK, count=1)
    assert you.send("preview", **TASK, dice=1)["answer"]["spends"] == [[1, 5], [2, 6]]
    assert you.do("spend_tokens", **TASK, count=2)["play"]["outcome"]["verdict"] == "You succeed."


def test_the_gms_hazard_outlasts_a_change_of_character(you):
    assert "from 0" in you.refused("hazard", change=-1)
    for change in (1, 1, 1, "investigation"):
        you.do("hazard", change=change)
    you.do("generate")
    assert [you.send("misread", highest=cool)["answer"] for cool in (3, 4)] == [True, False]
    assert you.do("hazard", change="peril")["play"]["hazard"] == 1


def test_a_character_is_taken_up_where_they_were_left(you):
    first = you.do("generate")["character"]["link"]
    left = roll(you, 2)["agent"]
    assert you.do("generate")["play"]["agent"]["bonuses"] == {}
    assert you.do("load", link=first)["play"]["agent"] == left
