import pytest

from playaids.errors import InputError
from playaids.packs.games import load_game

GAME = {"game.yaml": "format: 1\ntitle: My Game\n"}


@pytest.fixture
def load(folder, tmp_path, monkeypatch):
    """Load a game made of these files. It is at my-game/, in the working folder."""
    monkeypatch.chdir(tmp_path)
    return lambda files: load_game(folder(GAME | files).name)


@pytest.fixture
def mistakes(load):
    """The lines that refuse a game made of these files."""

    def refused(files):
        with pytest.raises(InputError) as caught:
            load(files)
        return str(caught.value).replace("my-game/", "").splitlines()

    return refused
