"""`playaids odds`."""

import json
from collections.abc import Iterator, Mapping
from typing import Any

import click

from playaids.cli import fsck_us, options
from playaids.rules.chronica import telling
from playaids.rules.chronica.contest import SIDES, Conflict, Effect, Side, tests
from playaids.rules.chronica.effect_odds import effect_odds
from playaids.rules.chronica.odds import SuccessOdds
from playaids.rules.percent import percent

Effects = Mapping[Side, Mapping[Effect, float]]

LEVELS_SHOWN = 5


@click.group("odds", commands=[fsck_us.odds], context_settings=options.ANY_CASE)
def command() -> None:
    """Work out the exact odds of a roll.

    \b
    playaids odds chronica 12 15
    playaids odds fsck-us --gap 6 --cool 2
    """


@command.command("chronica", cls=options.TakesPools)
@click.argument("player", type=int)
@click.argument("opposition", type=int)
@options.conflict
@options.ties_end
@options.as_json
def chronica(
    player: int, opposition: int, conflict: Conflict, ties_end: bool, as_json: bool
) -> None:
    """The odds of a Chronica Insidea contest.

    PLAYER and OPPOSITION are the sizes of the two pools, from 1 to 100 dice.
    """
    odds = SuccessOdds(player, opposition)
    effects = effect_odds(player, opposition, conflict, ties_end)
    if as_json:
        click.echo(json.dumps(_exported(odds, effects)))
        return
    option = ", ties end effects" if ties_end else ""
    click.echo(f"{player} against {opposition}, {conflict.capitalize()}{option}\n")
    for label, ours, theirs in _rows(odds, effects, conflict):
        click.echo(f"{label:<24}{ours:>5}{theirs:>12}")
    click.echo(f"\nInterruption: {percent(odds.interrupted)}")


def _exported(odds: SuccessOdds, effects: Effects) -> dict[str, Any]:
    levels = {
        side: {level: str(chance) for level, chance in chances.items()}
        for side, chances in odds.levels.items()
    }
    return {"interrupted": str(odds.interrupted), "success_levels": levels, "effects": effects}


def _rows(odds: SuccessOdds, effects: Effects, conflict: Conflict) -> Iterator[tuple[str, ...]]:
    yield "Who gains", "You", "Opposition"
    yield "Success", *(percent(odds.chance(side)) for side in SIDES)
    for level in range(2, min(max(odds.player, odds.opposition), LEVELS_SHOWN) + 1):
        yield f"  level {level} or more", *(percent(odds.chance(side, level)) for side in SIDES)
    yield "  usual level", *(str(odds.usual_level(side)) for side in SIDES)
    for effect in tests(conflict)[1:]:
        yield telling.label(effect), *(percent(effects[side][effect]) for side in SIDES)
