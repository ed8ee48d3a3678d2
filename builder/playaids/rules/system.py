"""The one interface behind which a game's mechanics sit."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from importlib import import_module
from typing import Any, Generic, TypeVar

from playaids.rules.findings import Finding

MECHANICS = ("chronica", "fsck_us", "freeform")
MAX_BATCH = 50_000

Book = TypeVar("Book")
Character = TypeVar("Character")


@dataclass(frozen=True)
class Wishes:
    """What the user fixes about a generated character. The rest is rolled."""

    method: str | None = None
    name: str | None = None
    type: str | None = None
    packs: tuple[str, ...] = ()
    difficulty: str | None = None


@dataclass(frozen=True)
class System(Generic[Book, Character]):
    rulebook: type[Book]
    """A frozen dataclass. Each field holds the rows of the game's table of that name."""

    character: type[Character]
    """A frozen dataclass with `name`, `pronouns` and `hook`: the character file's format."""

    check_rulebook: Callable[[Book], Iterable[Finding]]
    """Faults across the tables. A finding's path is (field, row number, column, ...)."""

    generate: Callable[[Book, str, int, Wishes], Character]
    """Character number k of a seed. Raises RuleError for a wish that cannot be met."""

    check: Callable[[Book, Character], Iterable[Finding]]
    """Every breach of the rules, and any advice."""

    derived: Callable[[Book, Character], Mapping[str, Any]]
    """Worked-out values, which an export adds and a reader of that export works out afresh."""

    summary: Callable[[Book, Character], Mapping[str, str]]
    """A few short columns that sum a character up, for a roster or a terminal."""

    strengths: Callable[[Book, Character], Mapping[str, Mapping[str, int | None]]]
    """What a character can do, by heading, with its number if it has one: a party's matrix."""

    needs: tuple[str, ...] = ()
    """The headings of `strengths` that a party must cover."""


def system(mechanics: str) -> System[Any, Any]:
    """Import a game's mechanics only when they are wanted."""
    found: System[Any, Any] = import_module(f"playaids.rules.{mechanics}.system").SYSTEM
    return found
