"""The task that the controls describe: its gap and odds, and what can close it."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from playaids.roller.fsck_us.play import Outcome, Play
from playaids.roller.turn import Change, Turn
from playaids.rules.findings import RuleError
from playaids.rules.fsck_us import agent as agents
from playaids.rules.fsck_us import telling
from playaids.rules.fsck_us.agent import Agent
from playaids.rules.fsck_us.task import throw


def preview(turn: Turn, play: Play) -> Mapping[str, Any]:
    agent = play.agent if play.undecided else _facing(turn, play)
    spent = agent.task.tokens_spent if agent.task else 0
    return {
        "sum": _sum(agent),
        "gap": agent.gap,
        "verdict": telling.gap_sentence(agent.gap),
        "odds": _odds(agent.gap, turn) if agent.gap and not play.undecided else None,
        "spends": [
            (row.tokens - spent, row.bonus)
            for row in turn.game.book.token_bonuses
            if spent < row.tokens <= spent + agent.tokens
        ],
    }


def roll(turn: Turn, play: Play) -> Change:
    agent, dice = _facing(turn, play), throw(_count(turn), turn.rng)
    match turn.text("source"):
        case "knowledge":
            title = f"Knowledge {turn.text('knowledge')}".strip()
            agent = agents.use_knowledge(agent, dice[0])
        case "leverage":
            title, agent = f"{len(dice)}d of leverage", agents.use_leverage(agent, dice)
        case _:
            title, agent = f"{len(dice)}d of Cool", agents.spend_cool(agent, dice)
    return _rolled(turn, replace(play, agent=agent), title)


def choose(turn: Turn, play: Play) -> Change:
    agent = agents.choose(play.agent, "bang" if turn.text("choice") == "bang" else "whoops")
    return _rolled(turn, replace(play, agent=agent), play.outcome.title if play.outcome else "")


def new_task(turn: Turn, play: Play) -> Change:
    agent = agents.begin(play.agent, *_task(turn))
    return Change(replace(play, agent=agent, outcome=None), "A new task", f"{_sum(agent)}.")


def spend_tokens(turn: Turn, play: Play) -> Change:
    count = turn.number("count", "The number of tokens")
    agent = agents.spend_tokens(turn.game.book, _facing(turn, play), count)
    title = f"Spent {telling.counted(count, 'Ability Token')}"
    outcome = Outcome(title, (), telling.gap_sentence(agent.gap), (f"{_sum(agent)}.",))
    return _shown(replace(play, agent=agent), outcome)


def earn_tokens(turn: Turn, play: Play) -> Change:
    book = turn.game.book
    dice = throw(agents.token_dice(book, turn.number("power", "Power")), turn.rng)
    agent = agents.earn_tokens(book, play.agent, dice)
    verdict = f"You earn {telling.counted(agent.tokens, 'Ability Token')}."
    outcome = Outcome(f"{len(dice)}d for tokens", dice, verdict, (f"The total is {sum(dice)}.",))
    return _shown(replace(play, agent=agent), outcome)


def _task(turn: Turn) -> tuple[str, int, int]:
    numbers = turn.number("power", "Power"), turn.number("difficulty", "The difficulty")
    return turn.text("using") or "Power", *numbers


def _facing(turn: Turn, play: Play) -> Agent:
    """The agent at the task on the page, which is a new one unless it is the same as the last."""
    task, wanted = play.agent.task, _task(turn)
    same = task and (task.name, task.power, task.difficulty) == wanted
    return play.agent if same else agents.begin(play.agent, *wanted)


def _count(turn: Turn) -> int:
    match turn.text("source"):
        case "knowledge":
            return 1
        case "leverage":
            rating = turn.number("rating", "The Rating")
            if dice := int(turn.game.book.leverage_dice(rating)):
                return dice
            raise RuleError(f"A Rating of {rating} gives no leverage dice.")
    return turn.number("dice", "The number of dice")


def _odds(gap: int, turn: Turn) -> Mapping[str, Any]:
    from playaids.rules.fsck_us.odds import odds
    from playaids.rules.percent import percent

    found = odds(gap, dice := _count(turn))
    return {
        "dice": dice,
        "no_six": percent(found.no_six),
        "with_bangs": percent(found.with_bangs),
        "hazard": f"{float(found.hazard):.1f}",
        "shares": [float(found.no_six), float(found.with_bangs - found.no_six)],
    }


def _sum(agent: Agent) -> str:
    assert agent.task
    bonus = f" + {agent.bonus}" if agent.bonus else ""
    return f"{agent.task.name} {agent.task.power}{bonus} against {agent.task.difficulty}"


def _rolled(turn: Turn, play: Play, title: str) -> Change:
    agent, rolled = play.agent, play.agent.roll
    assert rolled
    told = telling.sentences(rolled)
    owed = [told.pop()] if rolled.hazard else []
    if rolled.source == "leverage":
        owed.append(telling.PENALTY)
    if agent.flag:
        owed.append(telling.FLAG)
    if turn.text("gm"):
        play = replace(play, hazard=play.hazard + rolled.hazard)
    verdict = "A six! Bang or Whoops?" if rolled.undecided else telling.gap_sentence(agent.gap)
    lines, void = (*told, f"{_sum(agent)}."), rolled.on_six == "whoops"
    return _shown(play, Outcome(title, rolled.dice, verdict, lines, tuple(owed), void))


def _shown(play: Play, outcome: Outcome) -> Change:
    title = ": ".join(filter(None, (outcome.title, " ".join(map(str, outcome.dice)))))
    return Change(
        replace(play, outcome=outcome), title, *outcome.lines, outcome.verdict, *outcome.reminders
    )
