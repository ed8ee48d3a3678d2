"""What each mechanics' part of the roller is given, and what it gives back."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from importlib import import_module
from typing import Any, Self

from playaids.rules.findings import RuleError
from playaids.rules.plain import typed
from playaids.rules.rng import Rng

Details = Mapping[str, Mapping[str, int | None]]


class Game:
    """A game's data, as `web.roller` writes it. Each part is read when it is first wanted."""

    def __init__(self, data: Mapping[str, Any]) -> None:
        self.id: str = data["id"]
        self.mechanics: str = data["mechanics"]
        self.data = data
        self._characters: dict[str, Any] = {}

    @cached_property
    def system(self) -> Any:
        from playaids.rules.system import system

        return system(self.mechanics)

    @cached_property
    def book(self) -> Any:
        if self.data["rulebook"] is None:
            raise RuleError("This game has no characters.")
        return typed(self.system.rulebook, self.data["rulebook"])

    def character(self, link: str) -> Any:
        from playaids.rules.link import character

        if link not in self._characters:
            self._characters[link] = character(self.system.character, link)
        return self._characters[link]


@dataclass(frozen=True)
class Play:
    """How things stand for one character, or for a player with none. Each mechanics adds more."""

    link: str = ""
    name: str = ""

    def following(self, previous: Self) -> Self:
        """With anything that belongs to the table, and so stays when the character changes."""
        return self


class Turn:
    """One tap, with the values of the controls that go with it. All of them arrive as text."""

    def __init__(self, game: Game, form: Mapping[str, str], seed: str) -> None:
        self.game, self.form, self.seed, self.rng = game, form, seed, Rng(seed)

    def text(self, name: str) -> str:
        return self.form.get(name, "").strip()

    def number(self, name: str, what: str, default: int | None = None) -> int:
        if default is not None and not self.text(name):
            return default
        try:
            return int(self.text(name))
        except ValueError:
            raise RuleError(f"{what} must be a whole number.") from None


class Change:
    """How things stand after an action, and what the log says of it."""

    def __init__(self, play: Play, title: str, *lines: str, throw: bool = False) -> None:
        self.play, self.title, self.lines, self.throw = play, title, lines, throw


@dataclass(frozen=True)
class Mechanics:
    """A game's own part of the roller, which `templates/roller/MECHANICS/` draws."""

    play: type[Play]
    seat: Callable[[Game, Any], Play]
    """Fill in what a new play starts with."""
    view: Callable[[Game, Any], object]
    """What the page draws of a play."""
    details: Callable[[Game, Any], Details]
    """What a profile shows besides the character's `System.strengths`, and in the same form."""
    actions: Mapping[str, Callable[[Turn, Any], Change]] = field(default_factory=dict)
    questions: Mapping[str, Callable[[Turn, Any], object]] = field(default_factory=dict)
    """These change nothing, and the page asks again whenever a control changes."""
    limits: Mapping[str, int] = field(default_factory=dict)
    """For the page's controls."""


def mechanics(name: str) -> Mechanics:
    found: Mechanics = import_module(f"playaids.roller.{name}").MECHANICS
    return found
