"""Recipes for characters, made of dice expressions and picks from tables."""

from dataclasses import dataclass

from playaids.rules.findings import RuleError, unknown
from playaids.rules.people import People
from playaids.rules.tables import RandomTable


@dataclass(frozen=True)
class Stat:
    """The total of `dice`, or `picks` results of `table`, or neither; and then `text`."""

    label: str
    dice: str = ""
    table: str = ""
    picks: int = 1
    text: str = ""


@dataclass(frozen=True)
class Recipe:
    id: str
    title: str
    stats: tuple[Stat, ...]
    people: People


@dataclass(frozen=True)
class Rulebook:
    recipes: tuple[Recipe, ...]
    tables: dict[str, RandomTable]
    """Those that the recipes pick from."""

    def recipe(self, name: str) -> Recipe:
        """By its id or its title."""
        for recipe in self.recipes:
            if name.casefold() in (recipe.id, recipe.title.casefold()):
                return recipe
        raise RuleError(unknown("recipe", name, (recipe.id for recipe in self.recipes)))
