"""The ordinary way to lay out a card's body: as flowing text that is made to fit."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import count
from typing import Any

from markupsafe import Markup

from playaids.aids.documents import Brand
from playaids.errors import InputError, Where
from playaids.pdf.cards.art import Area, lay_out

TYPE_SIZES = (9, 8.3, 7.6, 7)
"""Points. A body that does not fit takes the next size; at the last, it runs on to more cards."""

# Measuring width costs a second layout of the text, so only bodies that could be too wide pay it:
# these, and backs, whose type is large. In any other, a word that is too wide is broken.
COULD_BE_WIDE = re.compile(r"<table|<(?:[ou]l|blockquote)>\s*(?:<li>)?[^/]*<[oub]|>[^<]*[^\s<]{16}")


@dataclass(frozen=True)
class Body:
    html: str
    frame: str
    title: str = field(compare=False)
    where: Where | None = field(compare=False)

    @property
    def could_be_wide(self) -> bool:
        return self.frame != "front" or bool(COULD_BE_WIDE.search(self.html))


@dataclass(frozen=True)
class Batch:
    bodies: Sequence[Body]
    area: Area
    brand: Brand


@dataclass(frozen=True)
class Flowed:
    pdf: bytes
    lengths: list[int]
    """How many of the PDF's pages each body takes, in order."""


def lay_out_bodies(batch: Batch) -> Flowed:
    from playaids.pdf import engine

    fitted: dict[Body, list[Any]] = {}
    waiting = list(batch.bodies)
    for size in TYPE_SIZES:
        if not waiting:
            break
        document, runs = _flow(batch, waiting, size)
        tried = list(zip(waiting, runs, strict=True))
        fitted |= {body: run for body, run in tried if len(run) == 1 and _is_inside(run[0])}
        # No smaller type saves a body that takes three cards.
        waiting = [body for body, run in tried if body not in fitted and len(run) < 3]
    runs = [fitted.get(body) or _run_on(batch, body) for body in batch.bodies]
    whole = document.copy([page for run in runs for page in run])
    return Flowed(engine.write(whole), [len(run) for run in runs])


def _run_on(batch: Batch, body: Body) -> list[Any]:
    """At the smallest type, break long words; if that is not enough, take more cards."""
    # Once words break, only a table can be too wide, so each is measured by itself.
    numbers = count()
    html = re.sub(r"<table\b", lambda _: f'<table id="body:table{next(numbers)}"', body.html)
    body = replace(body, html=Markup(html))
    _, [run] = _flow(batch, [body], TYPE_SIZES[-1], "broken")
    if len(run) > 1:
        _, [run] = _flow(batch, [body], TYPE_SIZES[-1], "broken continued")
    if not all(map(_is_inside, run)):
        raise InputError.at(
            body.where, f'"{body.title}" holds a table that is wider than the card.'
        )
    return run


def _flow(
    batch: Batch, bodies: Sequence[Body], size: float, manner: str = ""
) -> tuple[Any, list[list[Any]]]:
    from playaids.pdf import engine

    page = (batch.area.width, batch.area.height)
    document = lay_out("bodies", batch.brand, page, bodies=bodies, type_size=size, manner=manner)
    return document, engine.pages_of(document)


def _is_inside(page: Any) -> bool:
    return all(
        right <= page.width + 0.5 and bottom <= page.height + 0.5
        for name, (_, _, right, bottom) in page.anchors.items()
        if name.startswith("body:")
    )
