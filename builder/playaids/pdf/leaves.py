"""Sheets, references and screen panels: one side each, checked against the real layout."""

from collections.abc import Sequence
from contextlib import ExitStack
from io import BytesIO
from typing import Any

from pikepdf import Pdf

from playaids.aids.documents import Brand, Leaf, Leaves, Paper, Printed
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
    """Step down the type of each leaf that is too long or wide, until it fits or is smallest."""
    from playaids.pdf import engine

    drawn = [(leaf, leaf.body.__html__()) for leaf in leaves.leaves]
    for leaf, body in drawn:
        if problems := unprintable(body, brand, leaf.where):
            raise InputError(problems)
    sizes = {body: list(leaf.type_sizes) for leaf, body in drawn}

    def lay_out(items: Sequence[tuple[Leaf, str]]) -> Any:
        context = {"title": leaves.title, "brand": brand, "items": items, "sizes": sizes}
        html = View("print/leaves.html", {**context, "size": common.COMMON}).__html__()
        return common.lay_out(html, brand, STYLES, pdf_forms=leaves.fillable)

    trying = list({body: (leaf, body) for leaf, body in drawn}.values())
    while True:
        document = lay_out(trying)
        runs = engine.pages_of(document, [f"leaf:{n}" for n in range(len(trying))])
        long = [
            (leaf, body)
            for (leaf, body), run in zip(trying, runs, strict=True)
            if len(sizes[body]) > 1 and (len(run) > 1 or common.has_squeezed_table(run[0]))
        ]
        if not long:
            return document if len(trying) == len(drawn) else lay_out(drawn)
        trying = long
        for _, body in long:
            del sizes[body][0]
