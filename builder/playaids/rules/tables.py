"""Random tables: roll, and read off a row."""

from dataclasses import dataclass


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
