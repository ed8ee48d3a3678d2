"""The site with no network: installed from a host, or unzipped on a disk."""

import json
from collections.abc import Iterable, Mapping
from functools import lru_cache
from hashlib import sha256
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

from playaids.aids.colours import shades
from playaids.packs.model import Look
from playaids.templating import TEMPLATES
from playaids.web.icon import icon
from playaids.web.roller import DISK_ONLY

WORKER = "sw.js"
ZIP = "site.zip"
PAGE = "offline.html"
PAGE_IN_ZIP = "offline-in-zip.html"
"""Takes PAGE's place inside the zip, where a link to the zip would be dead."""

ICON_SIZES = (192, 512)
# PDFs, pictures, fonts and the largest scripts come compressed.
WORTH_COMPRESSING = (".html", ".css", ".wasm")


def app_files(title: str, look: Look) -> dict[str, bytes]:
    """What a phone needs to put the site on its home screen."""
    accent = shades(look.accent)
    icons = {f"static/icon-{size}.png": size for size in ICON_SIZES}
    manifest = {
        "name": title,
        "short_name": title,
        "start_url": "index.html",
        "scope": "./",
        "display": "standalone",
        "background_color": accent.deep,
        "theme_color": accent.deep,
        "icons": [
            {"src": path, "sizes": f"{size}x{size}", "type": "image/png", "purpose": "any maskable"}
            for path, size in icons.items()
        ],
    }
    made = {path: icon(accent, size) for path, size in icons.items()}
    return made | {"manifest.webmanifest": json.dumps(manifest, indent=2).encode()}


def worker(files: Mapping[str, bytes]) -> bytes:
    """The service worker, led by each file's digest: any change to the site makes it a new one."""
    digests = {path: digest(files[path]) for path in sorted(files) if path != DISK_ONLY}
    script = (TEMPLATES / "theme" / WORKER).read_bytes()
    return f"const DIGESTS = {json.dumps(digests, indent=0)};\n".encode() + script


def digest(content: bytes) -> str:
    return sha256(content).hexdigest()[:16]


def zipped(files: Mapping[str, bytes]) -> bytes:
    entries = sorted(files.items())
    start = _zipped_wasm(tuple(entry for entry in entries if entry[0].endswith(".wasm")))
    return _appended(start, (entry for entry in entries if not entry[0].endswith(".wasm")))


@lru_cache(maxsize=1)
def _zipped_wasm(entries: tuple[tuple[str, bytes], ...]) -> bytes:
    """Compressing Pyodide takes as long as making every page, so `serve` does it only once."""
    return _appended(b"", entries)


def _appended(start: bytes, entries: Iterable[tuple[str, bytes]]) -> bytes:
    with ZipFile(buffer := BytesIO(start), "a") as archive:
        for path, content in entries:
            entry = ZipInfo(path)  # Dated 1980, so that every build gives the same bytes.
            entry.create_system, entry.external_attr = 3, 0o100644 << 16  # Unix, rw-r--r--
            method = ZIP_DEFLATED if path.endswith(WORTH_COMPRESSING) else ZIP_STORED
            archive.writestr(entry, content, method, compresslevel=1)
    return buffer.getvalue()
