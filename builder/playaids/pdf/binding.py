"""Bind separately laid-out parts into one PDF, keeping their tags, bookmarks and links."""

from collections.abc import Sequence
from io import BytesIO
from urllib.parse import unquote

from pikepdf import Dictionary, NameTree, Object, Page, Pdf

from playaids.aids.links import INSIDE
from playaids.pdf.files import save


def bind(parts: Sequence[bytes], title: str) -> bytes:
    opened = (Pdf.open(BytesIO(part)) for part in parts)  # One at a time, to spare memory.
    book = next(opened)
    targets = NameTree(book.Root.Names.Dests) if "/Names" in book.Root else NameTree.new(book)
    for part in opened:
        start = len(book.pages)
        for page in part.pages:
            book.pages.append(Page(book.copy_foreign(page.obj)))
        for name, target in NameTree(part.Root.Names.Dests).items():
            targets[name] = book.copy_foreign(part.make_indirect(target))
        _add_bookmarks(book, book.copy_foreign(part.Root.Outlines))
        if "/StructTreeRoot" in part.Root:
            _add_tags(book, book.copy_foreign(part.Root.StructTreeRoot), start)
    book.Root.Names = Dictionary(Dests=targets.obj)
    for page in book.pages:
        for link in page.get("/Annots", ()):
            _point_inside(link)
    return save(book, title)


def _add_bookmarks(book: Pdf, added: Object) -> None:
    outline = book.Root.Outlines
    outline.Last.Next, added.First.Prev = added.First, outline.Last
    while "/Next" in outline.Last:
        outline.Last = outline.Last.Next
        outline.Last.Parent = outline
    outline.Count += added.Count


def _add_tags(book: Pdf, added: Object, first_page: int) -> None:
    """Pages and links find their tags by number, so the added ones are numbered after the rest."""
    root = book.Root.StructTreeRoot
    for element in added.K[0].K:
        element.P = root.K[0]
        root.K[0].K.append(element)
    shift = len(root.ParentTree.Nums) // 2
    for place, entry in enumerate(added.ParentTree.Nums):
        root.ParentTree.Nums.append(entry if place % 2 else entry + shift)
    for page in book.pages[first_page:]:
        page.StructParents += shift
        for link in page.get("/Annots", ()):
            link.StructParent += shift


def _point_inside(link: Object) -> None:
    address = str(link.A.URI) if "/A" in link else ""
    if address.startswith(INSIDE):
        link.Dest = unquote(address.removeprefix(INSIDE))
        del link.A
