"""Generate characters for both games: 10,000 in a few seconds, and growing linearly."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from harness import PLAYAIDS, Cost, Row, call, command
from playaids.packs.games import load_game
from playaids.rules.system import Wishes, system

METHODS = (
    ("chronica", "full"),
    ("chronica", "opposition"),
    ("fsck-us", "quick"),
    ("fsck-us", "full"),
)
SMALL, LARGE = 1_000, 10_000
FEW_SECONDS = 5
MOST_GROWTH = 12


def rows(runs: int) -> Iterator[Row]:
    for game, method in METHODS:
        for way, measure in (("Python", _in_python), ("`npcs` to JSON", _by_command)):
            yield _row(f"{game} {method}, {way}", partial(measure, game, method, runs))


def _row(work: str, measure: Callable[[int], Cost]) -> Row:
    small, large = measure(SMALL), measure(LARGE)
    growth = large.cpu / small.cpu
    met = large.cpu <= FEW_SECONDS and growth <= MOST_GROWTH
    result = f"{growth:.1f}× the CPU time"
    return Row(f"{LARGE:,} characters: {work}", large, f"{SMALL:,} of them", small, result, met)


def _in_python(name: str, method: str, runs: int, count: int) -> Cost:
    game = load_game(name, pages=False)
    generate, wishes = system(game.mechanics).generate, Wishes(method)
    return call(lambda: [generate(game.rulebook, "bench", k, wishes) for k in range(count)], runs)


def _by_command(game: str, method: str, runs: int, count: int) -> Cost:
    with TemporaryDirectory() as folder:
        out = Path(folder, "npcs.json")
        words = [*PLAYAIDS, "npcs", game, "--method", method, "--count", str(count), "--out", out]
        return command(words, runs, before=lambda: out.unlink(missing_ok=True))
