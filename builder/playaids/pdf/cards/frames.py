"""The border, background and credit behind a card's body. Each is laid out once for a deck."""

from collections.abc import Sequence
from dataclasses import dataclass

from playaids.aids.documents import Brand
from playaids.errors import InputError
from playaids.pdf.cards.art import Area, lay_out
from playaids.pdf.files import POINTS_PER_PIXEL

MIN_BODY_HEIGHT = 36


@dataclass(frozen=True)
class Frames:
    pdf: bytes
    """One page for each frame."""
    areas: list[Area]


def lay_out_frames(names: Sequence[str], brand: Brand, size: tuple[float, float]) -> Frames:
    from playaids.pdf import engine

    document = lay_out("frames", brand, size, frames=names)
    areas = []
    for page in document.pages:
        left, top, right, bottom = (edge * POINTS_PER_PIXEL for edge in page.anchors["area"])
        if bottom - top < MIN_BODY_HEIGHT:
            raise InputError.at(None, f'the title or credit of "{brand.title}" fills a whole card.')
        areas.append(Area(left, size[1] - bottom, right - left, bottom - top))
    return Frames(engine.write(document), areas)
