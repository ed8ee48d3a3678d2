"""The options, and the writing of files, that the printing commands share."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import click

from playaids.packs.limits import OFFSET_MM

if TYPE_CHECKING:
    from playaids.aids.cards import Cards
    from playaids.aids.documents import Document, Paper
    from playaids.packs.model import Game

F = TypeVar("F", bound=Callable[..., Any])


class Offset(click.ParamType[tuple[float, float]]):
    name = "right,down"

    def convert(self, value: Any, param: Any, ctx: Any) -> tuple[float, float]:
        number = r"\s*([-+]?\d*\.?\d+)\s*(?:mm)?\s*"
        if found := re.fullmatch(f"{number}[, ]{number}", value.replace("−", "-")):
            right, down = float(found[1]), float(found[2])
            if max(abs(right), abs(down)) <= OFFSET_MM:
                return right, down
        self.fail(f"give two distances of up to {OFFSET_MM} mm, such as 2,-1.5", param, ctx)


def out_option(*suffixes: str, required: bool = True) -> Callable[[F], F]:
    def check(ctx: click.Context, param: click.Parameter, out: Path | None) -> Path | None:
        if out and out.suffix.lower() not in suffixes:
            raise click.BadParameter(f"the file's name must end in {' or '.join(suffixes)}")
        return out

    kind = click.Path(dir_okay=False, path_type=Path)
    text = f"The file to write: {', '.join(suffixes)}."
    return click.option("--out", type=kind, required=required, callback=check, help=text)


def choice(*names: str) -> click.Choice[str]:
    return click.Choice(names, case_sensitive=False)


paper_option = click.option(
    "--paper", type=choice("letter", "a4"), default="letter", show_default=True
)


def card_options(command: F) -> F:
    for option in (
        click.option("--offset", type=Offset(), help="Move the backs by these millimetres."),
        click.option("--only", multiple=True, help='Reprint some cards: "3, 7-9", or a title.'),
        click.option(
            "--size",
            type=choice("poker", "bridge", "tarot", "index"),
            default="poker",
            show_default=True,
        ),
        paper_option,
        click.option(
            "--layout",
            type=choice("sheet", "duplex", "duplex-short", "fold", "press"),
            help="By default, duplex for cards with backs and sheet for others.",
        ),
    ):
        command = option(command)
    return command


def write_cards(
    game: "Game", deck: "Cards", out: Path, paper: "Paper", only: Sequence[str], **options: Any
) -> None:
    from playaids.aids import decks
    from playaids.cli.printer import saved_offset

    options["offset"] = options["offset"] or (deck.offset if any(deck.offset) else saved_offset())
    if out.suffix.lower() == ".png":
        if options["layout"] not in (None, "press"):
            raise click.UsageError("PNG files hold one card each, so they take no --layout.")
        options["layout"] = "press"
    deck = replace(decks.only(deck, only) if only else deck, **options)
    write_document(game, deck, out, paper)


def write_document(game: "Game", document: "Document", out: Path, paper: "Paper") -> None:
    from playaids.aids.documents import Brand
    from playaids.pdf.printing import print_document
    from playaids.pdf.workers import in_parallel

    for warning in game.warnings:
        click.echo(warning, err=True)
    [printed] = print_document(document, Brand.of(game), [paper], in_parallel)
    if out.suffix.lower() == ".pdf":
        write_file(out, printed.pdf)
        click.echo(f"Wrote {out}. {printed.advice}")
        return
    from playaids.pdf.pictures import pngs

    for name, png in pngs(printed.pdf):
        write_file(out.with_stem(f"{out.stem}-{name}"), png)
    click.echo(f"Wrote {out.with_stem(f'{out.stem}-*')}, at 300 dpi with 1/8 in of bleed.")


def write_file(out: Path, data: bytes) -> None:
    """An older file of that name stays whole until the new one is."""
    out.parent.mkdir(parents=True, exist_ok=True)
    with click.open_file(out, "wb", atomic=True) as file:
        file.write(data)
