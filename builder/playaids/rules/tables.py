"""Random tables: roll, and read off a row."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from playaids.rules import dice
from playaids.rules.findings import Finding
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
    """In rising order, with one for every total."""


def roll(table: RandomTable, rng: Rng) -> tuple[dice.Roll, Entry]:
    rolled = dice.roll(table.dice, rng)
    place = bisect_left(table.entries, rolled.total, key=lambda entry: entry.high)
    return rolled, table.entries[place]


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
    return dice.totals(dice.parse(expression))


def check(table: RandomTable) -> Iterator[Finding]:
    """Each total must have one row. Rows beyond the dice are for rolls with a modifier."""
    possible = totals(table.dice)
    rows = sorted(enumerate(table.entries), key=lambda row: row[1].low)
    covered = min(possible[0], rows[0][1].low) - 1
    past_the_end = Entry(top := max(possible[-1], *(row.high for _, row in rows)) + 1, top, "")
    for number, entry in [*rows, (rows[-1][0], past_the_end)]:
        following = bisect_right(possible, covered)
        if entry.low <= covered:
            yield Finding((number,), f"a roll of {entry.low} already has a row.")
        elif following < len(possible) and (missed := possible[following]) < entry.low:
            yield Finding((number,), f"{table.dice} can roll {missed}, which has no row.")
        covered = max(covered, entry.high)
