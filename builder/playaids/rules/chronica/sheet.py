"""A character's numbers, added up for play."""

from collections.abc import Iterable
from dataclasses import dataclass

from playaids.rules.chronica.character import Character, Phase
from playaids.rules.chronica.rulebook import Attribute, Gear, Rulebook, Skill, Track
from playaids.rules.names import Index, key

READY_POOLS = 5


@dataclass(frozen=True)
class ReadyPool:
    """A skill, with its usual attribute and its best gear. Either of those may be blank."""

    label: str
    total: int
    attribute: str
    attribute_dice: int
    skill: str
    skill_dice: int
    gear: str
    gear_dice: int


@dataclass(frozen=True)
class Sheet:
    attributes: dict[str, int]
    """Every attribute, after training."""
    skills: dict[str, int]
    """Best first, as is the gear."""
    gear: dict[str, int]
    hardening: dict[str, int]
    """Every track."""
    pools: tuple[ReadyPool, ...]
    """The few best."""


def sheet(book: Rulebook, character: Character) -> Sheet:
    attributes = trained_attributes(book, character)
    levels = [pair for phase in character.phases for pair in phase_levels(phase)]
    skills = best_first(tally([*levels, *character.other_skills.items()], book.find.skill))
    gear = best_first(tally(character.gear.items(), book.find.gear))
    hardening = tally(character.hardening.items(), book.find.track)
    return Sheet(
        attributes,
        skills,
        gear,
        {track.name: hardening.get(track.name, 0) for track in book.hardening},
        _ready_pools(book, Index(character.goes_with.items()), attributes, skills, gear),
    )


def trained_attributes(book: Rulebook, character: Character) -> dict[str, int]:
    training = [(name, 1) for phase in character.phases for name in phase.training]
    ratings = tally([*character.attributes.items(), *training], book.find.attribute)
    return {attribute.name: ratings.get(attribute.name, 0) for attribute in book.attributes}


def phase_levels(phase: Phase) -> list[tuple[str, int]]:
    """All that a phase teaches. Ruling 9: a hobby is one level."""
    return [*phase.skills.items(), *([(phase.hobby, 1)] if phase.hobby else [])]


def tally(
    levels: Iterable[tuple[str, int]],
    listed: Index[Attribute] | Index[Skill] | Index[Gear] | Index[Track],
) -> dict[str, int]:
    """Add up levels by name, spelt as the list has it or else as it was first typed."""
    own: dict[str, str] = {}
    totals: dict[str, int] = {}
    for typed, level in levels:
        row = listed.get(typed)
        name = row.name if row else own.setdefault(key(typed), typed)
        totals[name] = totals.get(name, 0) + level
    return totals


def best_first(levels: dict[str, int]) -> dict[str, int]:
    return {name: n for name, n in sorted(levels.items(), key=lambda pair: -pair[1]) if n > 0}


def _ready_pools(
    book: Rulebook,
    goes_with: Index[str],
    attributes: dict[str, int],
    skills: dict[str, int],
    gear: dict[str, int],
) -> tuple[ReadyPool, ...]:
    find = book.find
    gear_for = Index((goes_with.get(item) or find.skill_of.get(item) or "", item) for item in gear)
    pools = []
    for skill, level in skills.items():
        chosen = find.attribute.get(goes_with.get(skill) or "")
        attribute = chosen.name if chosen else find.attribute_of.get(skill, "")
        item = gear_for.get(skill) or ""
        rating, dice = attributes.get(attribute, 0), gear.get(item, 0)
        pools.append((rating + level + dice, attribute, rating, skill, level, item, dice))
    pools.sort(key=lambda pool: -pool[0])
    return tuple(
        ReadyPool(" + ".join(filter(None, (pool[1], pool[3], pool[5]))), *pool)
        for pool in pools[:READY_POOLS]
    )
