"""Choose the phases of a life, so that each one leads to the next."""

from playaids.rules.chronica.rulebook import GRADUATE_SCHOOL, SCHOOL, Path, Rulebook
from playaids.rules.people import dealt
from playaids.rules.rng import Rng

Life = list[tuple[str, Path]]
"""Each phase's kind, and its row in the lists."""

PULL = (1, 6, 20, 40)
"""How likely a phase is to come next, by the skills it shares with the last one and the calling."""


def choose_life(book: Rulebook, rng: Rng, seed: str, index: int) -> Life:
    """A life that heads for a calling. Callings are dealt, so a small batch repeats none."""
    paths, steps = book.find.paths, book.find.kinds
    endings = [path for kind in steps[-1] if kind != GRADUATE_SCHOOL for path in paths[kind]]
    calling = dealt(endings, seed, "calling", index)
    life: Life = []
    for number, kinds in enumerate(steps, 1):
        options = _options(book, life, kinds)
        if number == len(steps):
            options = [option for option in options if option[1] is calling] or options
        else:
            options = _toward(book, life, calling, options) or _fresh(life, options) or options
        life.append(_choose(rng, life, calling, options))
    return life


def _options(book: Rulebook, life: Life, kinds: list[str]) -> Life:
    after_school = bool(life) and life[-1][0] == SCHOOL
    legal = [
        (kind, path)
        for kind in kinds
        if kind != GRADUATE_SCHOOL or after_school
        for path in book.find.paths[kind]
    ]
    lived = _names(life)
    return [option for option in legal if _is_open(option[1], lived)] or legal


def _toward(book: Rulebook, life: Life, calling: Path, options: Life) -> Life:
    """The options that open the way to the calling, at once or in two steps."""
    lived = _names(life)
    if _is_open(calling, lived):
        return []
    wanted = {
        *calling.after,
        *(name for key in calling.after for name in book.find.path[key].after),
    }
    return [option for option in options if option[1].name in wanted - lived]


def _fresh(life: Life, options: Life) -> Life:
    """A career may go on for a second phase, but nobody drifts back to one they left."""
    left = _names(life[:-1])
    return [option for option in options if option[1].name not in left]


def _choose(rng: Rng, life: Life, calling: Path, options: Life) -> tuple[str, Path]:
    # The kind comes first, or the many careers would crowd out the few schools.
    kind = rng.pick(list(dict.fromkeys(kind for kind, _ in options)))
    paths = [path for its_kind, path in options if its_kind == kind]
    shared = {*calling.skills, *(life[-1][1].skills if life else ())}.intersection
    return kind, rng.weighted(paths, [PULL[min(len(shared(path.skills)), 3)] for path in paths])


def _is_open(path: Path, lived: set[str]) -> bool:
    return not path.after or not lived.isdisjoint(path.after)


def _names(life: Life) -> set[str]:
    return {path.name for _, path in life}
