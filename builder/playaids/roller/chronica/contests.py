"""From the controls to two pools, and from a roll to what follows it."""

from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache
from typing import Any

from playaids.roller.chronica.play import Contest, Held, Kind, Play
from playaids.roller.turn import Change, Turn
from playaids.rules.chronica import aftermath, contest, telling
from playaids.rules.chronica.contest import SIDES, Conflict, Result, Side
from playaids.rules.chronica.pools import Asset, Danger, Hindrance, Parts, Pool, Stress, pools

RARE = 0.005
"""An Interruption less likely than this goes unmentioned."""

Followed = tuple[Play, list[str]]


def roll(turn: Turn, play: Play) -> Change:
    ours, theirs = _pools(turn, play)
    return _settle(turn, play, contest.roll(ours.size, theirs.size, turn.rng, *_options(turn)))


def resolve(turn: Turn, play: Play) -> Change:
    ours, theirs = (contest.read_dice(turn.text(f"{side}_dice")) for side in SIDES)
    return _settle(turn, play, contest.resolve(ours, theirs, *_options(turn)))


def preview(turn: Turn, play: Play) -> Mapping[str, Any]:
    """Both pools with all that is added to them, and the odds of success."""
    both = _pools(turn, play)
    sources = {side: pool.sources for side, pool in zip(SIDES, both, strict=True)}
    return {"sources": sources, **_odds(*(pool.size for pool in both))}


@lru_cache(maxsize=256)
def _odds(player: int, opposition: int) -> Mapping[str, Any]:
    from playaids.rules.chronica.odds import SuccessOdds
    from playaids.rules.percent import percent

    odds = SuccessOdds(player, opposition)
    sides: dict[str, Any] = {
        side: {
            "size": size,
            "share": float(chance := odds.chance(side)),
            "chance": percent(chance),
            "level": odds.usual_level(side),
        }
        for side, size in zip(SIDES, (player, opposition), strict=True)
    }
    return {**sides, "interrupted": percent(odds.interrupted) if odds.interrupted > RARE else None}


def effects(turn: Turn, play: Play) -> list[list[str]]:
    """A row for each effect, with each side's chance of gaining it."""
    from playaids.rules.chronica.effect_odds import effect_odds
    from playaids.rules.percent import percent

    (ours, theirs), (conflict, ties_end) = _pools(turn, play), _options(turn)
    odds = effect_odds(ours.size, theirs.size, conflict, ties_end)
    return [
        [telling.label(effect), *(percent(odds[side][effect]) for side in SIDES)]
        for effect in contest.tests(conflict)
    ]


def _options(turn: Turn) -> tuple[Conflict, bool]:
    diametric = turn.text("conflict") == "diametric"
    return "diametric" if diametric else "orthogonal", bool(turn.text("ties_end"))


def _pools(turn: Turn, play: Play) -> tuple[Pool, Pool]:
    """The two numbers on the page, with everything that is ticked or chosen on top."""

    def applying(kind: Kind, side: Side | None = None) -> list[Held]:
        ticked = (held for held in play.held if turn.text(f"held:{held.id}"))
        return [held for held in ticked if held.kind == kind and side in (None, held.side)]

    def parts(side: Side, **more: int) -> Parts:
        return Parts(
            difficulty=base[side],
            assets=tuple(Asset(held.name, held.dice) for held in applying("asset", side)),
            hindrances=tuple(
                Hindrance(held.name, held.dice)
                for held in applying("hindrance", side)
                if turn.text("aim") != f"lower:{held.id}"  # It is the opposition already.
            ),
            **more,
        )

    base = {
        "player": _rated(turn) or turn.number("player", "Your pool"),
        "opposition": turn.number("opposition", "The opposition's pool"),
    }
    contest.check_pools(**base)
    aim, _, track = turn.text("aim").partition(":")
    hardening = play.hardening.get(track, 0) if aim == "resist" else 0
    return pools(
        parts("player", passion=_passion(turn, play), hardening=hardening),
        parts("opposition"),
        Danger(*(turn.number(f"danger_{who}", "Danger", 0) for who in ("player", "gm", "other"))),
        [Stress(held.name, held.dice) for held in applying("stress")],
    )


def _rated(turn: Turn) -> int:
    """Each choice is its dice, then a colon and whatever the character calls it."""
    choices = (turn.text(part).partition(":")[0] for part in ("attribute", "skill", "gear"))
    return sum(int(dice) for dice in choices if dice)


def _passion(turn: Turn, play: Play) -> int:
    """A character's Passion is chosen by its name; without a character, by its dice."""
    if play.link:
        return play.passions.get(turn.text("passion"), 0)
    return turn.number("passion", "Passion", 0)


def _settle(turn: Turn, play: Play, result: Result) -> Change:
    aim, _, target = turn.text("aim").partition(":")
    play, notes = AIMS[aim](turn, play, result, target) if aim else (play, [])
    play, lost = _risk_passion(turn, play, result)
    ours, theirs = (tuple(die.value for die in row) for row in (result.player, result.opposition))
    last = Contest(ours, theirs, result.conflict, result.ties_end, (*notes, *lost))
    if aim in ("lower", "resist"):  # The successes have been used.
        last = replace(last, spent=("success", "opponent_success"))
    return Change(
        replace(play, contest=last),
        f"{len(ours)} against {len(theirs)}, {result.conflict}",
        *telling.sentences(result),
        *last.notes,
        f"You: {' '.join(map(str, ours))}. Opposition: {' '.join(map(str, theirs))}.",
    )


def _risk_passion(turn: Turn, play: Play, result: Result) -> Followed:
    before = _passion(turn, play)
    after = aftermath.passion_after(before, result)
    if after == before:
        return play, []
    if not play.link:
        return play, [f"The roll fails, so your Passion falls to {after}."]
    name = turn.text("passion")
    play = replace(play, passions={**play.passions, name: after})
    return play, [f"The roll fails, so your Passion “{name}” falls to {after}."]


def _cement(turn: Turn, play: Play, result: Result, id: str) -> Followed:
    held = play.find(id)
    if not aftermath.cement(Asset(held.name, held.dice), result).cemented:
        return play, [f"{held.name} is still short-term."]
    return play.holding(replace(held, cemented=True)), [f"{held.name} is cemented."]


def _lower(turn: Turn, play: Play, result: Result, id: str) -> Followed:
    held = play.find(id)
    left = aftermath.lower(Hindrance(held.name, held.dice), result, bool(turn.text("grows")))
    if left is None:
        return play.without(id), [f"{held.name} is gone."]
    moves = "stays at" if left.dice == held.dice else f"goes from {held.dice} to"
    return play.holding(replace(held, dice=left.dice)), [f"{held.name} {moves} {left.dice}."]


def _resist(turn: Turn, play: Play, result: Result, track: str) -> Followed:
    notes = []
    before = play.hardening.get(track, 0)
    if (after := aftermath.hardening_after(before, result)) != before:
        play = replace(play, hardening={**play.hardening, track: after})
        crisis = ": a crisis" if aftermath.in_crisis(after) else ""
        notes.append(f"{track} Hardening rises to {after}{crisis}.")
    if left := aftermath.freak_out(result, play.unused_name("Freak-out")):
        play = play.holding(Held(turn.seed, "hindrance", "player", left.name, left.dice))
        notes.append(f"You freak out, and gain a psychological hindrance of {left.dice}.")
    return play, notes


AIMS = {"cement": _cement, "lower": _lower, "resist": _resist}
