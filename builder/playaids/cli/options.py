"""What `roll` and `odds` share."""

import os

import click

from playaids.rules.chronica.contest import TESTS
from playaids.rules.rng import Rng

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
