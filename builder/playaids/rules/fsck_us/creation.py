"""Making an agent, the Quick way or in full."""

from collections.abc import Sequence
from dataclasses import replace

from playaids.rules.findings import RuleError
from playaids.rules.fsck_us.character import Character, Knack
from playaids.rules.fsck_us.rulebook import (
    BOOST,
    CHART_ROLLS,
    DICE,
    GROUPS,
    KNACKPACKS,
    Index,
    Pack,
    Rulebook,
    Style,
    distinct,
    key,
)
from playaids.rules.fsck_us.start import Start, by_knack, full_start, power_bonuses, quick_start
from playaids.rules.fsck_us.task import SIX
from playaids.rules.people import person
from playaids.rules.rng import Rng
from playaids.rules.system import Wishes


def generate(book: Rulebook, seed: str, index: int, wishes: Wishes) -> Character:
    if wishes.difficulty:
        raise RuleError("an agent has no difficulty. Choose a type or Knackpacks instead.")
    who = person(book, seed, index, wishes.name)
    agent = METHODS[wishes.method or "quick"](book, wishes, Rng(seed, "agent", index))
    return replace(agent, name=who.name, pronouns=who.pronouns, hook=who.hook)


def _quick(book: Rulebook, wishes: Wishes, rng: Rng) -> Character:
    kind = book.type[wishes.type] if wishes.type else rng.pick(book.types)
    packs = _packs(book, wishes.packs, rng)
    made = _spend(book, quick_start(book, kind, packs), rng)
    return replace(made, type=kind.name, packs=tuple(pack.name for pack in packs))


def _full(book: Rulebook, wishes: Wishes, rng: Rng) -> Character:
    if wishes.type or wishes.packs:
        raise RuleError('only the "quick" method has a type and Knackpacks.')
    rolls = tuple(sum(rng.dice(DICE, SIX)) for _ in range(book.number[CHART_ROLLS]))
    return replace(_spend(book, full_start(book, rolls), rng), rolls=rolls)


METHODS = Index("method", [("quick", _quick), ("full", _full)])


def _packs(book: Rulebook, wished: Sequence[str], rng: Rng) -> list[Pack]:
    count = book.number[KNACKPACKS]
    packs = [book.pack[name] for name in wished]
    names = distinct(pack.name for pack in packs)
    if len(packs) > count:
        raise RuleError(f"an agent takes {count} Knackpacks, not {len(packs)}.")
    if len(names) < len(packs):
        raise RuleError("an agent cannot take the same Knackpack twice.")
    others = [pack for pack in book.packs if pack.name not in names]
    return packs + rng.sample(others, count - len(packs))


def _spend(book: Rulebook, start: Start, rng: Rng) -> Character:
    """Make every choice that `start` leaves open."""
    picked = _pick_styles(book, start, rng)
    more_cool = sum(rng.below(2) for _ in range(start.choices))
    given = [rng.pick(choice) for style in picked for choice in style.choices]
    knowledge = distinct(start.knowledge + given)
    extra = _extra_knowledge(
        book, knowledge, start.extra_knowledge + start.choices - more_cool, rng
    )
    return Character(
        "",
        cool=start.cool + more_cool,
        ratings=_spend_points(book, start.ratings, picked),
        knacks=_roll_powers(book, start, start.styles + picked, rng),
        knowledge=tuple(sorted((*knowledge, *extra), key=key)),
    )


def _pick_styles(book: Rulebook, start: Start, rng: Rng) -> list[Style]:
    """Something to do in each mode first. Each pick is the better fit of two drawn at random."""
    if not start.picks:
        return []
    styles = start.styles
    held = {style.name for style in styles}
    left = [row for row in book.versions if row and row[0].name not in held]
    wanted = [group for group in GROUPS if all(style.group != group for style in styles)]
    picked: list[Style] = []
    while left and len(picked) < start.picks:
        group = wanted.pop(0) if wanted else None
        rows = [row for row in left if row[0].group == group] if group else left
        drawn = rng.pick(rows or left), rng.pick(rows or left)
        row = max(drawn, key=lambda row: _fit(start, row[0]))
        left = [other for other in left if other is not row]
        if options := [style for style in row if style.name not in held]:
            picked.append(rng.pick(options))
            held.add(picked[-1].name)
    return picked


def _fit(start: Start, style: Style) -> int:
    return max((start.ratings[name] for name in style.ratings), default=0)


def _spend_points(book: Rulebook, start: dict[str, int], picked: list[Style]) -> dict[str, int]:
    """Each point goes to the Rating that is nearest to another leverage die.

    Styles with the fewest Ratings to choose from spend first, so that the rest can work round them.
    """
    ratings = dict(start)
    steps = sorted(row.rating for row in book.leverage)

    def need(name: str) -> tuple[bool, int, int]:
        value = ratings[name]
        short = next((step - value for step in steps if step > value), 0)
        return not short, short, value

    for style in sorted(picked, key=lambda style: len(style.ratings)):
        for _ in range(style.points):
            ratings[min(style.ratings, key=need)] += 1
    return ratings


def _roll_powers(book: Rulebook, start: Start, styles: list[Style], rng: Rng) -> tuple[Knack, ...]:
    powers = {
        knack: sum(rng.dice(DICE, SIX)) + bonus
        for knack, bonus in power_bonuses(book, styles).items()
    }
    # Boosts sharpen what the agent is already best at.
    best = sorted(powers, key=lambda knack: -powers[knack])
    for knack in (best * start.boosts_each)[: start.boosts]:
        powers[knack] += book.number[BOOST]
    return tuple(Knack(name, listed, powers[name]) for name, listed in by_knack(styles).items())


def _extra_knowledge(book: Rulebook, known: Sequence[str], count: int, rng: Rng) -> list[str]:
    if not count:
        return []
    held = set(map(key, known))
    return rng.sample([name for name in book.knowledge if key(name) not in held], count)
