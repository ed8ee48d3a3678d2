"""Dice expressions, such as 2d6+8, d20, 4d6kh3, d%, d66, 4dF and (2d6+6)*5."""

import operator
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache

from playaids.rules.findings import RuleError, within
from playaids.rules.rng import Rng

MAX_LENGTH = 100
MAX_DICE = 1_000
MAX_SIDES = 1_000_000
MAX_TOTAL = 10**15  # JavaScript counts exactly up to 9e15.

_TOKEN = re.compile(r"(\d*)d(\d+|%|f)(?:(k[hl]?|d[hl])(\d*))?|\d+|\S", re.ASCII)
_SPELLINGS = str.maketrans("x×−–\xa0", "**-- ")
_OPERATORS: dict[str, Callable[[int, int], int]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
}
_SPECIAL_FACES: dict[str, Sequence[int]] = {
    "%": range(1, 101),
    "f": range(-1, 2),
    "66": tuple(10 * tens + units for tens in range(1, 7) for units in range(1, 7)),
}


@dataclass(frozen=True)
class Dice:
    """`count` dice of one kind, of which the `keep` highest or lowest are added up."""

    label: str
    count: int
    faces: Sequence[int]
    keep: int
    highest: bool = True


@dataclass(frozen=True)
class Operation:
    left: "Expression"
    symbol: str
    right: "Expression"


Expression = int | Dice | Operation


@dataclass(frozen=True)
class Throw:
    """What one group of dice showed, in the order rolled."""

    label: str
    values: tuple[int, ...]
    kept: tuple[bool, ...]


@dataclass(frozen=True)
class Roll:
    expression: str
    total: int
    throws: tuple[Throw, ...]
    working: str
    """The sum with its dice in place, and dropped ones in brackets: "[5, (1), 3] + 8"."""


def roll(text: str, rng: Rng) -> Roll:
    throws: list[Throw] = []
    total, working = _evaluate(parse(text), rng, throws)
    return Roll(text.strip(), total, tuple(throws), working)


@lru_cache(maxsize=256)
def parse(text: str) -> Expression:
    """Raises RuleError for text that is no expression, or is past a limit."""
    within("the length of a dice expression", len(text), 0, MAX_LENGTH)
    tokens = list(_TOKEN.finditer(text.lower().translate(_SPELLINGS)))
    dice = sum(int(token[1] or 1) for token in tokens if token[2])
    within("the number of dice", dice, 0, MAX_DICE)
    tokens.reverse()
    try:
        expression = _sum(tokens)
        if tokens:
            raise SyntaxError
    except SyntaxError:
        raise RuleError(
            f'"{text}" is not a dice expression. Try 2d6+8, d20, 4d6kh3, d% or 3d6*10.'
        ) from None
    within("a total", max(map(abs, bounds(expression))), 0, MAX_TOTAL)
    return expression


def bounds(expression: Expression) -> tuple[int, int]:
    """The lowest and the highest total."""
    if isinstance(expression, int):
        return expression, expression
    if isinstance(expression, Dice):
        return expression.keep * expression.faces[0], expression.keep * expression.faces[-1]
    left, right = bounds(expression.left), bounds(expression.right)
    corners = [_OPERATORS[expression.symbol](a, b) for a in left for b in right]
    return min(corners), max(corners)


def totals(expression: Expression) -> Sequence[int]:
    """The totals that can come up, in order: a d66 skips from 16 to 21, and 2d6*10 goes by tens."""
    if isinstance(expression, Operation):
        left, right = totals(expression.left), totals(expression.right)
        within("the number of ways that a table's dice combine", len(left) * len(right), 1, 10**5)
        return sorted({_OPERATORS[expression.symbol](a, b) for a in left for b in right})
    if isinstance(expression, Dice) and expression.keep == 1:
        return expression.faces
    low, high = bounds(expression)
    return range(low, high + 1)


def _sum(tokens: list[re.Match[str]]) -> Expression:
    expression = _product(tokens)
    while symbol := _take(tokens, "+", "-"):
        expression = Operation(expression, symbol, _product(tokens))
    return expression


def _product(tokens: list[re.Match[str]]) -> Expression:
    expression = _factor(tokens)
    while _take(tokens, "*"):
        expression = Operation(expression, "*", _factor(tokens))
    return expression


def _factor(tokens: list[re.Match[str]]) -> Expression:
    if _take(tokens, "("):
        expression = _sum(tokens)
        if _take(tokens, ")"):
            return expression
    elif tokens and tokens[-1][2]:
        return _dice(tokens.pop())
    elif tokens and tokens[-1][0].isdecimal():
        return int(tokens.pop()[0])
    raise SyntaxError


def _take(tokens: list[re.Match[str]], *symbols: str) -> str:
    return tokens.pop()[0] if tokens and tokens[-1][0] in symbols else ""


def _dice(token: re.Match[str]) -> Dice:
    count = within("the number of dice", int(token[1] or 1), 1, MAX_DICE)
    sides, choice, chosen = token[2], token[3] or "", int(token[4] or 1)
    faces = _SPECIAL_FACES.get(sides) or range(
        1, within("the sides of a die", int(sides), 1, MAX_SIDES) + 1
    )
    keep = {"": count, "k": chosen, "d": count - chosen}[choice[:1]]
    within("the number of dice kept", keep, 1, count)
    return Dice(token[0], count, faces, keep, highest=choice not in ("kl", "dh"))


def _evaluate(expression: Expression, rng: Rng, throws: list[Throw]) -> tuple[int, str]:
    if isinstance(expression, int):
        return expression, str(expression)
    if isinstance(expression, Dice):
        throws.append(throw := _throw(expression, rng))
        dice = list(zip(throw.values, throw.kept, strict=True))
        shown = ", ".join(str(value) if kept else f"({value})" for value, kept in dice)
        return sum(value for value, kept in dice if kept), f"[{shown}]"
    left, first = _evaluate(expression.left, rng, throws)
    right, second = _evaluate(expression.right, rng, throws)
    if expression.symbol == "*":
        first = _bracketed(expression.left, first)
    if expression.symbol != "+":
        second = _bracketed(expression.right, second)
    symbol = expression.symbol.replace("*", "×")
    return _OPERATORS[expression.symbol](left, right), f"{first} {symbol} {second}"


def _bracketed(expression: Expression, working: str) -> str:
    is_sum = isinstance(expression, Operation) and expression.symbol != "*"
    return f"({working})" if is_sum else working


def _throw(dice: Dice, rng: Rng) -> Throw:
    values = tuple(rng.pick(dice.faces) for _ in range(dice.count))
    best = set(sorted(range(dice.count), key=values.__getitem__, reverse=dice.highest)[: dice.keep])
    return Throw(dice.label, values, tuple(place in best for place in range(dice.count)))
