"""What an agent's player keeps track of, and what the page draws of it."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any, Self

from playaids.roller import turn as base
from playaids.roller.turn import Change, Details, Game, Turn
from playaids.rules.findings import within
from playaids.rules.fsck_us import agent as agents
from playaids.rules.fsck_us.agent import Agent
from playaids.rules.fsck_us.rulebook import COOL, GROUPS
from playaids.rules.fsck_us.task import MAX_DICE


@dataclass(frozen=True)
class Outcome:
    title: str
    dice: tuple[int, ...]
    verdict: str
    lines: tuple[str, ...]
    reminders: tuple[str, ...] = ()
    """What the player now owes the GM."""
    void: bool = False


@dataclass(frozen=True)
class Play(base.Play):
    agent: Agent = Agent(0, 0)  # noqa: RUF009 (it is frozen)
    outcome: Outcome | None = None
    hazard: int = 0
    """The GM's pile."""

    def __post_init__(self) -> None:
        for count in (self.agent.cool, self.agent.cool_rating, self.agent.tokens):
            within("A count of dice or tokens", count, 0, MAX_DICE)

    def following(self, previous: Self) -> Self:
        return replace(self, hazard=previous.hazard)

    @property
    def undecided(self) -> bool:
        return bool(self.agent.roll and self.agent.roll.undecided)


def seat(game: Game, play: Play) -> Play:
    cool = game.character(play.link).cool if play.link else game.book.number[COOL]
    return replace(play, agent=agents.fresh(cool))


def end_scene(turn: Turn, play: Play) -> Change:
    ended = replace(play, agent=agents.end_scene(play.agent), outcome=None)
    return Change(ended, "The scene ends", "Its bonuses lapse.")


def rate_cool(turn: Turn, play: Play) -> Change:
    """For a player whose agent is only on paper."""
    fresh = agents.fresh(turn.number("cool", "Cool"))
    agent = replace(play.agent, cool_rating=fresh.cool_rating, cool=fresh.cool)
    return Change(replace(play, agent=agent), f"Cool set to {fresh.cool}d")


def view(game: Game, play: Play) -> Mapping[str, Any]:
    return {
        "agent": play.agent,
        "outcome": play.outcome,
        "undecided": play.undecided,
        "hazard": play.hazard,
        "sheet": _sheet(game, play) if play.link else None,
    }


def details(game: Game, play: Play) -> Details:
    from playaids.rules.fsck_us.sheet import sheet

    made = sheet(game.book, game.character(play.link))
    return {"Ratings": made.ratings, "Secondary Ratings": made.secondary}


def _sheet(game: Game, play: Play) -> Mapping[str, Any]:
    from playaids.rules.fsck_us.sheet import sheet

    character = game.character(play.link)
    made = sheet(game.book, character)
    knacks = {
        f"{group} Knacks": [(knack.name, knack.label, knack.power) for knack in made.group(group)]
        for group in GROUPS
    }
    ratings = {
        heading: [(name, name, value) for name, value in values.items()]
        for heading, values in (("Secondary Ratings", made.secondary), ("Ratings", made.ratings))
    }
    return {
        "numbers": knacks | ratings,
        "knowledge": character.knowledge,
        "leverage": [(name, made.ratings[name], n) for name, n in made.leverage.items() if n],
        "earners": [knack for knack in made.knacks if knack.token_dice],
    }
