"""Chronica's cards: NPCs, and a deck of quick opposition."""

from collections.abc import Iterator

from playaids.aids.cards import Piece
from playaids.packs.model import Deck, DeckCard, Game
from playaids.rules.chronica.character import Character
from playaids.rules.chronica.opposition import oppose
from playaids.rules.chronica.rulebook import Difficulty, Rulebook
from playaids.rules.chronica.sheet import sheet
from playaids.templating import View

OPPOSITION_CARDS = 27
POOLS_ON_A_CARD = 4
PASSIONS_ON_A_CARD = 2


def decks(game: Game) -> list[Deck]:
    book: Rulebook = game.rulebook
    foes = [oppose(book, "deck", index, None, None) for index in range(OPPOSITION_CARDS)]
    rated = sorted(
        ((book.difficulty(foe.difficulty), foe) for foe in foes), key=lambda p: p[0].dice
    )
    cards = tuple(_opposition_card(book, difficulty, foe) for difficulty, foe in rated)
    return [Deck("opposition", "Quick opposition", cards)]


def _opposition_card(book: Rulebook, difficulty: Difficulty, foe: Character) -> DeckCard:
    totals = sheet(book, foe)
    context = {"foe": foe, "sheet": totals, "attributes": book.attributes}
    return DeckCard(
        foe.occupation,
        subtitle=foe.hook,
        stats=((difficulty.name, f"{difficulty.dice} dice"),),
        text=View("chronica/opposition-card.html", context).__html__(),
        back=View("print/cards/back.html", {"title": difficulty.name, "text": ""}).__html__(),
    )


def npc_rows(game: Game, character: Character) -> Iterator[list[Piece]]:
    book: Rulebook = game.rulebook
    totals = sheet(book, character)
    yield [("role", character.occupation), ("aside", character.pronouns)]
    yield [("hook", character.hook)]
    short = {row.name: row.short or row.name[:3].upper() for row in book.attributes}
    yield [("label", name) for name in short.values()]
    yield [("score", rating) for rating in totals.attributes.values()]
    yield [("heading", "Ready pools")]
    for pool in totals.pools[:POOLS_ON_A_CARD]:
        parts = (
            ("word part", f"+ {part}") for part in (short.get(pool.attribute), pool.gear) if part
        )
        yield [("pool", pool.total), ("word skill", pool.skill), *parts]
    if passions := list(character.passions.items())[:PASSIONS_ON_A_CARD]:
        yield [("heading", "Passions")]
        for name, dice in passions:
            yield [("dice", dice), ("phrase", name)]
    if contacts := [phase.contact for phase in character.phases if phase.contact]:
        name, _, who = contacts[-1].partition(", ")
        yield [("heading", "Contact")]
        yield [*(("word contact", word) for word in name.split()), ("phrase", who)]
