"""The rules as a book, a fold-and-staple booklet, or a PDF for a phone."""

from collections.abc import Iterator, Sequence
from io import BytesIO

from pikepdf import Name, Pdf, Rectangle

from playaids.aids.documents import Book, Brand, Paper, Printed
from playaids.aids.links import bound
from playaids.pdf import paper as common
from playaids.pdf.files import PAPERS, save
from playaids.templating import View

SIZES = {
    "book": common.COMMON,
    "booklet": (common.COMMON[1] / 2, common.COMMON[0]),
    "phone": (306, 612),
}


def print_book(book: Book, brand: Brand, papers: Sequence[Paper]) -> list[Printed]:
    from playaids.pdf import engine

    context = {
        "book": book,
        "brand": brand,
        "size": SIZES[book.form],
        "chapters": bound(book.chapters),
    }
    document = common.lay_out(
        View("print/book.html", context).__html__(), brand, ["print/book.css"]
    )
    data = engine.write(document, pdf_tags=book.form != "booklet")
    if book.form == "phone":
        return [Printed(None, save(Pdf.open(BytesIO(data)), book.title))]
    if book.form == "booklet":
        return [Printed(paper, _booklet(data, paper, book.title)) for paper in papers]
    return [Printed(paper, save(common.on_paper(data, paper), book.title)) for paper in papers]


def spreads(pages: int) -> Iterator[tuple[int, int]]:
    """Left and right page numbers for each side of the paper. Those past the end are blank."""
    last = -(-pages // 4) * 4
    for outer in range(1, last // 2, 2):
        yield last + 1 - outer, outer
        yield outer + 1, last - outer


def _booklet(data: bytes, paper: Paper, title: str) -> bytes:
    height, width = PAPERS[paper]
    with Pdf.open(BytesIO(data)) as source, Pdf.new() as pdf:
        pages = list(source.pages)
        for spread in spreads(len(pages)):
            side = pdf.add_blank_page(page_size=(width, height))
            for left, number in zip((0, width / 2), spread, strict=True):
                if number <= len(pages):
                    half = Rectangle(left, 0, left + width / 2, height)
                    form = pdf.copy_foreign(pages[number - 1].as_form_xobject())
                    name = side.add_resource(form, Name.XObject, Name(f"/Page{number}"))
                    side.contents_add(
                        side.calc_form_xobject_placement(form, name, half, allow_expand=False)
                    )
        return save(pdf, title, "DuplexFlipShortEdge")
