"""Random tables: roll, and read off a row."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from playaids.rules import dice
from playaids.rules.findings import Finding, RuleError
from playaids.rules.rng import Rng

_NUMBER = r"(-?\d{1,15})"
_RANGE = re.compile(rf"{_NUMBER}(?:(?:-|to|\.\.){_NUMBER})?")
_OR_MORE = re.compile(rf"{_NUMBER}(?:\+|or(?:more|higher|above))|(?:>=|≥){_NUMBER}")
_OR_LESS = re.compile(rf"{_NUMBER}(?:-|or(?:less|lower|below))|(?:<=|≤){_NUMBER}")
_DASHES = str.maketrans("–—−", "---")


@dataclass(frozen=True)
class Entry:
    low: int
    high: int
    text: str


@dataclass(frozen=True)
class RandomTable:
    id: str
    title: str
    dice: str
    entries: tuple[Entry, ...]


def roll(table: RandomTable, rng: Rng) -> tuple[dice.Roll, Entry]:
    rolled = dice.roll(table.dice, rng)
    for entry in table.entries:
        if entry.low <= rolled.total <= entry.high:
            return rolled, entry
    raise RuleError(f"{table.title} has no row for {rolled.total}.")


def pick(table: RandomTable, count: int, rng: Rng) -> list[str]:
    """`count` different results, each as likely as the table's dice make it."""
    picked: dict[str, None] = {}
    for _ in range(20 * count):  # Rare rows could keep us rolling, so the rest are drawn evenly.
        picked[roll(table, rng)[1].text] = None
        if len(picked) == count:
            return list(picked)
    others = [text for text in results(table) if text not in picked]
    return [*picked, *rng.sample(others, count - len(picked))]


def results(table: RandomTable) -> list[str]:
    return list(dict.fromkeys(entry.text for entry in table.entries))


def span(text: str, expression: str) -> tuple[int, int] | None:
    """The totals that a row's first cell stands for: "7", "2-5", "96-00", "10+" or "6 or less"."""
    lowest, highest = dice.bounds(dice.parse(expression))
    text = "".join(text.lower().translate(_DASHES).split())
    if found := _RANGE.fullmatch(text):
        ends = found[1], found[2] or found[1]
        low, high = (100 if end == "00" and lowest > 0 else int(end) for end in ends)
        return (low, high) if low <= high else None
    if found := _OR_MORE.fullmatch(text):
        return (low := int(found[1] or found[2])), max(low, highest)
    if found := _OR_LESS.fullmatch(text):
        return min(high := int(found[1] or found[2]), lowest), high
    return None


def totals(expression: str) -> Sequence[int]:
    """What a table's dice can come to, in order."""
    parsed = dice.parse(expression)
    if isinstance(parsed, dice.Dice) and parsed.keep == 1:
        return parsed.faces  # A d66 skips from 16 to 21.
    low, high = dice.bounds(parsed)
    return range(low, high + 1)


def check(table: RandomTable) -> Iterator[Finding]:
    """Each total must have one row. Rows beyond the dice are for rolls with a modifier."""
    possible = totals(table.dice)
    covered = min(possible[0], *(entry.low for entry in table.entries)) - 1
    rows = sorted(enumerate(table.entries), key=lambda row: row[1].low)
    for number, entry in rows:
        if entry.low <= covered:
            yield Finding((number,), f"a roll of {entry.low} already has a row.")
        yield from _gap(table, number, max(covered + 1, possible[0]), entry.low)
        covered = max(covered, entry.high)
    yield from _gap(table, rows[-1][0], max(covered + 1, possible[0]), possible[-1] + 1)


def _gap(table: RandomTable, row: int, start: int, stop: int) -> Iterator[Finding]:
    possible = totals(table.dice)
    missed = (total for total in range(start, min(stop, possible[-1] + 1)) if total in possible)
    if (total := next(missed, None)) is not None:
        yield Finding((row,), f"{table.dice} can roll {total}, which has no row.")
