"""What `aids` hands to `pdf` and `web`. All of it pickles, so that workers can print it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from markupsafe import Markup

from playaids.errors import Where
from playaids.packs.model import Game, Look
from playaids.templating import View

Paper = Literal["letter", "a4"]


@dataclass(frozen=True)
class Brand:
    """The little of a game that printing needs besides the document itself."""

    title: str
    credit: str = ""
    look: Look = field(default_factory=Look)
    mechanics: str = "freeform"
    files: Mapping[str, bytes] = field(default_factory=dict)

    @classmethod
    def of(cls, game: Game) -> "Brand":
        return cls(game.title, game.credit, game.look, game.mechanics, game.files)


@dataclass(frozen=True)
class Chapter:
    """A page of rules, with its tables and figures in place."""

    id: str
    title: str
    parts: tuple[Markup | View, ...]
    where: Where | None = None
    handout: Literal["reference", "screen"] | None = None


@dataclass(frozen=True)
class Aid:
    """An entry on the Print page."""

    id: str
    title: str
    section: str
    advice: str
    """One line on how to print it."""
    document: object


@dataclass(frozen=True)
class Printed:
    """A finished PDF. `paper` is None for one that suits any, such as a phone's."""

    paper: Paper | None
    pdf: bytes
