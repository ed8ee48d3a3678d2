import pytest

from playaids.packs.games import load_game


@pytest.fixture(scope="session")
def book():
    return load_game("chronica", pages=False).rulebook
