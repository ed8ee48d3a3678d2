"""The aids that come with a game's mechanics, behind one interface.

`aids/MECHANICS/` has three modules, each of which fits a protocol here.
"""

from collections.abc import Callable, Mapping, Sequence
from importlib import import_module
from typing import Any, Protocol, cast

from playaids.packs.model import Game, Table
from playaids.templating import View


class Reference(Protocol):
    """`reference.py`: what the rule pages can embed."""

    FIGURES: Mapping[str, Callable[[Game, str], View]]
    """By name. Each takes the embed's argument, and raises RuleError for a bad one."""

    def tables(self, game: Game) -> Sequence[Table]:
        """Computed tables. One with the id of a table in the data is shown in its place."""

    def profile(self, game: Game, character: Any) -> View:
        """A whole character, as the site shows it."""


def reference(game: Game) -> Reference:
    return cast(Reference, _module(game, "reference"))


def _module(game: Game, name: str) -> object:
    return import_module(f"playaids.aids.{game.mechanics}.{name}")
