"""A game with no mechanics of its own has only what every roller has."""

from playaids.roller.turn import Game, Mechanics, Play


def _as_it_is(game: Game, play: Play) -> Play:
    return play


MECHANICS = Mechanics(Play, seat=_as_it_is, view=_as_it_is)
