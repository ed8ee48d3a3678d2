"""What FSCK-US's rule pages embed, and an agent as the site shows one."""

from playaids.aids.fsck_us.figures import FIGURES
from playaids.aids.fsck_us.tables import tables
from playaids.packs.model import Game
from playaids.rules.fsck_us.character import Character
from playaids.rules.fsck_us.rulebook import GROUPS
from playaids.rules.fsck_us.sheet import sheet
from playaids.templating import View

__all__ = ["FIGURES", "profile", "tables"]


def profile(game: Game, character: Character) -> View:
    context = {"agent": character, "sheet": sheet(game.rulebook, character), "groups": GROUPS}
    return View("fsck_us/profile.html", context)
