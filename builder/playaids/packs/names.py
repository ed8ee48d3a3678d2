"""Names as people type them, and the ids that we make of them."""

import re
import unicodedata
from collections.abc import Container
from functools import lru_cache
from itertools import count
from zlib import crc32

_LONGEST_ID = 60


@lru_cache(maxsize=4096)
def key(name: str) -> str:
    """A name's letters and digits alone, so that `Site URL` and `site_url` are one."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", name.casefold())))


def slug(name: str) -> str:
    """An id that is safe in a URL and as a file's name. A checksum stands in for what is lost."""
    letters = re.sub("[\u0300-\u036f'’]", "", unicodedata.normalize("NFKD", name.casefold()))
    words = "-".join(re.findall("[a-z0-9]+", letters))
    if words and key(words) == key(name) and len(words) <= _LONGEST_ID:
        return words
    checksum = crc32(key(name).encode(errors="replace"))
    return f"{words[:_LONGEST_ID]}-{checksum:08x}".lstrip("-")


def unused(name: str, taken: Container[str]) -> str:
    """`name`, or else the first of `name-1`, `name-2`... that is free."""
    if name not in taken:
        return name
    return next(free for number in count(1) if (free := f"{name}-{number}") not in taken)


def label(name: str) -> str:
    """A key or a file's name, as a heading: `stands_for` is "Stands for", and `HP` stays."""
    words = name.replace("_", " ")
    return words.capitalize() if words.islower() and not re.match(r"d[\d%]", words) else words


def title(stem: str) -> str:
    """A file's name need not be valid text."""
    return label(stem.replace("-", " ").encode(errors="replace").decode())
