"""Our own Jinja templates. A game's text is only ever a value in one, never a template."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

TEMPLATES = Path(str(files("playaids.templates")))


@cache
def environment() -> Environment:
    return Environment(
        loader=FileSystemLoader(TEMPLATES),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )


@dataclass(frozen=True)
class View:
    """A template and its values. Inside another template, `{{ view }}` draws it."""

    template: str
    context: Mapping[str, Any] = field(default_factory=dict)

    def __html__(self) -> Markup:
        return Markup(environment().get_template(self.template).render(self.context))
