"""Names, pronouns and hooks for generated characters."""

from dataclasses import dataclass
from functools import lru_cache

from playaids.rules.findings import RuleError
from playaids.rules.rng import Rng


@dataclass(frozen=True)
class GivenName:
    name: str
    pronouns: str = "they/them"


@dataclass(frozen=True)
class People:
    """The tables that a game draws its people from. A game's rulebook extends this."""

    given_names: tuple[GivenName, ...]
    surnames: tuple[str, ...]
    hooks: tuple[str, ...]


@dataclass(frozen=True)
class Person:
    name: str
    pronouns: str
    hook: str


def person(people: People, seed: str, index: int) -> Person:
    """Person number `index` of a seed. No two share a name.

    Each list is shuffled once and dealt in turn, so a small batch repeats no given name, surname
    or hook. After every pass through the shorter name list, the pairing shifts by one.
    """
    givens, surnames = len(people.given_names), len(people.surnames)
    if not people.hooks or index >= givens * surnames:
        raise RuleError(
            f"this game's lists make only {givens * surnames if people.hooks else 0:,} different "
            "people. Add rows to its given-names, surnames and hooks tables."
        )
    lap, short = divmod(index, min(givens, surnames))
    long = (short + lap) % max(givens, surnames)
    first, last = (short, long) if givens <= surnames else (long, short)
    given = people.given_names[_shuffled(seed, "given", givens)[first]]
    surname = people.surnames[_shuffled(seed, "surname", surnames)[last]]
    hook = people.hooks[_shuffled(seed, "hook", len(people.hooks))[index % len(people.hooks)]]
    return Person(f"{given.name} {surname}", given.pronouns, hook)


@lru_cache(maxsize=16)
def _shuffled(seed: str, purpose: str, size: int) -> list[int]:
    return Rng(seed, purpose).sample(range(size), size)
