"""What the site shows of a game without mechanics, beyond its own pages and tables."""

from collections.abc import Callable, Mapping, Sequence

from playaids.packs.model import Game, Table
from playaids.rules.freeform.character import Character
from playaids.templating import View

FIGURES: Mapping[str, Callable[[Game, str], View]] = {}


def tables(game: Game) -> Sequence[Table]:
    return ()


def profile(game: Game, character: Character) -> View:
    return View("freeform/profile.html", {"character": character})
