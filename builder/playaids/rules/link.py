"""A whole character in a link, short enough for a printed QR code.

What follows `roller.html#` is the format's version, a hyphen, and the character as JSON, compressed
by zlib and written in Base32. A QR code stores those letters at 5.5 bits each, where Base64's take
8. Fields go by position, so a new field of a character must come last and have a default.
"""

import json
import zlib
from base64 import b32decode, b32encode
from typing import TypeVar

from playaids.rules.findings import RuleError
from playaids.rules.plain import plain, typed

VERSION = 1
MAX_BYTES = 50_000
DAMAGED = "this link is damaged, or is not a character of this game. Scan or copy it again."

Character = TypeVar("Character")


def fragment(character: object) -> str:
    text = json.dumps(plain(character, named=False), ensure_ascii=False, separators=(",", ":"))
    return f"{VERSION}-{b32encode(zlib.compress(text.encode(), 9)).decode().rstrip('=')}"


def character(kind: type[Character], link: str) -> Character:
    """The inverse of `fragment`."""
    version, _, letters = link.partition("-")
    if letters and version.isdecimal() and version != str(VERSION):
        raise RuleError("this link needs a newer version of playaids than built this site.")
    try:
        if version != str(VERSION) or len(letters) > MAX_BYTES:
            raise ValueError(version)
        unpacker = zlib.decompressobj()
        packed = b32decode(letters + "=" * (-len(letters) % 8), casefold=True)
        text = unpacker.decompress(packed, MAX_BYTES)
        if not unpacker.eof:  # Cut short, or past the limit: either way the checksum went unread.
            raise ValueError(version)
        found: Character = typed(kind, json.loads(text))
    except (ValueError, TypeError, RecursionError, zlib.error):
        raise RuleError(DAMAGED) from None
    return found
