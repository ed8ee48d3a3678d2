"""Nodes, made into frozen dataclasses: tidied of what typists vary, then given to pydantic."""

import re
from collections.abc import Mapping
from dataclasses import fields, is_dataclass
from functools import cache
from types import NoneType, UnionType
from typing import Any, Literal, TypeVar, Union, cast, get_args, get_origin

from playaids.errors import InputError, Problem, Where
from playaids.packs import limits
from playaids.packs.names import key
from playaids.packs.nodes import Node
from playaids.packs.report import Report

FORMAT = 1

T = TypeVar("T")

_ITEM = re.compile(r' *"((?:[^"]|"")+)" *(?:,|$)|([^,]+)')
_PAIR = re.compile(r"(.*?\S)\s*[:=]\s+(.*)|(.*[^\s:=])[\s:=]+([-+−]?\d+)", re.DOTALL)
_WANTED = {
    "int": "a whole number",
    "float": "a number",
    "bool": "yes or no",
    "string": "text (put it in quotes if it holds a colon or begins with a bracket)",
    "tuple": "a list",
    "dict": 'lines of "name: value"',
    "dataclass": 'lines of "key: value"',
}


def validate(kind: type[T], node: Node, report: Report) -> T:
    """Unknown keys go in the report. Raises InputError when no `kind` can be made."""
    from pydantic import ValidationError

    tidy = _tidy(kind, node, report)
    try:
        made: T = _adapter(cast(Any, kind)).validate_python(tidy.plain())
    except ValidationError as error:
        raise InputError(_problem(detail, tidy) for detail in error.errors()) from None
    return made


def check_format(node: Node) -> None:
    """Comes first, because a newer file's other keys would only be reported as mistakes."""
    stated = node.get("format")
    if stated and stated.text() not in ("", str(FORMAT), f"{FORMAT}.0"):
        message = f'this playaids reads "format: {FORMAT}", not "{stated.text()}".'
        if re.fullmatch(r"[1-9][0-9.]*", stated.text()):
            message += " The file needs a newer version of playaids."
        raise InputError.at(stated.where, message)


def _split(text: str) -> list[str]:
    """A list typed on one line, with commas, or in one cell, an item to a line."""
    on_one_line = (quoted.replace('""', '"') or bare for quoted, bare in _ITEM.findall(text))
    items = text.split("\n") if "\n" in text else on_one_line
    return [item.strip() for item in items if item.strip()]


@cache
def _adapter(kind: Any) -> Any:
    from pydantic import TypeAdapter

    return TypeAdapter(kind)


@cache
def _fields(kind: Any) -> dict[str, tuple[str, Any]]:
    return {key(field.name): (field.name, field.type) for field in fields(kind)}


def _tidy(kind: Any, node: Node, report: Report) -> Node:
    value, where = node.value, node.where
    if kind is str or kind is bool:
        return node
    if kind is int or kind is float:
        return _number(node)
    if is_dataclass(kind):
        return _record(kind, node, report)
    origin, arguments = get_origin(kind), get_args(kind)
    if origin in (Union, UnionType) and NoneType in arguments:
        return _tidy(arguments[0], node, report)
    if origin is Literal and isinstance(value, str):
        return Node(next((word for word in arguments if key(word) == key(value)), value), where)
    if origin is tuple:
        return Node([_tidy(arguments[0], item, report) for item in _items(node)], where)
    if origin is dict:
        pairs = _pairs(node, report).items()
        return Node({name: _tidy(arguments[1], item, report) for name, item in pairs}, where)
    return node


def _number(node: Node) -> Node:
    if isinstance(node.value, str) and re.match(rf"\W?\d{{{limits.DIGITS + 1}}}", node.value):
        raise InputError.at(node.where, limits.past("this number", limits.DIGITS, "digits"))
    return Node(node.value.replace("−", "-"), node.where) if isinstance(node.value, str) else node


def _record(kind: Any, node: Node, report: Report) -> Node:
    """An empty value means the default, and a lone value is the first field."""
    known = _fields(kind)
    if isinstance(node.value, list):
        return node
    given = {fields(kind)[0].name: node} if isinstance(node.value, str) else node.value
    tidy: dict[str, Node] = {}
    for typed, item in given.items():
        name, hint = known.get(key(typed), (None, None))
        if name is None:
            names = (name for name, _ in known.values())
            report.error(item.where, report.unknown("key", typed, names))
        elif name in tidy:
            report.error(item.where, f'"{name}" is already set on line {tidy[name].where.line}.')
        elif item.value != "":
            tidy[name] = _tidy(hint, item, report)
    return Node(tidy, node.where)


def _items(node: Node) -> list[Node]:
    if isinstance(node.value, str):
        return [Node(item, node.where) for item in _split(node.value)]
    return node.value if isinstance(node.value, list) else [node]


def _pairs(node: Node, report: Report) -> dict[str, Node]:
    """A mapping, which may be typed as a list, or on one line as "STR 2, DEX 1"."""
    pairs: dict[str, Node] = {}
    for item in _items(node):
        if isinstance(item.value, dict):
            found = item.value
        elif len(text := item.text()) < 500 and (pair := _PAIR.fullmatch(text)):
            found = {pair[1] or pair[3]: Node(pair[2] or pair[4] or "", item.where)}
        else:
            found = {}
            report.error(item.where, f'write "{text[:60]}" as a name and a value: "Name: 2".')
        for name in found.keys() & pairs.keys():
            report.error(item.where, f'"{name}" is listed twice.')
        pairs |= found
    return pairs


def _problem(detail: Mapping[str, Any], tidy: Node) -> Problem:
    where: Where = tidy.at(detail["loc"])
    name = next((f'"{step}"' for step in reversed(detail["loc"]) if isinstance(step, str)), "this")
    kind, given = detail["type"], detail["input"]
    if kind == "missing":
        return Problem(where, f"{name} needs a value.")
    wanted = detail.get("ctx", {}).get("expected") or _WANTED.get(kind.partition("_")[0])
    if wanted is None:
        return Problem(where, f"{name}: {detail['msg']}.")
    instead = f', not "{given[:60]}"' if isinstance(given, str) and given else ""
    return Problem(where, f"{name} must be {wanted}{instead}.")
