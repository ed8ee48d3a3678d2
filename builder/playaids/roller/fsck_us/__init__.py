"""The roller for ./FSCK-US."""

from playaids.roller.fsck_us import gm, play, tasks
from playaids.roller.turn import Mechanics
from playaids.rules.fsck_us.task import MAX_DICE, MAX_NUMBER

MECHANICS = Mechanics(
    play.Play,
    play.seat,
    play.view,
    play.details,
    actions={
        "roll": tasks.roll,
        "choose": tasks.choose,
        "new_task": tasks.new_task,
        "spend_tokens": tasks.spend_tokens,
        "earn_tokens": tasks.earn_tokens,
        "end_scene": play.end_scene,
        "rate_cool": play.rate_cool,
        "hazard": gm.hazard,
    },
    questions={"preview": tasks.preview, "misread": gm.misread},
    limits={"dice": MAX_DICE, "number": MAX_NUMBER},
)
