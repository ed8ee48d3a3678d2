from fractions import Fraction
from itertools import product

import pytest

from playaids.rules.findings import RuleError
from playaids.rules.fsck_us import agent as play
from playaids.rules.fsck_us import hazard
from playaids.rules.fsck_us.odds import Odds, odds
from playaids.rules.fsck_us.task import Roll, gap, looks_impossible
from playaids.rules.plain import plain, typed


@pytest.fixture
def shooting():
    return play.begin(play.fresh(4), "Shoot", 15, 21)


def test_power_equal_to_the_difficulty_succeeds():
    assert [gap(power, 21) for power in (15, 20, 21, 30)] == [6, 1, 0, 0]
    assert [looks_impossible(size) for size in (7, 8)] == [False, True]


@pytest.mark.parametrize(
    ("dice", "choice", "bonus", "tokens"),
    [
        ((4, 3), None, 7, 0),
        ((4, 3), "whoops", 7, 0),
        ((6, 3), None, 0, 0),
        ((6, 3), "bang", 8, 1),
        ((6, 6, 1), "bang", 11, 2),
        ((6, 6, 1), "whoops", 0, 0),
    ],
)
def test_reading_a_roll(dice, choice, bonus, tokens):
    roll = Roll(dice, on_six=choice)
    assert (roll.bonus, roll.hazard) == (bonus, tokens)


@pytest.mark.parametrize("dice", [(), (0,), (7,), (1,) * 31])
def test_impossible_dice_are_refused(dice):
    with pytest.raises(RuleError, match="must be from"):
        Roll(dice)


def test_a_bonus_stays_on_its_knack_until_the_scene_ends(shooting):
    agent = play.spend_cool(shooting, (4, 3))
    assert (agent.gap, agent.cool) == (0, 2)
    assert play.begin(agent, "Shoot", 15, 24).gap == 2
    assert play.begin(agent, "Talk", 15, 24).gap == 9
    later = play.begin(play.end_scene(agent), "Shoot", 15, 21)
    assert (later.gap, later.cool) == (6, 2)


def test_a_whoops_voids_only_its_own_roll(shooting):
    agent = play.spend_cool(play.spend_cool(shooting, (2,)), (6, 5))
    assert play.choose(agent, "whoops").bonus == 2
    assert play.choose(agent, "bang").bonus == 12


def test_a_six_must_be_settled_once_and_first(shooting):
    agent = play.spend_cool(shooting, (6,))
    for step in (play.end_scene, lambda agent: play.spend_cool(agent, (1,))):
        with pytest.raises(RuleError, match="choose Bang or Whoops"):
            step(agent)
    with pytest.raises(RuleError, match="No six"):
        play.choose(play.choose(agent, "bang"), "bang")


def test_cool_refills_and_throws_a_flag_only_when_all_spent(shooting):
    low = play.spend_cool(shooting, (1, 1, 1))
    assert (low.cool, low.flag) == (1, False)
    with pytest.raises(RuleError, match="only 1d"):
        play.spend_cool(low, (1, 1))
    out = play.choose(play.spend_cool(low, (6,)), "bang")
    assert (out.cool, out.flag) == (4, True)
    assert not play.use_knowledge(out, 1).flag


def test_knowledge_and_leverage_cost_no_cool(shooting):
    agent = play.use_leverage(play.use_knowledge(shooting, 2), (1, 2))
    assert (agent.bonus, agent.cool) == (5, 4)
    with pytest.raises(RuleError, match="one Knowledge"):
        play.use_knowledge(agent, 1)
    assert play.use_knowledge(play.begin(agent, "Shoot", 15, 30), 1).bonus == 6


def test_leverage_dice(book):
    expected = [0] * 6 + [1] * 4 + [2] * 3 + [3, 3, 4, 4, 5] + [6] * 7
    assert [book.leverage_dice(number) for number in range(25)] == expected


def test_earning_tokens(book):
    assert [play.token_dice(book, power) for power in (11, 12, 14)] == [3, 4, 4]
    earned = [play.earn_tokens(book, play.fresh(7), (1,) * n).tokens for n in range(1, 20)]
    assert earned == [1] * 6 + [2] * 3 + [3] * 3 + [4, 4, 5, 5, 6, 6, 6]
    agent = play.earn_tokens(book, play.fresh(4), (6, 6, 6))
    assert agent.tokens == 4
    with pytest.raises(RuleError, match="hold none"):
        play.earn_tokens(book, agent, (1,))


def test_tokens_spent_one_by_one_add_no_more_than_together(book, shooting):
    agent = play.earn_tokens(book, shooting, (6, 6, 6))
    for bonus in (3, 5, 6):
        agent = play.spend_tokens(book, agent, 1)
        assert agent.bonus == bonus
    with pytest.raises(RuleError, match="from 1 to 3"):
        play.spend_tokens(book, agent, 1)
    with pytest.raises(RuleError, match="too few"):
        play.spend_tokens(book, play.begin(agent, "Talk", 10, 20), 2)


def test_state_survives_saving(shooting):
    agent = play.spend_cool(play.use_knowledge(shooting, 3), (6, 2))
    assert typed(play.Agent, plain(agent)) == agent


def test_hazard(book):
    assert hazard.after_failed_investigation(2) == 3
    assert [hazard.clues_misread(pile, (4, 7)) for pile in (7, 8)] == [False, True]
    assert hazard.after_peril(book, 7) == 4
    with pytest.raises(RuleError, match="takes 3"):
        hazard.after_peril(book, 2)


@pytest.mark.parametrize("dice", range(1, 6))
def test_odds_agree_with_trying_every_roll(dice):
    rolls = [
        (sum(min(die, 5) for die in roll), roll.count(6))
        for roll in product(range(1, 7), repeat=dice)
    ]
    for size in range(5 * dice + 2):
        closing = [sixes for total, sixes in rolls if total >= size]
        counts = (
            closing.count(0),
            len(closing),
            sum(sixes > 0 for _, sixes in rolls),
            sum(sixes for _, sixes in rolls),
            sum(closing),
        )
        assert odds(size, dice) == Odds(*(Fraction(count, len(rolls)) for count in counts))


def test_the_rule_of_thumb_on_the_odds_page():
    assert all(odds(3 * dice, dice).with_bangs > 0.5 for dice in range(1, 11))
