"""Everything that a game puts on the site and on the Print page."""

from collections.abc import Iterator

from playaids.aids import characters, kit
from playaids.aids.calibration import calibration
from playaids.aids.cards import ADVICE
from playaids.aids.chapters import chapters, tables
from playaids.aids.decks import deck_cards, decks
from playaids.aids.documents import Aid, Book, Leaves
from playaids.aids.handouts import handouts
from playaids.aids.shelf import Shelf
from playaids.packs.model import Game

NPCS = 24
PREGENS = 6


def shelf_of(game: Game, seed: str) -> Shelf:
    """What the site shows of a game, before anything is printed."""
    npcs = characters.batch(game, NPCS, seed) if game.rulebook else []
    shown = [*tables(game).values()], [*decks(game).values()]
    return Shelf(game, chapters(game), *shown, npcs, seed, downloads=())


def catalogue(shelf: Shelf) -> list[Aid]:
    game = shelf.game
    aids = [
        *_books(shelf),
        *_handouts(shelf),
        *_characters(shelf),
        *kit.sheets(game).aids(game, shelf.seed),
        *_decks(shelf),
    ]
    sections = ("Rules", "For players", "For the GM", "Cards")
    return sorted(aids, key=lambda aid: sections.index(aid.section))


def _books(shelf: Shelf) -> Iterator[Aid]:
    game = shelf.game
    pages = tuple(page for page in shelf.chapters if not page.handout)
    if not pages:
        return
    advice = "Two-sided, flip on the long edge. On a screen, its contents and links work."
    yield Aid("rules", "Rule book", "Rules", advice, Book(game.title, game.tagline, pages))
    advice = "Two-sided, flip on the short edge. Fold the stack in half, and staple the fold."
    booklet = Book(game.title, game.tagline, pages, "booklet")
    yield Aid("booklet", "Booklet", "Rules", advice, booklet)
    advice = "Not for paper: save it to your phone, where it reads without zooming."
    phone = Book(game.title, game.tagline, pages, "phone")
    yield Aid("phone", "Rules for a phone", "Rules", advice, phone)


def _handouts(shelf: Shelf) -> Iterator[Aid]:
    title = shelf.game.title
    if leaves := handouts(shelf.chapters, "reference"):
        document = Leaves(f"{title}: player’s reference", leaves)
        yield Aid(
            "reference", "Player’s reference", "For players", "One for each player.", document
        )
    if leaves := handouts(shelf.chapters, "screen"):
        advice = "Landscape, one-sided. Slide the panels into a screen, or tape them to card."
        yield Aid(
            "screen", "GM screen", "For the GM", advice, Leaves(f"{title}: GM screen", leaves)
        )


def _characters(shelf: Shelf) -> Iterator[Aid]:
    game, npcs = shelf.game, shelf.characters
    if not npcs:
        return
    advice = "One-sided: a page for each player, ready to play."
    pregens = characters.sheets(game, npcs[:PREGENS])
    yield Aid("pregens", "Pregen sheets", "For players", advice, pregens)
    advice = f"One-sided. The same characters, in {characters.LARGE_PRINT} pt type."
    large = characters.sheets(game, npcs[:PREGENS], large=True)
    yield Aid("pregens-large", "Pregen sheets, large print", "For players", advice, large)
    advice = "Two-sided, on one sheet. Keep it behind the screen."
    yield Aid("roster", "NPC roster", "For the GM", advice, characters.roster(game, npcs))
    advice = f"{ADVICE['duplex']} The backs are safe to show players."
    yield Aid("npcs", "NPC cards", "Cards", advice, characters.npc_cards(game, npcs))


def _decks(shelf: Shelf) -> Iterator[Aid]:
    game = shelf.game
    printable = [deck for deck in shelf.decks if any(card.count for card in deck.cards)]
    for deck in printable:
        advice = ADVICE["duplex" if any(card.back for card in deck.cards) else "sheet"]
        yield Aid(f"cards-{deck.id}", deck.title, "Cards", advice, deck_cards(game, deck))
    if printable or shelf.characters:
        advice = (
            "Plain paper, two-sided, flip on the long edge. Print it before you use card stock."
        )
        yield Aid("calibration", "Printer test", "Cards", advice, calibration(game.duplex_offset))
