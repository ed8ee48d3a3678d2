"""A game with no mechanics of its own has only what every roller has."""

from playaids.roller.turn import Details, Game, Mechanics, Play


def _as_it_is(game: Game, play: Play) -> Play:
    return play


def _details(game: Game, play: Play) -> Details:
    details = game.character(play.link).details
    return {label: dict.fromkeys(text.split("; ")) for label, text in details.items()}


MECHANICS = Mechanics(Play, seat=_as_it_is, view=_as_it_is, details=_details)
