"""Any document, as a PDF for each paper."""

from collections.abc import Sequence

from playaids.aids.cards import Cards
from playaids.aids.documents import Book, Brand, Document, Leaves, Paper, Printed
from playaids.pdf.books import print_book
from playaids.pdf.cards.deck import print_cards
from playaids.pdf.leaves import print_leaves
from playaids.pdf.workers import Map


def print_document(
    document: Document, brand: Brand, papers: Sequence[Paper] = ("letter",), share: Map = map
) -> list[Printed]:
    """`share` spreads the layout of many cards or leaves over workers."""
    match document:
        case Book():
            return print_book(document, brand, papers)
        case Leaves():
            return print_leaves(document, brand, papers, share)
        case Cards():
            return print_cards(document, brand, papers, share)
