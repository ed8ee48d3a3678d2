"""The rulebook that a game's mechanics take: made of its tables or, with none, of its recipes."""

from dataclasses import fields
from typing import Any

from playaids.errors import InputError, Where
from playaids.packs import tables, yaml_files
from playaids.packs.folder import Folder
from playaids.packs.nodes import Node
from playaids.packs.recipes import read_recipes
from playaids.packs.table_set import TableSet
from playaids.packs.validation import validate
from playaids.rules.system import system


def read_rulebook(mechanics: str, folder: Folder, found: TableSet) -> Any:
    recipes = folder.files("recipes", yaml_files.SUFFIXES, found.report)
    if mechanics == "freeform":
        return read_recipes(recipes, found) if recipes else None
    for path in recipes:
        message = "this recipe is not used: the game's mechanics make its characters."
        found.report.warn(Where(str(path)), message)
    with found.report.attempt(Where(str(folder.path))):
        return _filled(mechanics, Where(str(folder.path)), found)
    return None


def _filled(mechanics: str, where: Where, found: TableSet) -> Any:
    """Each field of the mechanics' rulebook takes the rows of the table of its name."""
    rules = system(mechanics)
    needed = [field.name.replace("_", "-") for field in fields(rules.rulebook)]
    if missing := [name for name in needed if name not in {*found.sources, *found.broken}]:
        message = (
            f"these mechanics need the tables {', '.join(missing)}. "
            'To start from those of a bundled game, put "extends:" and its name in game.yaml.'
        )
        raise InputError.at(where, message)
    if not found.sources.keys() >= set(needed):
        return None
    node = Node({name: tables.records(found.sources[name]) for name in needed}, where)
    errors = found.report.errors
    book = validate(rules.rulebook, node, found.report)
    for finding in rules.check_rulebook(book):
        found.report.add(node.problem(finding))
    return book if found.report.errors == errors else None
