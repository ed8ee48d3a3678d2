"""The GM's view: the pile of Hazard tokens."""

from dataclasses import replace

from playaids.roller.fsck_us.play import Play
from playaids.roller.turn import Change, Turn
from playaids.rules.findings import within
from playaids.rules.fsck_us import hazard as pile
from playaids.rules.fsck_us.task import MAX_NUMBER


def hazard(turn: Turn, play: Play) -> Change:
    match turn.text("change"):
        case "investigation":
            why, count = "A failed investigation", pile.after_failed_investigation(play.hazard)
        case "peril":
            why, count = "A Peril", pile.after_peril(turn.game.book, play.hazard)
        case _:
            why, count = "Hazard", play.hazard + turn.number("change", "The change")
    within("Hazard", count, 0, MAX_NUMBER)
    return Change(replace(play, hazard=count), why, f"The GM now holds {count}.")


def misread(turn: Turn, play: Play) -> bool:
    return pile.clues_misread(play.hazard, [turn.number("highest", "The highest Cool rating")])
