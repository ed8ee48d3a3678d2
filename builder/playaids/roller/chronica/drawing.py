"""What the page draws of a Chronica play."""

from collections.abc import Iterator, Mapping
from typing import Any

from playaids.roller.chronica.play import Contest, Play, becomes
from playaids.roller.turn import Details, Game
from playaids.rules.chronica import aftermath, telling
from playaids.rules.chronica.contest import Step
from playaids.rules.chronica.pools import Hindrance

OFFERS = {
    ("asset", "player"): "Make an asset",
    ("asset", "opposition"): "Give them an asset",
    ("hindrance", "player"): "Give them a hindrance",
    ("hindrance", "opposition"): "Take a hindrance",
}


def view(game: Game, play: Play) -> Mapping[str, Any]:
    return {
        "sheet": _sheet(game, play) if play.link else None,
        "held": [{**vars(held), "about": held.about} for held in play.held],
        "aims": list(_aims(play)),
        "contest": play.contest and _contest(play.contest),
    }


def details(game: Game, play: Play) -> Details:
    parts, phases = _sheet(game, play), game.character(play.link).phases
    return {
        "Attributes": parts["attribute"],
        "Gear": parts["gear"],
        "Passions": play.passions,
        "Hardening": play.hardening,
        "Contacts": dict.fromkeys(phase.contact for phase in phases if phase.contact),
    }


def _sheet(game: Game, play: Play) -> Mapping[str, Any]:
    from playaids.rules.chronica.sheet import sheet

    made = sheet(game.book, game.character(play.link))
    return {
        "attribute": made.attributes,
        "skill": made.skills,
        "gear": made.gear,
        "passion": play.passions,
        "pools": made.pools,
    }


def _aims(play: Play) -> Iterator[Mapping[str, Any]]:
    """What a contest can be for, besides its own stakes."""
    for held in (held for held in play.held if held.side == "player"):
        if held.kind == "asset" and not held.cemented:
            yield {"value": f"cement:{held.id}", "label": f"Cement {held.name}"}
        if held.kind == "hindrance":
            against = aftermath.resistance(Hindrance(held.name, held.dice)).difficulty
            yield {"value": f"lower:{held.id}", "label": f"Lower {held.name}", "against": against}
    for track, rating in play.hardening.items():
        yield {"value": f"resist:{track}", "label": f"Resist a freak-out: {track} {rating}"}


def _contest(contest: Contest) -> Mapping[str, Any]:
    result = contest.result
    return {
        "player": result.player,
        "opposition": result.opposition,
        "interrupted": result.interrupted,
        "steps": [_step(step, contest) for step in result.steps],
        "notes": contest.notes,
    }


def _step(step: Step, contest: Contest) -> Mapping[str, Any]:
    return {
        "effect": step.effect,
        "side": step.side,
        "level": step.level,
        "label": telling.label(step.effect),
        "sentence": telling.sentence(step),
        "reason": telling.reason(step),
        "offer": OFFERS[becomes(step.effect), step.side] if step.level and step.side else None,
        "spent": step.effect in contest.spent,
    }
