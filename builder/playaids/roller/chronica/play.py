"""What a player keeps between contests, and the changes that they make to it by hand."""

from dataclasses import dataclass, field, replace
from typing import Literal

from playaids.roller import turn as base
from playaids.roller.turn import Change, Game, Turn
from playaids.rules.chronica import aftermath
from playaids.rules.chronica.contest import OTHER, Conflict, Effect, Result, Side, resolve
from playaids.rules.chronica.pools import Asset, Hindrance, Stress
from playaids.rules.findings import RuleError, within
from playaids.rules.plain import typed

MAX_HELD = 50
MAX_NAME = 60

Kind = Literal["asset", "hindrance", "stress"]
SOURCES = {"asset": Asset, "hindrance": Hindrance, "stress": Stress}


@dataclass(frozen=True)
class Held:
    """An asset, a hindrance or a Stress, and the side that has it."""

    id: str
    kind: Kind
    side: Side
    name: str
    dice: int
    cemented: bool = False

    def __post_init__(self) -> None:
        SOURCES[self.kind](self.name, self.dice)  # The rules refuse too few or too many dice.

    @property
    def about(self) -> str:
        if self.kind == "stress":
            return "Stress, to both pools"
        whose = "Your" if self.side == "player" else "Their"
        pool = self.side if self.kind == "asset" else OTHER[self.side]
        kind = "cemented asset" if self.cemented else self.kind
        return f"{whose} {kind}, to {'you' if pool == 'player' else 'them'}"


@dataclass(frozen=True)
class Contest:
    player: tuple[int, ...]
    opposition: tuple[int, ...]
    conflict: Conflict
    ties_end: bool
    notes: tuple[str, ...] = ()
    """What followed by itself, such as the loss of a Passion die."""
    spent: tuple[Effect, ...] = ()
    """Effects that have been turned into something, and so cannot be again."""

    @property
    def result(self) -> Result:
        return resolve(self.player, self.opposition, self.conflict, self.ties_end)


@dataclass(frozen=True)
class Play(base.Play):
    held: tuple[Held, ...] = ()
    passions: dict[str, int] = field(default_factory=dict)
    hardening: dict[str, int] = field(default_factory=dict)
    contest: Contest | None = None

    def find(self, id: str) -> Held:
        for held in self.held:
            if held.id == id:
                return held
        raise RuleError("That asset, hindrance or Stress is no longer held.")

    def holding(self, held: Held) -> "Play":
        """With `held` added, or in place of the one that has its id."""
        by_id = {each.id: each for each in (*self.held, held)}
        within("The number of assets, hindrances and Stresses", len(by_id), 0, MAX_HELD)
        return replace(self, held=tuple(by_id.values()))

    def without(self, id: str) -> "Play":
        return replace(self, held=tuple(held for held in self.held if held.id != id))

    def unused_name(self, stem: str) -> str:
        taken = {held.name for held in self.held}
        return next(f"{stem} {n}" for n in range(1, len(taken) + 2) if f"{stem} {n}" not in taken)


def seat(game: Game, play: Play) -> Play:
    if not play.link:
        return play
    from playaids.rules.chronica.sheet import sheet

    character = game.character(play.link)
    hardening = dict(sheet(game.book, character).hardening)
    return replace(play, passions=character.passions, hardening=hardening)


def becomes(effect: Effect) -> Kind:
    return "asset" if effect.endswith("success") else "hindrance"


def keep(turn: Turn, play: Play) -> Change:
    """Turn an effect of the last contest into an asset or a hindrance."""
    contest = play.contest
    gained = {str(step.effect): step for step in contest.result.effects} if contest else {}
    step = gained.get(turn.text("effect"))
    if not contest or not step or not step.side or step.effect in contest.spent:
        raise RuleError("That effect has been used already.")
    kind = becomes(step.effect)
    side = step.side if kind == "asset" else OTHER[step.side]
    make = aftermath.asset_from if kind == "asset" else aftermath.hindrance_from
    made = make(contest.result, play.unused_name(kind.capitalize()), side)
    play = replace(play, contest=replace(contest, spent=(*contest.spent, step.effect)))
    return _held(play, Held(turn.seed, kind, side, made.name, made.dice))


def hold(turn: Turn, play: Play) -> Change:
    """Add something by hand or, given its id, change it."""
    side, _, kind = turn.text("kind").partition(" ")
    name = turn.text("name")[:MAX_NAME] or play.unused_name(kind.capitalize())
    cemented = kind == "asset" and bool(turn.text("cemented"))
    dice = turn.number("dice", "The number of dice")
    return _held(
        play, typed(Held, [turn.text("held") or turn.seed, kind, side, name, dice, cemented])
    )


def drop(turn: Turn, play: Play) -> Change:
    held = play.find(turn.text("held"))
    return Change(play.without(held.id), f"Removed {held.name}")


def _held(play: Play, held: Held) -> Change:
    return Change(play.holding(held), f"{held.name} +{held.dice}", f"{held.about}.")
