"""The folder that a site is built into. Only files that playaids wrote are ever replaced."""

import json
import shutil
from collections.abc import Iterable, Mapping
from hashlib import sha256
from pathlib import Path
from typing import Any

from playaids.errors import InputError, Problem, Where

MANIFEST = ".playaids.json"
STAGING = ".playaids-staging"
FORMAT = 1


class SiteFolder:
    def __init__(self, root: Path) -> None:
        self.root = root
        manifest = self._read_manifest()
        self.notes: dict[str, Any] = manifest["notes"]
        """What the last build that finished left for the next one."""
        self.ours = {
            path: data
            for path, digests in manifest["files"].items()
            if (data := self._read(path)) is not None and _digest(data) in digests
        }
        """The files that we wrote, and that nobody has changed since."""
        self.whole = self.ours.keys() == manifest["files"].keys()

    def claim(self, paths: Iterable[str]) -> None:
        """Refuse to go on if anything of somebody else's stands where these files go."""
        blocked = {found: None for path in paths if (found := self._obstacle(path))}
        if blocked:
            message = (
                "playaids did not write this, or it has been changed since, so it will not be "
                "replaced. Move it away, or choose another folder with --out."
            )
            raise InputError(Problem(Where(str(path)), message) for path in blocked)

    def write(self, files: Mapping[str, bytes], notes: Mapping[str, Any]) -> None:
        """Write every new file aside first; the site then changes only by quick renames."""
        self.claim(files)
        changed = [path for path, data in files.items() if self.ours.get(path) != data]
        staging = self.root / STAGING
        shutil.rmtree(staging, ignore_errors=True)
        staging.mkdir(parents=True)
        try:
            for number, path in enumerate(changed):
                (staging / str(number)).write_bytes(files[path])
            # If the renames are cut short, the next build must know both old and new as ours.
            self._write_manifest({}, self.ours, files)
            for number, path in enumerate(changed):
                (self.root / path).parent.mkdir(parents=True, exist_ok=True)
                (staging / str(number)).replace(self.root / path)
            for path in self.ours.keys() - files.keys():
                self._remove(self.root / path)
            self._write_manifest(notes, files)
        finally:
            shutil.rmtree(staging)

    def _read_manifest(self) -> dict[str, Any]:
        file = self.root / MANIFEST
        if not file.exists():
            return {"notes": {}, "files": {}}
        try:
            manifest = json.loads(file.read_bytes())
            if manifest["format"] == FORMAT:
                return {"notes": dict(manifest["notes"]), "files": dict(manifest["files"])}
        except (ValueError, KeyError, TypeError):
            pass
        raise InputError.at(
            Where(str(file)),
            "this list of the site's files is damaged, or from a newer playaids. "
            "Build into an empty folder with --out.",
        )

    def _write_manifest(self, notes: Mapping[str, Any], *sites: Mapping[str, bytes]) -> None:
        digests: dict[str, list[str]] = {}
        for site in sites:
            for path, data in sorted(site.items()):
                digests.setdefault(path, []).append(_digest(data))
        manifest = {"format": FORMAT, "notes": notes, "files": digests}
        staged = self.root / STAGING / MANIFEST
        staged.write_text(json.dumps(manifest, indent=1), encoding="utf-8")
        staged.replace(self.root / MANIFEST)

    def _read(self, path: str) -> bytes | None:
        file = self.root / path
        inside = file.resolve() == self.root.resolve() / path and not Path(path).is_absolute()
        return file.read_bytes() if inside and file.is_file() else None

    def _obstacle(self, path: str) -> Path | None:
        for parent in Path(path).parents[:-1]:
            folder = self.root / parent
            if folder.is_symlink() or folder.is_file():
                return folder
        file = self.root / path
        return file if path not in self.ours and (file.exists() or file.is_symlink()) else None

    def _remove(self, file: Path) -> None:
        file.unlink()
        for folder in file.parents:
            if folder == self.root or any(folder.iterdir()):
                break
            folder.rmdir()


def _digest(data: bytes) -> str:
    return sha256(data).hexdigest()
