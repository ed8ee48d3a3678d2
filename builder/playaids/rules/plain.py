"""Frozen dataclasses to and from JSON's plain values, by their type hints.

The build has pydantic for this. The browser has only the standard library.
"""

from dataclasses import fields, is_dataclass
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin


def plain(value: Any, *, named: bool = True) -> Any:
    """A dataclass becomes a mapping or, without `named`, a list in the order of its fields."""
    if is_dataclass(value):
        parts = {part.name: plain(getattr(value, part.name), named=named) for part in fields(value)}
        return parts if named else list(parts.values())
    if isinstance(value, dict):
        return {key: plain(item, named=named) for key, item in value.items()}
    if isinstance(value, tuple | list):
        return [plain(item, named=named) for item in value]
    return value


def typed(kind: Any, value: Any) -> Any:
    """The inverse of `plain`. Raises TypeError for a value that does not fit `kind`."""
    if type(value) is kind and kind in (str, int, bool, NoneType):
        return value
    origin, arguments = get_origin(kind), get_args(kind)
    if origin in (Union, UnionType) and NoneType in arguments:
        return None if value is None else typed(arguments[0], value)
    if origin is Literal and value in arguments:
        return value
    if origin is tuple and isinstance(value, list):
        return tuple(typed(arguments[0], item) for item in value)
    if origin is dict and isinstance(value, dict):
        return {typed(arguments[0], key): typed(arguments[1], item) for key, item in value.items()}
    if isinstance(kind, type) and is_dataclass(kind):
        hints = {part.name: part.type for part in fields(kind)}
        if isinstance(value, list) and len(value) <= len(hints):
            value = dict(zip(hints, value, strict=False))
        if isinstance(value, dict) and value.keys() <= hints.keys():
            return kind(**{name: typed(hints[name], item) for name, item in value.items()})
    raise TypeError(f"expected {kind}")
