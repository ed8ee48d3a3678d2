"""The roller for Chronica Insidea."""

from playaids.roller.chronica import contests, drawing, play
from playaids.roller.turn import Mechanics
from playaids.rules.chronica.contest import MAX_POOL
from playaids.rules.chronica.pools import MAX_DANGER

MECHANICS = Mechanics(
    play.Play,
    play.seat,
    drawing.view,
    drawing.details,
    actions={
        "roll": contests.roll,
        "resolve": contests.resolve,
        "keep": play.keep,
        "hold": play.hold,
        "drop": play.drop,
    },
    questions={"preview": contests.preview, "effects": contests.effects},
    limits={"pool": MAX_POOL, "danger": MAX_DANGER, "name": play.MAX_NAME},
)
