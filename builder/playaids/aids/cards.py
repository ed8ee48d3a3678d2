"""Cards, before they are laid out."""

from dataclasses import dataclass
from typing import Literal

from playaids.errors import Where
from playaids.templating import View

Layout = Literal["sheet", "duplex", "duplex-short", "fold", "press"]
SIZES = {"poker": (180, 252), "bridge": (162, 252), "tarot": (198, 342), "index": (216, 360)}
"""Width and height, in points."""

Piece = tuple[str | int, ...]
"""The name of a macro, and its arguments."""


@dataclass(frozen=True)
class Pieces:
    """A face made of rows of short pieces, which the cards of a batch have in common.

    Each piece is a call of a macro in `template`, and has that macro's name as its class.
    """

    template: str
    rows: tuple[tuple[Piece, ...], ...]


@dataclass(frozen=True)
class Side:
    body: View | Pieces
    frame: str = "front"
    """The class of the border and background that lie behind the body."""


@dataclass(frozen=True)
class Card:
    title: str
    front: Side
    back: Side | None = None
    count: int = 1
    where: Where | None = None


@dataclass(frozen=True)
class Cards:
    """A deck to print. With no layout, it is duplex if any card has a back."""

    title: str
    cards: tuple[Card, ...]
    layout: Layout | None = None
    size: str = "poker"
    offset: tuple[float, float] = (0, 0)
    """Millimetres, right and down, by which to move the backs."""
