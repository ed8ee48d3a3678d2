"""Plain dice expressions and random tables, for any game."""

from playaids.roller.turn import Change, Play, Turn
from playaids.rules import dice, tables
from playaids.rules.plain import typed


def throw(turn: Turn, play: Play) -> Change:
    rolled = dice.roll(turn.text("expression"), turn.rng)
    working = [] if rolled.working == f"[{rolled.total}]" else [rolled.working]
    return Change(play, rolled.expression, str(rolled.total), *working, throw=True)


def consult(turn: Turn, play: Play) -> Change:
    table = typed(tables.RandomTable, turn.game.data["tables"][turn.text("table")])
    rolled, entry = tables.roll(table, turn.rng)
    return Change(play, table.title, entry.text, f"{table.dice}: {rolled.total}", throw=True)


ACTIONS = {"throw": throw, "consult": consult}
