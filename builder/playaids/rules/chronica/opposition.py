"""Quick opposition: a person or creature whose best pool is a difficulty's dice.

The rules build such a pool as they do a player's, from levels that the GM estimates.
"""

from playaids.rules.chronica.character import Character
from playaids.rules.chronica.rulebook import ATTRIBUTES, TOP_ATTRIBUTE, Difficulty, Foe, Rulebook
from playaids.rules.chronica.sheet import tally
from playaids.rules.people import Person, dealt, person
from playaids.rules.rng import Rng


def oppose(
    book: Rulebook, seed: str, index: int, difficulty: str | None = None, name: str | None = None
) -> Character:
    """With no difficulty chosen, a batch takes each in turn."""
    if difficulty:
        turn, level = index, book.difficulty(difficulty)
    else:
        turn, place = divmod(index, len(book.difficulties))
        level = book.difficulties[place]
    rng = Rng(seed, "opposition", index)
    foe = dealt(_foes(book, level), seed, level.name, turn)
    who = person(book, seed, index, name)
    if foe in book.creatures:
        who = Person(name or f"{foe.name} #{index + 1}", "it/its", "")
    skills = book.find.skills(foe.skills)
    gear = level.dice // 5 if foe.gear else 0
    attributes = _attributes(book, rng, foe, level.dice, gear)
    return Character(
        who.name,
        who.pronouns,
        foe.hook or who.hook,
        role=foe.name,
        difficulty=level.name,
        attributes=attributes,
        other_skills={
            skill: max(1, dice - attributes[book.find.attribute_of[skill]])
            for skill, dice in zip(skills, _dice(level.dice, gear, len(skills)), strict=True)
        },
        gear={foe.gear: gear} if gear else {},
        goes_with={foe.gear: skills[0]} if gear else {},
    )


def _foes(book: Rulebook, level: Difficulty) -> list[Foe]:
    """Those made for this difficulty. Any will do for one that house rules have added."""
    foes = [*book.opposition, *book.creatures]
    return [foe for foe in foes if book.difficulty(foe.difficulty) is level] or foes


def _attributes(book: Rulebook, rng: Rng, foe: Foe, dice: int, gear: int) -> dict[str, int]:
    """About average, but higher where a skill calls on one, and leaving that skill a level."""
    average = book.budget(ATTRIBUTES) // sum(row.cost for row in book.attributes)
    used = [book.find.attribute_of[skill] for skill in book.find.skills(foe.skills)]
    given = tally(foe.attributes.items(), book.find.attribute)
    ratings = {}
    for row in book.attributes:
        if row.name in used:
            rolled = dice // 4 + rng.die(2) + 1
        else:
            rolled = max(1, average + dice // 15 + rng.below(3) - 1) if row.lowest else 0
        rating = given.get(row.name, min(rolled, book.limit(TOP_ATTRIBUTE)))
        ratings[row.name] = min(rating, dice - gear - 1) if row.name in used else rating
    return ratings


def _dice(best: int, gear: int, skills: int) -> list[int]:
    """Attribute plus skill, for each skill: the first makes up the difficulty, the rest trail."""
    return [best - gear] + [best * 4 // (4 + n) - 1 for n in range(1, skills)]
