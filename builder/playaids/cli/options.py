"""What `roll` and `odds` share."""

import os

import click

from playaids.rules.chronica.contest import MAX_POOL, TESTS
from playaids.rules.findings import RuleError
from playaids.rules.rng import Rng

ANY_CASE = {"token_normalize_func": str.lower}
"""Context settings under which FSCK-US is fsck-us."""

as_json = click.option("--json", "as_json", is_flag=True, help="Print the result as JSON.")
seeded = click.option(
    "--seed",
    "rng",
    callback=lambda _context, _option, seed: Rng(os.urandom(16).hex() if seed is None else seed),
    help="Any text. The same seed gives the same dice.",
)
conflict = click.option(
    "--conflict",
    type=click.Choice(tuple(TESTS), case_sensitive=False),
    default="orthogonal",
    show_default=True,
    help="Diametric when only one side can get its way.",
)
ties_end = click.option(
    "--ties-end", is_flag=True, help="A tie after the success test ends all further effects."
)


class TakesPools(click.Command):
    """Click reads a pool of -3 as an unknown option."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        try:
            return super().parse_args(ctx, args)
        except click.NoSuchOption as error:
            if error.option_name[1:].isdigit():
                raise RuleError(f"A pool must be from 1 to {MAX_POOL}, not negative.") from None
            raise
