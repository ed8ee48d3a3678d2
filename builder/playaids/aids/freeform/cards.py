"""The card of an NPC made from a recipe."""

from collections.abc import Iterator

from playaids.aids.cards import Piece
from playaids.packs.model import Deck, Game
from playaids.rules.freeform.character import Character

ACROSS = 3


def decks(game: Game) -> list[Deck]:
    return []


def npc_rows(game: Game, character: Character) -> Iterator[list[Piece]]:
    yield [("role", character.role), ("aside", character.pronouns)]
    yield [("hook", character.hook)]
    numbers = list(character.numbers.items())
    for start in range(0, len(numbers), ACROSS):
        yield [("label", label) for label, _ in numbers[start : start + ACROSS]]
        yield [("score", number) for _, number in numbers[start : start + ACROSS]]
    for label, text in character.details.items():
        yield [("heading", label)]
        yield [("detail", text)]
