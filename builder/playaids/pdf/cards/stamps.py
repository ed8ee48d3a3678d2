"""Variable-data printing: the cards of a batch share a small vocabulary of pieces.

WeasyPrint lays each distinct piece out once. A card is then those pieces, placed side by side,
which costs a small part of laying the card out. One that does not fit goes the ordinary way.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from io import BytesIO
from itertools import groupby
from operator import itemgetter

from pikepdf import Array, Pdf, parse_content_stream

from playaids.aids.cards import Piece, Rows
from playaids.aids.documents import Brand
from playaids.pdf.cards.art import Area, Art, lay_out, moved
from playaids.pdf.files import POINTS_PER_PIXEL as SCALE

TALL = 1e6
"""Points: no piece is broken over two pages."""


@dataclass(frozen=True, slots=True)
class Stamp:
    drawing: bytes
    """Draws the piece below and to the right of the origin, and moves the origin past it."""
    width: float
    height: float


def make_stamps(art: Art, pieces: Sequence[Piece], area: Area, brand: Brand) -> dict[Piece, Stamp]:
    from playaids.pdf import engine

    pieces = sorted(pieces, key=itemgetter(0))
    kinds = {
        name: [" ".join(str(text).split()) or "\xa0" for _, text in same]
        for name, same in groupby(pieces, itemgetter(0))
    }
    document = lay_out("stamps", brand, (area.width, TALL), kinds=kinds)
    boxes = [box for _, _, box, _ in document.pages[0].links]
    source = Pdf.open(BytesIO(engine.write(document)))
    [page] = source.pages
    # Each piece is a little translucent, so that it is painted as a form of its own.
    forms = page.Resources.XObject
    names = [step.operands[0] for step in parse_content_stream(page, "Do")]
    stamps = {}
    for piece, name, (_, top, right, bottom) in zip(pieces, names, boxes, strict=True):
        form = forms[str(name)]
        del form.Group
        form.Matrix = Array([SCALE, 0, 0, -SCALE, 0, top * SCALE])
        form.BBox = Array([-9, round(top) - 9, round(right) + 9, round(bottom) + 9])
        drawing = b"%b 1 0 0 1 %.2f 0 cm " % (art.add(form), right * SCALE)
        stamps[piece] = Stamp(drawing, right * SCALE, (bottom - top) * SCALE)
    return stamps


def stamped(rows: Rows, stamps: Mapping[Piece, Stamp], area: Area) -> bytes | None:
    """The rows drawn in their area, in reading order; None if they do not fit."""
    lines = []
    top, limit = area.bottom + area.height, area.width + 0.01
    for row in rows:
        line: list[bytes] = []
        x = height = 0.0
        for stamp in map(stamps.__getitem__, row):
            if stamp.width > limit:
                return None
            if x + stamp.width > limit:
                lines.append(moved(b"".join(line), area.left, top))
                top, line, x, height = top - height, [], 0, 0
            line.append(stamp.drawing)
            x += stamp.width
            if stamp.height > height:
                height = stamp.height
        lines.append(moved(b"".join(line), area.left, top))
        top -= height
    return b"".join(lines) if top >= area.bottom else None
