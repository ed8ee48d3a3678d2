"""The roller's page and files. Its scripts are classic ones: a page on disk loads no other kind."""

import json
from collections.abc import Iterable, Sequence
from importlib.resources import files
from pathlib import Path

from playaids.aids.shelf import Shelf
from playaids.packs.model import Game
from playaids.roller.turn import mechanics
from playaids.rules.link import fragment
from playaids.rules.plain import plain
from playaids.rules.system import system
from playaids.templating import TEMPLATES, View

ROLLER = TEMPLATES / "roller"
PACKAGE = Path(str(files("playaids")))
# In the order that they run. The mechanics' own scripts follow, and then start.js.
SCRIPTS = "dom storage session controls tabs log throws characters"
DISK_ONLY = "roller/pyodide-wasm.js"
"""A second copy of the WebAssembly, which a hosted site never asks for."""


def roller_page(shelf: Shelf) -> View:
    game = shelf.game
    pregens = [(fragment(each), _label(game, each)) for each in shelf.characters]
    context = {
        "game": game,
        "pregens": pregens,
        "limits": mechanics(game.mechanics).limits,
        "has_tables": not all(table.hidden for table in shelf.tables),
    }
    return View(f"roller/{game.mechanics}/page.html", context)


def roller_files(shelves: Sequence[Shelf]) -> dict[str, bytes]:
    vendored = sorted((TEMPLATES / "vendor" / "pyodide").iterdir())
    made = {f"roller/{file.name}": file.read_bytes() for file in vendored}
    made["roller/rules.js"] = _assignment("RULES", _sources())
    [wasm] = (file.name for file in vendored if file.suffix == ".wasm")
    made["roller/worker.js"] = _joined(_scripts("worker")) + f'pythonWorker("{wasm}");\n'.encode()
    made["roller/python.js"] = _joined(_scripts("worker python"))
    for game in (shelf.game for shelf in shelves):
        own = ROLLER / game.mechanics
        script = _joined([*_scripts(SCRIPTS), *sorted(own.glob("*.js")), *_scripts("start")])
        made[f"roller/{game.mechanics}.js"] = b'"use strict";\n{\n%b}\n' % script
        made[f"roller/{game.mechanics}.css"] = _joined([ROLLER / "roller.css", *own.glob("*.css")])
        made[f"{game.id}/roller-data.js"] = _assignment("GAME", game_data(game))
    return made


def game_data(game: Game) -> str:
    """What `roller.session.Session` starts from."""
    data = {
        "id": game.id,
        "mechanics": game.mechanics,
        "rulebook": plain(game.rulebook),
        "tables": {table.id: plain(table) for table in game.random_tables},
    }
    return json.dumps(data, separators=(",", ":"))


def _label(game: Game, character: object) -> str:
    summary = system(game.mechanics).summary(game.rulebook, character)
    return " · ".join(filter(None, [vars(character)["name"], *list(summary.values())[:1]]))


def _sources() -> dict[str, str]:
    """The installed package's own files, by their paths for import."""
    found = [PACKAGE / "__init__.py"]
    found += [file for part in ("roller", "rules") for file in (PACKAGE / part).rglob("*.py")]
    paths = {f"playaids/{file.relative_to(PACKAGE).as_posix()}": file for file in found}
    return {path: file.read_text("utf-8") for path, file in sorted(paths.items())}


def _assignment(name: str, value: object) -> bytes:
    return f"globalThis.{name} = {json.dumps(value)};\n".encode()


def _scripts(names: str) -> list[Path]:
    return [ROLLER / "js" / f"{name}.js" for name in names.split()]


def _joined(parts: Iterable[Path]) -> bytes:
    return b"\n".join(part.read_bytes() for part in parts)
