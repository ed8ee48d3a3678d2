"""Sheets, references and screen panels: one side each, checked against the real layout."""

from collections.abc import Sequence
from contextlib import ExitStack
from io import BytesIO
from typing import Any

from pikepdf import Pdf

from playaids.aids.documents import Brand, Leaves, Paper, Printed
from playaids.errors import InputError
from playaids.pdf import paper as common
from playaids.pdf.cards.deck import print_cards
from playaids.pdf.files import save
from playaids.pdf.fonts import unprintable
from playaids.templating import View

STYLES = ("print/leaves.css", "{mechanics}/sheets.css")


def print_leaves(leaves: Leaves, brand: Brand, papers: Sequence[Paper]) -> list[Printed]:
    from playaids.pdf import engine

    data = engine.write(_fitted(leaves, brand), pdf_tags=True, pdf_forms=leaves.fillable)
    cards = print_cards(leaves.cards, brand, papers) if leaves.cards else []
    printed = []
    for number, paper in enumerate(papers):
        with common.on_paper(data, paper) as pdf, ExitStack() as sources:
            if cards:
                pdf.pages.extend(sources.enter_context(Pdf.open(BytesIO(cards[number].pdf))).pages)
            printed.append(Printed(paper, save(pdf, leaves.title, "Simplex" if cards else None)))
    return printed


def _fitted(leaves: Leaves, brand: Brand) -> Any:
    """Step down the type of each leaf that takes a second page, until it fits or is smallest."""
    from playaids.pdf import engine

    bodies = [leaf.body.__html__() for leaf in leaves.leaves]
    for leaf, body in zip(leaves.leaves, bodies, strict=True):
        if problems := unprintable(body, brand, leaf.where):
            raise InputError(problems)
    sizes = [list(leaf.type_sizes) for leaf in leaves.leaves]
    items = list(zip(leaves.leaves, bodies, sizes, strict=True))
    view = View(
        "print/leaves.html",
        {"title": leaves.title, "brand": brand, "items": items, "size": common.COMMON},
    )
    while True:
        document = common.lay_out(view.__html__(), brand, STYLES, pdf_forms=leaves.fillable)
        runs = engine.pages_of(document, [f"leaf:{n}" for n in range(len(items))])
        long = [left for left, run in zip(sizes, runs, strict=True) if len(run) > 1 and left[1:]]
        if not long:
            return document
        for left in long:
            del left[0]
