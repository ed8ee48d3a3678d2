"""How many of the 20^(n+m) rolls of n dice against m end the success test in each way.

Draw a line above one face. The dice over the line decide the test, and those under it only have
to stay there, so a count is a product of a few factors, summed over the lines. A `ByLine` holds a
factor for the lines above faces 1 to 20. Few factors depend on both pools, so they are cached
(the pool limit bounds the caches), and a table of odds costs little more than its largest cell.
"""

from collections.abc import Iterable
from functools import cache
from itertools import accumulate
from math import comb
from operator import add, mul, sub

from playaids.rules.chronica.contest import FACES

ByLine = tuple[int, ...]


def interruptions(dice: int, against: int) -> int:
    """Every die over 1 is tied."""
    return sum(
        _matched(ties, 0)[0] * comb(dice, ties) * comb(against, ties)
        for ties in range(min(dice, against) + 1)
    )


def wins_at(level: int, dice: int, against: int) -> int:
    """The line is above the die that is beaten. Over it are the ties and the dice that count."""
    return sum(
        _dot(map(mul, _matched(ties, level), _topped(against, ties)), _under(dice, ties + level))
        for ties in range(min(dice - level, against) + 1)
    )


def wins(dice: int, against: int) -> int:
    """The sum of `wins_at` over all levels, by a shorter way.

    The line is just below the highest face that the two sides do not show equally often.
    """
    return sum(_dot(_leading(over, against), _under(dice, over)) for over in range(1, dice + 1))


@cache
def _under(dice: int, over: int) -> ByLine:
    """Ways to set `over` of the dice aside, and roll the rest under the line."""
    choices = comb(dice, over)
    return tuple(choices * line ** (dice - over) for line in range(1, FACES + 1))


@cache
def _topped(dice: int, over: int) -> ByLine:
    """As `_under`, with the highest of the rest just under the line. No dice count as a 1."""
    under = _under(dice, over)
    return tuple(map(sub, under, (0, *under)))


@cache
def _fewer(dice: int) -> tuple[ByLine, ...]:
    """Entry k: ways for at most k of the dice to be just over the line, and the rest under it."""
    exactly = (_under(dice, over) for over in range(dice + 1))
    return tuple(accumulate(exactly, lambda one, other: tuple(map(add, one, other))))


@cache
def _matched(ties: int, extra: int) -> ByLine:
    """Ways for `ties` dice to equal the highest of `ties + extra` others, all over the line."""
    dice = ties + extra
    if not dice:
        return (1,) * FACES
    # Lowering the line adds a face. It shows on some extra dice, or on all and on some ties too.
    terms = [(comb(dice, extra - rest), _matched(ties, rest)) for rest in range(extra)]
    terms += [(comb(dice, rest) * comb(ties, rest), _matched(rest, 0)) for rest in range(ties)]
    return tuple(accumulate(_weighted(terms)[:0:-1], initial=0))[::-1]


@cache
def _leading(over: int, against: int) -> ByLine:
    """Ways for `over` dice, all over the line, to pull ahead on the face just over it."""
    terms = []
    for ties in range(min(over - 1, against) + 1):
        rest = against - ties
        behind = _fewer(rest)[min(over - ties - 1, rest)]
        tied = _matched(ties, 0)[1:]
        terms.append((comb(over, ties) * comb(against, ties), map(mul, tied, behind)))
    return _weighted(terms)


def _weighted(terms: Iterable[tuple[int, Iterable[int]]]) -> ByLine:
    weights, factors = zip(*terms, strict=True)
    return tuple(_dot(weights, line) for line in zip(*factors, strict=True))


def _dot(one: Iterable[int], other: Iterable[int]) -> int:
    return sum(map(mul, one, other))
