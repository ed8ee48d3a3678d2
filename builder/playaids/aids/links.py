"""Chapters bound into one document, with links that work inside it."""

import re
from collections.abc import Collection, Sequence
from dataclasses import replace
from urllib.parse import unquote

from markupsafe import Markup

from playaids.aids.documents import Chapter

# Sanitised HTML quotes every attribute with ", and has no bare < in its text.
TAG = re.compile(r'<(?:[^>"]|"[^"]*")*+>')
INSIDE = "book:"
"""Starts a link to an id that may be in another part of the same book."""
ATTRIBUTE = re.compile(r' ([\w-]+)="([^"]*)"')


def bound(chapters: Sequence[Chapter], inside: str = "#") -> list[Chapter]:
    """Give each id its chapter's as a prefix, and drop links to what the document lacks."""
    ids = {chapter.id for chapter in chapters}
    return [
        replace(
            chapter,
            parts=tuple(
                _relinked(part, chapter.id, ids, inside) if isinstance(part, Markup) else part
                for part in chapter.parts
            ),
        )
        for chapter in chapters
    ]


def _relinked(html: Markup, chapter: str, ids: Collection[str], inside: str) -> Markup:
    def attribute(found: re.Match[str]) -> str:
        name, value = found.groups()
        if name == "id":
            return f' id="{chapter}/{value}"'
        if name != "href" or not value.startswith(("page:", "#", "asset:")):
            return found[0]
        page, _, anchor = value.removeprefix("page:").partition("#")
        page = unquote(page) or chapter
        return f' href="{inside}{page}/{anchor}"' if page in ids else ""

    return Markup(TAG.sub(lambda tag: ATTRIBUTE.sub(attribute, tag[0]), str(html)))
