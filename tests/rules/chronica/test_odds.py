import csv
from collections import Counter
from fractions import Fraction
from itertools import groupby, product
from math import comb
from pathlib import Path

import pytest

from playaids.rules.chronica.contest import EFFECTS, SIDES, resolve
from playaids.rules.chronica.effect_odds import effect_odds
from playaids.rules.chronica.odds import SuccessOdds
from playaids.rules.findings import RuleError

RULES = list(product(["orthogonal", "diametric"], [False, True]))


def reference(name):
    text = (Path(__file__).parents[2] / "data" / f"chronica-{name}.csv").read_text()
    return list(csv.DictReader(text.splitlines()))


def patterns(player, opposition):
    """Every way for the dice to share faces over 1, as (i, j) from the top. The rest show 1."""
    yield (), 1
    for i, j in product(range(player + 1), range(opposition + 1)):
        if i or j:
            for rest, ways in patterns(player - i, opposition - j):
                yield ((i, j), *rest), ways * comb(player, i) * comb(opposition, j)


def every_roll(pools, *rules):
    """Resolve one roll of each pattern, with the chance of all the rolls that it stands for."""
    for pattern, ways in patterns(*pools):
        hands = [
            [20 - rank for rank, counts in enumerate(pattern) for _ in range(counts[side])]
            for side in (0, 1)
        ]
        hands = [hand + [1] * (pool - len(hand)) for hand, pool in zip(hands, pools, strict=True)]
        yield resolve(*hands, *rules), Fraction(ways * comb(19, len(pattern)), 20 ** sum(pools))


def test_success_levels_match_the_reference():
    for row in reference("success-levels"):
        odds = SuccessOdds(int(row["player"]), int(row["opposition"]))
        assert odds.levels["player"][int(row["level"])] == Fraction(row["chance"]), row


def test_effects_match_the_reference():
    cases = groupby(reference("effect-odds"), lambda row: list(row.values())[:4])
    for (player, opposition, conflict, ties_end), rows in cases:
        odds = effect_odds(int(player), int(opposition), conflict, ties_end == "true")
        for row in rows:
            assert odds[row["side"]][row["effect"]] == pytest.approx(
                float(row["chance"]), abs=1e-11
            ), row


@pytest.mark.parametrize("pools", [(1, 1), (1, 4), (5, 2), (3, 4)])
def test_success_matches_trying_every_roll(pools):
    tried = Counter()
    for result, chance in every_roll(pools):
        tried[result.winner, result.steps[0].level] += chance
    odds = SuccessOdds(*pools)
    assert tried.pop((None, 0)) == odds.interrupted
    assert tried == {(side, k): p for side in SIDES for k, p in odds.levels[side].items()}


@pytest.mark.parametrize("rules", RULES)
@pytest.mark.parametrize("pools", [(1, 3), (5, 2), (4, 4)])
def test_effects_match_trying_every_roll(pools, rules):
    tried = Counter()
    for result, chance in every_roll(pools, *rules):
        for step in result.effects:
            tried[step.side, step.effect] += chance
    odds = effect_odds(*pools, *rules)
    for side, effect in product(SIDES, EFFECTS):
        assert odds[side][effect] == pytest.approx(tried[side, effect], abs=1e-11)
        assert (odds[side][effect] == 0) == (tried[side, effect] == 0)


def test_success_levels_match_icepool(monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parents[3] / "benchmarks")
    from icepool_contest import success_levels

    theirs = success_levels(7, 5)
    odds = SuccessOdds(7, 5)
    assert theirs.probability(0) == odds.interrupted
    for side, sign in zip(SIDES, (1, -1), strict=True):
        assert {k: theirs.probability(sign * k) for k in odds.levels[side]} == odds.levels[side]


@pytest.mark.parametrize("pools", [(100, 1), (2, 100), (40, 33)])
def test_the_quick_figures_agree_with_the_levels(pools):
    odds = SuccessOdds(*pools)
    for side in SIDES:
        chances, usual = list(odds.levels[side].values()), odds.usual_level(side)
        assert sum(chances) == odds.chance(side)
        assert sum(chances[3:]) == odds.chance(side, at_least=4)
        assert sum(chances[: usual - 1]) < odds.chance(side) / 2 <= sum(chances[:usual])


def test_the_largest_pools_stay_accurate():
    odds, effects = SuccessOdds(100, 97), effect_odds(100, 97)
    assert odds.chance("player") + odds.chance("opposition") + odds.interrupted == 1
    for side in SIDES:
        assert effects[side]["success"] == pytest.approx(odds.chance(side), abs=1e-11)


@pytest.mark.parametrize("odds", [SuccessOdds, effect_odds])
@pytest.mark.parametrize("pools", [(0, 5), (5, 101), (10**9, 5)])
def test_pools_past_the_limits_are_refused(odds, pools):
    with pytest.raises(RuleError, match="pool must be from 1 to 100"):
        odds(*pools)
