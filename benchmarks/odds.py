"""Chronica's exact odds, beside icepool. Every run starts with empty caches."""

from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from harness import Cost, Row, call, median
from icepool_contest import success_levels
from playaids.rules.chronica.effect_odds import effect_odds
from playaids.rules.chronica.odds import SuccessOdds


def rows(runs: int) -> Iterator[Row]:
    races = [
        ("Success levels, 20 dice against 20", partial(_levels, 20, 20), 20, 100),
        ("All effects, 25 dice against 25", partial(effect_odds, 25, 25), 10, 1),
    ]
    for title, work, dice, goal in races:
        ours, theirs = _cold(work, runs), _cold(partial(success_levels, dice, dice), runs)
        ratio = theirs.cpu / ours.cpu
        peer = f"icepool's success levels, {dice} against {dice}"
        yield Row(title, ours, peer, theirs, f"{ratio:,.1f}× as fast", ratio >= goal)
    yield Row("Chance and usual level, 100 against 100", _cold(partial(_summary, 100, 100), runs))
    yield Row("Success levels, 100 against 100", _cold(partial(_levels, 100, 100), runs))
    yield Row("All effects, 100 against 100", _cold(partial(effect_odds, 100, 100), runs))


def _levels(player: int, opposition: int) -> object:
    odds = SuccessOdds(player, opposition)
    return odds.levels, odds.interrupted


def _summary(player: int, opposition: int) -> object:
    odds = SuccessOdds(player, opposition)
    return odds.chance(), odds.usual_level()


def _cold(work: Callable[[], object], runs: int) -> Cost:
    with ProcessPoolExecutor(max_workers=1, max_tasks_per_child=1) as fresh:
        return median([fresh.submit(call, work, 1).result() for _ in range(runs)])
