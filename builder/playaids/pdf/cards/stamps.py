"""Variable-data printing: the cards of a batch share a small vocabulary of pieces.

WeasyPrint lays each distinct piece out once. A card is then those pieces, placed side by side,
which costs a small part of laying the card out. One that does not fit goes the ordinary way.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from pikepdf import Array, parse_content_stream

from playaids.aids.cards import Piece, Rows
from playaids.aids.documents import Brand
from playaids.pdf.cards.art import Area, Art, lay_out, moved
from playaids.pdf.files import POINTS_PER_PIXEL


@dataclass(frozen=True, slots=True)
class Stamp:
    drawing: bytes
    """Draws the piece below and to the right of the origin."""
    width: float
    height: float


def make_stamps(art: Art, pieces: Sequence[Piece], area: Area, brand: Brand) -> dict[Piece, Stamp]:
    from playaids.pdf import engine

    size = (area.width, area.height)
    document = lay_out("stamps", brand, size, pieces=pieces)
    [page] = art.open(engine.write(document)).pages
    # Each piece is a little translucent, so that it is painted as a form of its own.
    forms = page.Resources.XObject
    names = [operands[0] for operands, _ in parse_content_stream(page, "Do")]
    upright = Array([POINTS_PER_PIXEL, 0, 0, -POINTS_PER_PIXEL, 0, 0])
    stamps = {}
    for number, (piece, name) in enumerate(zip(pieces, names, strict=True)):
        _, _, width, height = document.pages[0].anchors[f"piece:{number}"]
        form = forms[name]
        del form.Group
        form.Matrix = upright
        form.BBox = Array([-9, -9, round(width) + 9, round(height) + 9])
        stamps[piece] = Stamp(art.add(form), width * POINTS_PER_PIXEL, height * POINTS_PER_PIXEL)
    return stamps


def stamped(rows: Rows, stamps: Mapping[Piece, Stamp], area: Area) -> bytes | None:
    """The rows drawn in their area, in reading order; None if they do not fit."""
    drawn = []
    top, limit = area.bottom + area.height, area.width + 0.01
    for row in rows:
        x = line = 0.0
        for piece in row:
            stamp = stamps[piece]
            if x + stamp.width > limit:
                if stamp.width > limit:
                    return None
                top, x, line = top - line, 0, 0
            drawn.append(moved(stamp.drawing, area.left + x, top))
            x += stamp.width
            if stamp.height > line:
                line = stamp.height
        top -= line
    return b"".join(drawn) if top >= area.bottom else None
