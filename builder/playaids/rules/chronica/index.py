"""Look things up by name, as people type names."""

from collections.abc import Iterable, Sequence
from typing import Generic, TypeVar

from playaids.rules.people import folded

T = TypeVar("T")


class Index(Generic[T]):
    """Values by name, in any letter case. Where a name has several, the first one speaks for it."""

    def __init__(self, pairs: Iterable[tuple[str, T]]) -> None:
        self._values: dict[str, list[T]] = {}
        self.names: list[str] = []
        for name, value in pairs:
            values = self._values.setdefault(folded(name), [])
            values.append(value)
            self._values[name] = values  # The usual spelling is then found without folding it.
            self.names.append(name)

    def all(self, name: str) -> Sequence[T]:
        return self._values.get(name) or self._values.get(folded(name), ())

    def get(self, name: str) -> T | None:
        values = self.all(name)
        return values[0] if values else None

    def near(self, name: str) -> T | None:
        """The value of a name that differs from this one by about a letter."""
        from difflib import get_close_matches  # Here, to keep it out of the roller's start-up.

        names = get_close_matches(folded(name), self._values, n=1, cutoff=0.85)
        return self[names[0]] if names else None

    def __getitem__(self, name: str) -> T:
        return (self._values.get(name) or self._values[folded(name)])[0]

    def __contains__(self, name: str) -> bool:
        return bool(self.all(name))
