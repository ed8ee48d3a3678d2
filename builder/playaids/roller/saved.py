"""What the browser keeps between visits, and what an exported file holds."""

import json
from dataclasses import dataclass, replace
from typing import Any

from playaids.roller.turn import Change, Play
from playaids.rules.findings import RuleError
from playaids.rules.plain import typed

FORMAT = 1
MAX_LOG = 200
MAX_UNDO = 30
MAX_BENCH = 20
MAX_CHARACTERS = 2_000_000
DAMAGED = "It is damaged, or was not saved by this roller."


@dataclass(frozen=True)
class Entry:
    seed: str
    """It also tells one entry from another."""
    at: int
    """Milliseconds since 1970."""
    title: str
    lines: tuple[str, ...] = ()
    throw: bool = False
    """Plain dice or a random table: its first line is the outcome."""
    undone: bool = False


@dataclass(frozen=True)
class Saved:
    game: str
    play: Play
    bench: tuple[Play, ...] = ()
    """Characters played earlier, as they were left. Newest first, as are the next two."""
    log: tuple[Entry, ...] = ()
    undo: tuple[Play, ...] = ()
    """How things stood before each of the newest entries that are not undone."""

    def after(self, change: Change, seed: str, at: int) -> "Saved":
        entry = Entry(seed, at, change.title, change.lines, change.throw)
        log, undo = (entry, *self.log)[:MAX_LOG], (self.play, *self.undo)[:MAX_UNDO]
        return replace(self._playing(change.play), log=log, undo=undo)

    def _playing(self, play: Play) -> "Saved":
        left = (self.play,) if play.link != self.play.link else ()
        return replace(self, play=play, bench=_one_each((*left, *self.bench)))

    @property
    def undoable(self) -> Entry | None:
        return next((entry for entry in self.log if not entry.undone), None) if self.undo else None

    def undone(self) -> "Saved":
        """Step back. The entry stays in the log, struck out, so that the table can see it."""
        if (last := self.undoable) is None:
            raise RuleError("There is nothing to undo.")
        log = tuple(replace(entry, undone=True) if entry is last else entry for entry in self.log)
        return replace(self._playing(self.undo[0]), log=log, undo=self.undo[1:])

    def joined(self, other: "Saved") -> "Saved":
        """Add an imported log and bench to ours. Undo cannot step back through the mixture."""
        entries = {entry.seed: entry for entry in (*other.log, *self.log)}.values()
        log = sorted(entries, key=lambda entry: -entry.at)[:MAX_LOG]
        return replace(self, bench=_one_each((*other.bench, *self.bench)), log=tuple(log), undo=())


def write(saved: Saved) -> str:
    return json.dumps({"format": FORMAT, **vars(saved)}, default=vars, separators=(",", ":"))


def read(text: str, game: str, play: type[Play]) -> Saved:
    """The inverse of `write`, for a mechanics whose state is a `play`."""
    if len(text) > MAX_CHARACTERS:
        raise RuleError(f"It is longer than {MAX_CHARACTERS:,} characters.")
    try:
        data = json.loads(text)
        version, owner = typed(int, data["format"]), typed(str, data["game"])
    except (ValueError, TypeError, KeyError, RecursionError):
        raise RuleError(DAMAGED) from None
    if version > FORMAT:
        raise RuleError("It was saved by a newer version of playaids than built this site.")
    if owner != game:
        raise RuleError(f'It belongs to another game, "{owner[:60]}".')
    plays: Any = tuple[play, ...]  # type: ignore[valid-type]
    kinds = {"play": play, "bench": plays, "log": tuple[Entry, ...], "undo": plays}
    try:
        return Saved(game, **{name: typed(kind, data[name]) for name, kind in kinds.items()})
    except (ValueError, TypeError, KeyError):
        raise RuleError(DAMAGED) from None


def _one_each(plays: tuple[Play, ...]) -> tuple[Play, ...]:
    """The first for each character."""
    firsts: dict[str, Play] = {}
    for play in plays:
        firsts.setdefault(play.link, play)
    return tuple(firsts.values())[:MAX_BENCH]
