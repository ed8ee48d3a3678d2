"""The aids that come with a game's mechanics, behind one interface.

`aids/MECHANICS/` has three modules, each of which fits a protocol here.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from importlib import import_module
from typing import Any, Protocol, cast

from playaids.aids.cards import Piece
from playaids.aids.documents import Aid
from playaids.packs.model import Deck, Game, Table
from playaids.templating import View


class Reference(Protocol):
    """`reference.py`: what the rule pages can embed."""

    FIGURES: Mapping[str, Callable[[Game, str], View]]
    """By name. Each takes the embed's argument, and raises RuleError for a bad one."""

    def tables(self, game: Game) -> Sequence[Table]:
        """Computed tables. One with the id of a table in the data is shown in its place."""

    def profile(self, game: Game, character: Any) -> View:
        """A whole character, as the site shows it."""


class Decks(Protocol):
    """`cards.py`: what goes on cards."""

    def decks(self, game: Game) -> Sequence[Deck]:
        """The decks that the rules work out."""

    def npc_rows(self, game: Game, character: Any) -> Iterable[Iterable[Piece]]:
        """An NPC's card, below the name: rows of pieces."""


class Sheets(Protocol):
    """`sheets.py`: what goes on whole pages."""

    def sheet(self, game: Game, character: Any) -> View:
        """A character's sheet, in a template that extends print/sheet.html."""

    def aids(self, game: Game, seed: str) -> Sequence[Aid]:
        """Blank sheets, worksheets, and whatever else only these mechanics have."""


def decks(game: Game) -> Decks:
    return cast(Decks, _module(game, "cards"))


def sheets(game: Game) -> Sheets:
    return cast(Sheets, _module(game, "sheets"))


def reference(game: Game) -> Reference:
    return cast(Reference, _module(game, "reference"))


def _module(game: Game, name: str) -> object:
    return import_module(f"playaids.aids.{game.mechanics}.{name}")
