"""A party in which each seat has a niche: something at which it beats all the others."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from playaids.rules.system import System, Wishes

CANDIDATES = 100
PLACES = 16
"""More than a table's seats and spares, so that no two places share a candidate."""

Talent = tuple[str, str]
"""A heading of `System.strengths`, and a name under it."""


@dataclass(frozen=True)
class Member:
    character: Any
    niche: Talent | None
    ratings: Mapping[Talent, int]
    traits: set[str]
    """The words of the character's role, such as a type or a career."""


@dataclass(frozen=True)
class Party:
    """Each place depends only on the seed and the places before it, never on the GM's changes."""

    system: System[Any, Any]
    rulebook: object
    seed: str

    def members(self, count: int) -> list[Member]:
        chosen: list[Member] = []
        for place in range(count):
            chosen.append(self.best(place, chosen))
        return chosen

    def best(
        self, place: int, others: Sequence[Member], reroll: int = 0, niche: Talent | None = None
    ) -> Member:
        """The candidate who best completes `others`; for a reroll, in the same niche if it can."""
        first = (reroll * PLACES + place) * CANDIDATES
        candidates = (
            self.member(
                self.system.generate(self.rulebook, self.seed, index, Wishes()), place, others
            )
            for index in range(first, first + CANDIDATES)
        )
        return max(candidates, key=lambda member: self._fit(member, others, niche))

    def member(self, character: Any, place: int, others: Sequence[Member]) -> Member:
        ratings = {
            (heading, name): number or 0
            for heading, names in self.system.strengths(self.rulebook, character).items()
            for name, number in names.items()
        }
        needs = self.system.needs
        heading = needs[place % len(needs)] if needs else next(iter(ratings), ("",))[0]
        taken = {other.niche for other in others}
        leads = [
            talent
            for talent, number in ratings.items()
            if talent not in taken
            and all(number > other.ratings.get(talent, -1) for other in others)
        ]
        niche = max(leads, key=lambda talent: (talent[0] == heading, ratings[talent]), default=None)
        role = self.system.summary(self.rulebook, character).get("Role", "")
        return Member(character, niche, ratings, set(re.findall(r"\w+", role)))

    def _fit(
        self, member: Member, others: Sequence[Member], niche: Talent | None
    ) -> tuple[int, ...]:
        """Higher is better, and the earlier parts matter more."""
        outdone = sum(
            member.ratings.get(other.niche, -1) >= other.ratings[other.niche]
            for other in others
            if other.niche
        )
        covered = {heading for each in (member, *others) for heading, _ in each.ratings}
        names = {word for other in others for word in other.character.name.split()}
        hooks = {other.character.hook for other in others}
        shared = sum(talent in other.ratings for other in others for talent in member.ratings)
        alike = sum(len(member.traits & other.traits) for other in others)
        return (
            member.niche is not None,
            -outdone,
            len(covered.intersection(self.system.needs)),
            member.niche == niche,
            names.isdisjoint(member.character.name.split()) and member.character.hook not in hooks,
            -alike,
            (member.ratings[member.niche] if member.niche else 0) - shared,
        )
