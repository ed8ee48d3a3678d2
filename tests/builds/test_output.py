"""The build touches only what it wrote."""

import json
from pathlib import Path

import pytest

from playaids.errors import InputError
from playaids.output import MANIFEST, SiteFolder


def contents(root):
    files = (file for file in root.rglob("*") if file.is_file() and file.name != MANIFEST)
    return {file.relative_to(root).as_posix(): file.read_bytes() for file in files}


def test_our_stale_files_go_and_other_peoples_stay(tmp_path):
    SiteFolder(tmp_path).write({"a": b"1", "old/b": b"2", "kept/c": b"3", "edited": b"4"}, {})
    (tmp_path / "kept/mine").write_bytes(b"mine")
    (tmp_path / "edited").write_bytes(b"by hand")
    SiteFolder(tmp_path).write({"a": b"5"}, {})
    assert contents(tmp_path) == {"a": b"5", "kept/mine": b"mine", "edited": b"by hand"}
    assert not (tmp_path / "old").exists()


@pytest.mark.parametrize("obstacle", ["file", "edit", "parent", "link"])
def test_nothing_is_written_over_another_file(tmp_path, obstacle):
    out, elsewhere = tmp_path / "site", tmp_path / "elsewhere"
    elsewhere.mkdir()
    SiteFolder(out).write({"a": b"1"} | ({"sub/b": b"2"} if obstacle == "edit" else {}), {})
    if obstacle == "link":
        (out / "sub").symlink_to(elsewhere)
    elif obstacle == "parent":
        (out / "sub").write_bytes(b"mine")
    else:
        (out / "sub").mkdir(exist_ok=True)
        (out / "sub/b").write_bytes(b"mine")
    before = contents(tmp_path)
    with pytest.raises(InputError, match=r"site.sub.*did not write"):
        SiteFolder(out).write({"a": b"new", "sub/b": b"new"}, {})
    assert contents(tmp_path) == before


@pytest.mark.parametrize("absolute", [False, True])
def test_a_manifest_cannot_point_outside_its_folder(tmp_path, absolute):
    out = tmp_path / "site"
    SiteFolder(out).write({"a": b"1"}, {})
    (tmp_path / "victim").write_bytes(b"1")
    manifest = json.loads((out / MANIFEST).read_text())
    manifest["files"][str(tmp_path / "victim") if absolute else "../victim"] = manifest["files"][
        "a"
    ]
    (out / MANIFEST).write_text(json.dumps(manifest))
    SiteFolder(out).write({"b": b"2"}, {})
    assert (tmp_path / "victim").exists()


def test_a_full_disk_leaves_the_last_site(tmp_path, monkeypatch):
    SiteFolder(tmp_path).write({"a": b"1", "b": b"2"}, {})
    write = Path.write_bytes

    def fail_on_second(file, data):
        if data == b"4":
            raise OSError(28, "No space left on device")
        return write(file, data)

    monkeypatch.setattr(Path, "write_bytes", fail_on_second)
    with pytest.raises(OSError, match="No space"):
        SiteFolder(tmp_path).write({"a": b"3", "b": b"4"}, {})
    assert contents(tmp_path) == {"a": b"1", "b": b"2"}
