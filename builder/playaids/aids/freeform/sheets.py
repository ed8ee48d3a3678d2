"""The sheet of a character made from a recipe."""

from playaids.aids.documents import Aid
from playaids.packs.model import Game
from playaids.rules.freeform.character import Character
from playaids.templating import View


def sheet(game: Game, character: Character) -> View:
    return View("freeform/sheet.html")


def aids(game: Game, seed: str) -> list[Aid]:
    return []
