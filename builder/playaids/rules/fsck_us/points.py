"""Whether some styles' points can pay for the Ratings that went up.

A sheet does not say which style paid for which point, so we look for any way that works. This is
bipartite matching: a point may move an earlier one to another style, to make room.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from playaids.rules.fsck_us.rulebook import Style


@dataclass(frozen=True)
class Excess:
    """Ratings that between them rose by more than all the styles that list them can give."""

    ratings: tuple[str, ...]
    raised: int
    points: int


@dataclass(frozen=True)
class Placing:
    excesses: tuple[Excess, ...]
    unspent: int


def place_points(raised: Mapping[str, int], styles: Sequence[Style]) -> Placing:
    paid: list[tuple[Style, list[str]]] = [(style, []) for style in styles]
    crowds: list[set[str]] = []
    for rating, points in raised.items():
        for _ in range(points):
            if not _place(rating, paid, crowd := set[str]()):
                crowds = [other for other in crowds if not other <= crowd] + [crowd]
                break
    excesses = tuple(
        Excess(
            tuple(rating for rating in raised if rating in crowd),
            sum(raised[rating] for rating in crowd),
            sum(style.points for style in styles if not crowd.isdisjoint(style.ratings)),
        )
        for crowd in crowds
    )
    return Placing(excesses, sum(style.points - len(ratings) for style, ratings in paid))


def _place(rating: str, paid: list[tuple[Style, list[str]]], tried: set[str]) -> bool:
    tried.add(rating)
    payers = [(style, ratings) for style, ratings in paid if rating in style.ratings]
    for style, ratings in payers:
        if len(ratings) < style.points:
            ratings.append(rating)
            return True
    for _, ratings in payers:
        for position, other in enumerate(ratings):
            if other not in tried and _place(other, paid, tried):
                ratings[position] = rating
                return True
    return False
