"""Each game's face: its colours, fonts and pictures, and its mechanics' stylesheets."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from urllib.parse import quote

from playaids.aids.colours import shades
from playaids.aids.shelf import Shelf
from playaids.packs.model import Game, Look
from playaids.templating import TEMPLATES


def files(shelves: Sequence[Shelf]) -> dict[str, bytes]:
    games = [shelf.game for shelf in shelves]
    rules = [_rule(":root", _accents(Look()))]
    made: dict[str, bytes] = {}
    for number, game in enumerate(games):
        rules += _face(game, number)
        made |= {f"{game.id}/files/{name}": game.files[name] for name in sorted(game.files)}
        made |= {path: file.read_bytes() for path, file in stylesheets(game).items()}
    return made | {"static/looks.css": "".join(rules).encode()}


def stylesheets(game: Game) -> dict[str, Path]:
    """The styles of the game's figures and profiles, by their path on the site."""
    sheets = (TEMPLATES / game.mechanics / name for name in ("parts.css", "profile.css"))
    return {f"static/{game.mechanics}-{file.name}": file for file in sheets if file.exists()}


def _face(game: Game, number: int) -> Iterator[str]:
    fonts = game.look.fonts
    values = _accents(game.look)
    uses = {"body": (fonts.body,), "heading": (fonts.heading,), "extra": fonts.extra}
    for use, names in uses.items():
        families = {f'"{use} {number}.{at}"': name for at, name in enumerate(names) if name}
        for family, name in families.items():
            source = f'url("../{quote(game.id)}/files/{quote(name)}")'
            yield _rule("@font-face", {"font-family": family, "src": source})
        if families:
            values[f"--own-{use}"] = ", ".join(families)
    yield _rule(f'[data-game="{quote(game.id)}"]', values)


def _accents(look: Look) -> dict[str, str]:
    accent = shades(look.accent)
    return {"--on-light": accent.on_light, "--on-dark": accent.on_dark, "--deep": accent.deep}


def _rule(selector: str, values: dict[str, str]) -> str:
    return f"{selector} {{ {' '.join(f'{name}: {value};' for name, value in values.items())} }}\n"
