import csv
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from playaids.rules.chronica import telling
from playaids.rules.chronica.contest import Die, read_dice, resolve, roll
from playaids.rules.findings import RuleError
from playaids.rules.rng import Rng

DATA = Path(__file__).parents[2] / "data"
ROLLS = list(csv.DictReader((DATA / "chronica-rolls.csv").read_text().splitlines()))
hands = st.lists(st.sampled_from([1, 2, 3, 9, 10, 19, 20]), min_size=1, max_size=12)
conflicts = st.sampled_from(["orthogonal", "diametric"])


@pytest.mark.parametrize("row", ROLLS)
def test_worked_rolls(row):
    dice = read_dice(row["player"]), read_dice(row["opposition"])
    result = resolve(*dice, row["conflict"], row["ties_end"] == "true")
    effects = "; ".join(f"{step.effect} {step.side} {step.level}" for step in result.effects)
    assert ("interrupted" if result.interrupted else effects) == row["effects"]


def test_each_die_knows_its_fate():
    result = resolve([7, 19, 19, 1], [12, 19, 12])
    assert result.player == (
        Die(19, "tied", "success"),
        Die(19, "counted", "success"),
        Die(7, "beaten", "opponent_success"),
        Die(1),
    )
    assert result.opposition == (
        Die(19, "tied", "success"),
        Die(12, "beaten", "success"),
        Die(12, "counted", "opponent_success"),
    )


@given(hands, hands, conflicts, st.booleans())
def test_the_dice_and_the_steps_tell_one_story(player, opposition, conflict, ties_end):
    result = resolve(player, opposition, conflict, ties_end)
    assert [die.value for die in result.player] == sorted(player, reverse=True)
    assert [die.value for die in result.opposition] == sorted(opposition, reverse=True)
    for step in result.steps:
        dice = [die for die in result.player + result.opposition if die.effect == step.effect]
        assert tuple(die.value for die in dice if die.fate == "counted") == step.counted
        assert sorted(die.value for die in dice if die.fate == "tied") == sorted(step.tied * 2)
        assert 1 not in step.counted


@given(hands, hands, conflicts, st.booleans())
def test_the_rules_favour_neither_side(player, opposition, conflict, ties_end):
    one = resolve(player, opposition, conflict, ties_end)
    swapped = resolve(opposition, player, conflict, ties_end)
    assert (one.player, one.opposition) == (swapped.opposition, swapped.player)


def told(*arguments):
    steps = resolve(*arguments).steps
    return [f"{telling.reason(step)} {telling.sentence(step)}" for step in steps]


def test_every_step_is_told_in_words():
    assert told([20, 15, 14, 2], [20, 13, 9, 3]) == [
        "The tied 20s are discarded. Your 15 and 14 beat the opposition's 13. "
        "You succeed, at level 2.",
        "The opposition's 9 and 3 beat your 2. The opposition succeeds too, at level 2.",
        "No die above a 1 is left. The roll ends.",
    ]
    assert told([20, 15, 14, 2], [16, 9, 3])[1:] == [
        "Only the opposition can gain this, but your die is highest. Skipped.",
        "Your 15 and 14 beat the opposition's 9. You inflict consequences, at level 2.",
        "The opposition's 3 beats your 2. You suffer consequences, at level 1.",
    ]
    assert told([20, 13, 10], [17, 13, 6], "diametric", True)[1:] == [
        "The 13s tie, and a tie ends all further effects. The roll ends."
    ]
    assert "Your 9, 5 and 2 beat the 1 that an empty side shows." in told([12, 9, 5, 2], [12])[0]


def test_a_roll_is_summed_up_by_its_effects_or_its_interruption():
    assert telling.sentences(resolve([4], [9])) == ["The opposition succeeds, at level 1."]
    assert telling.sentences(resolve([4], [4])) == [telling.INTERRUPTION]


def test_a_seed_fixes_the_roll():
    result = roll(12, 15, Rng("a"))
    assert (len(result.player), len(result.opposition)) == (12, 15)
    assert result == roll(12, 15, Rng("a")) != roll(12, 15, Rng("b"))


def test_typed_dice_may_be_split_any_way():
    assert read_dice(" 20,18  4,\n 07, ") == (20, 18, 4, 7)


@pytest.mark.parametrize(
    ("attempt", "message"),
    [
        (lambda: resolve([21], [1]), "A die must be from 1 to 20, not 21"),
        (lambda: resolve([1], [0]), "A die must be from 1 to 20, not 0"),
        (lambda: resolve([], [1]), "Your pool must be from 1 to 100, not 0"),
        (lambda: resolve([1], [1] * 101), "opposition's pool must be from 1 to 100, not 101"),
        (lambda: resolve([1], [1], "diametrical"), 'Did you mean "diametric"'),
        (lambda: roll(10**12, 1, Rng(1)), "Your pool must be from 1 to 100"),
        (lambda: read_dice("20 x"), 'not "x"'),
        (lambda: read_dice("-3"), 'not "-3"'),
        (lambda: read_dice("9" * 5000), 'not "9999'),
    ],
)
def test_limits(attempt, message):
    with pytest.raises(RuleError, match=message):
        attempt()
