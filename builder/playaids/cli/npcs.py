"""`playaids npcs`."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

import click

from playaids.cli import printing
from playaids.rules.findings import within
from playaids.rules.system import MAX_BATCH, Wishes, system

if TYPE_CHECKING:
    from playaids.packs.model import Game

EXPORTS: dict[str, Literal["json", "csv", "yaml"]] = {
    ".json": "json",
    ".csv": "csv",
    ".yaml": "yaml",
    ".yml": "yaml",
}
MAX_SHEETS = 500


@click.command("npcs")
@click.argument("source", metavar="GAME")
@click.option("--count", type=int, help="How many.  [default: 24, or 1 with --name]")
@click.option("--seed", default="1", show_default=True, help="Any text. Another seed, other NPCs.")
@click.option("--method", help="FSCK-US: quick or full. Chronica: full or opposition. Or a recipe.")
@click.option("--name", help="Fix the name.")
@click.option("--type", "kind", help="FSCK-US: fix the Quick type.")
@click.option(
    "--pack", "packs", multiple=True, help="FSCK-US: fix a Knackpack. Give it up to twice."
)
@click.option("--difficulty", help="Chronica: make opposition of this difficulty.")
@click.option("--json", "as_json", is_flag=True, help="Write JSON to the screen.")
@printing.out_option(".pdf", ".png", *EXPORTS, required=False)
@click.option(
    "--as",
    "form",
    type=printing.choice("cards", "sheets", "large-print", "roster"),
    default="cards",
    show_default=True,
    help="What a PDF holds.",
)
@printing.card_options
def command(
    source: str,
    count: int | None,
    seed: str,
    method: str | None,
    name: str | None,
    kind: str | None,
    packs: tuple[str, ...],
    difficulty: str | None,
    as_json: bool,
    out: Path | None,
    form: str,
    **options: Any,
) -> None:
    """Roll characters, and list, export or print them.

    GAME is fsck-us, chronica or a game's folder. Give a character file instead to print or convert
    the characters in it.
    """
    from playaids.aids.characters import batch
    from playaids.packs.games import load_game

    if Path(source).is_file():
        from playaids.packs.characters import read_characters

        game, characters = read_characters(Path(source))
    else:
        count = within("--count", (1 if name else 24) if count is None else count, 1, MAX_BATCH)
        game = load_game(source, pages=False)
        characters = batch(game, count, seed, Wishes(method, name, kind, packs, difficulty))

    if out and out.suffix.lower() not in EXPORTS:
        _print(game, characters, form, out, options)
    elif out or as_json:
        _export(game, characters, out)
    else:
        _list(game, characters)


def _export(game: "Game", characters: Sequence[Any], out: Path | None) -> None:
    from playaids.packs import limits
    from playaids.packs.characters import export

    if out is None:
        return click.echo(export(game, characters, "json"), nl=False)
    data = export(game, characters, EXPORTS[out.suffix.lower()])
    printing.write_file(out, data)
    click.echo(f"Wrote {out}.")
    if len(data) > limits.CHARACTERS_BYTES:
        message = limits.past("playaids cannot read it back: it", limits.CHARACTERS_BYTES, "bytes")
        click.echo(f"{out}: warning: {message}", err=True)


def _list(game: "Game", characters: Sequence[Any]) -> None:
    summary = system(game.mechanics).summary
    rows = [{"Name": each.name, **summary(game.rulebook, each)} for each in characters]
    columns = list(dict.fromkeys(column for row in rows for column in row))
    table = [columns, *([row.get(column, "") for column in columns] for row in rows)]
    widths = [max(map(len, cells)) for cells in zip(*table, strict=True)]
    click.echo("\n".join("  ".join(map(str.ljust, row, widths)).rstrip() for row in table))


def _print(
    game: "Game", characters: Sequence[Any], form: str, out: Path, options: dict[str, Any]
) -> None:
    from playaids.aids.characters import npc_cards, roster, sheets

    if form == "cards":
        return printing.write_cards(game, npc_cards(game, characters), out, **options)
    if out.suffix.lower() != ".pdf":
        raise click.UsageError(f"--as {form} makes a PDF, so --out must end in .pdf.")
    within(f"the number of characters for --as {form}", len(characters), 1, MAX_SHEETS)
    large = form == "large-print"
    document = roster(game, characters) if form == "roster" else sheets(game, characters, large)
    printing.write_document(game, document, out, options["paper"])
