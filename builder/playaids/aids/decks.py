"""A game's decks, as cards to print."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace

from playaids.aids import kit
from playaids.aids.cards import Card, Cards, Side
from playaids.packs.model import Deck, DeckCard, Game
from playaids.rules.findings import RuleError, unknown, within
from playaids.templating import View

RANGE = re.compile(r"(\d{1,9})(?:\s*[-–]\s*(\d{1,9}))?")


def decks(game: Game) -> dict[str, Deck]:
    """The decks that the game's rules work out, and those in its data."""
    return {**{deck.id: deck for deck in kit.decks(game).decks(game)}, **game.decks}


def deck_cards(game: Game, deck: Deck) -> Cards:
    return Cards(deck.title, tuple(map(_card, deck.cards)), offset=game.duplex_offset)


def _card(card: DeckCard) -> Card:
    front = Side(View("print/cards/text.html", {"card": card}))
    back = Side(View("print/cards/back.html", {"title": "", "text": card.back}), "back")
    return Card(card.title, front, back if card.back else None, card.count, card.where)


def only(deck: Cards, choices: Iterable[str]) -> Cards:
    """Keep the cards chosen by title, number or range, such as "3, 7-9, Fireball"."""
    chosen = {number for choice in choices for number in _numbers(deck.cards, choice)}
    return replace(deck, cards=tuple(deck.cards[number - 1] for number in sorted(chosen)))


def _numbers(cards: Sequence[Card], choice: str) -> Iterable[int]:
    choice = choice.strip()
    if span := RANGE.fullmatch(choice):
        ends = [within("a card's number", int(end), 1, len(cards)) for end in span.groups(span[1])]
        return range(min(ends), max(ends) + 1)
    titled = [n for n, card in enumerate(cards, 1) if card.title.casefold() == choice.casefold()]
    if titled:
        return titled
    if "," in choice:
        return [number for part in choice.split(",") for number in _numbers(cards, part)]
    raise RuleError(unknown("card", choice, (card.title for card in cards)))
