"""A deck's file, read as cards."""

import re
from dataclasses import dataclass
from difflib import get_close_matches

from playaids.errors import InputError, Problem, Where
from playaids.packs import limits, names, spreadsheets, yaml_files
from playaids.packs.links import Linker
from playaids.packs.model import Deck, DeckCard
from playaids.packs.nodes import Node, first_uses
from playaids.packs.report import Report
from playaids.packs.tables import split_rows
from playaids.packs.validation import validate

COLUMNS = {
    "title": ("title", "name", "cardname", "cardtitle"),
    "text": ("text", "description", "cardtext"),
    "subtitle": ("subtitle",),
    "back": ("back",),
    "count": ("count", "qty", "quantity", "copies"),
    "picture": ("picture", "image"),
}
"""What each column may be called. When a deck has two of the names, the later one is a stat."""

SPELLINGS = [spelling for spellings in COLUMNS.values() for spelling in spellings]
_COUNT = re.compile(r"[x×]?\s*\+?(\d{1,9})(?:[.,]00?)?\s*[x×]?", re.IGNORECASE)


@dataclass(frozen=True)
class Heading:
    """What a YAML deck says besides its cards."""

    title: str = ""
    back: str = ""
    """For every card without a back of its own."""
    format: int = 1


def read_deck(linker: Linker, report: Report) -> Deck:
    path, errors = linker.path, report.errors
    if path.suffix.lower() in yaml_files.SUFFIXES:
        node, listed = split_rows(yaml_files.read_yaml(path, report), "cards")
        heading = validate(Heading, node, report) if node.value else Heading()
        groups = [_listed(listed)]
    else:
        heading = Heading()
        groups = [sheet.rows for sheet in spreadsheets.read_sheets(path, report, SPELLINGS)]
    where = Where(str(path))
    _check_size(sum(map(len, groups)), where)
    cards = []
    for rows in groups:
        _check_columns(rows, report)
        if len(rows) > 1 and _is_total(rows[-1]):
            report.warn(rows.pop().where, "this row looks like a total, so it is not printed.")
        for row in rows:
            with report.attempt():
                cards.append(_card(row, heading.back, linker))
    _check_size(total := sum(card.count for card in cards), where)
    if total == 0 and report.errors == errors:
        report.error(where, "this deck has no cards.")
    title = heading.title or names.title(path.stem)
    return Deck(names.slug(path.stem), title, tuple(card for card in cards if card.count))


def _check_size(cards: int, where: Where) -> None:
    if cards > limits.CARDS:
        raise InputError.at(where, limits.past("this deck", limits.CARDS, "cards"))


def _listed(node: Node) -> list[Node]:
    if not isinstance(node.value, list):
        raise InputError.at(node.where, 'the cards must be a list: begin each with "- title:".')
    rows = [row for row in node.value if row.value]
    return [row if isinstance(row.value, dict) else Node({"title": row}, row.where) for row in rows]


def _is_total(row: Node) -> bool:
    """Its count, which is the sum of the others, would print as many cards again."""
    words = [cell.text() for cell in row.fields.values() if re.search(r"[^\W\d]", cell.text())]
    return len(words) == 1 and names.key(words[0]) in ("total", "totals", "sum", "grandtotal")


def _check_columns(rows: list[Node], report: Report) -> None:
    """Advise on a column that looks misspelt. It still prints, as a stat."""
    first = first_uses(rows)
    if len(first) > limits.COLUMNS:
        raise InputError.at(rows[0].where, limits.past("this deck", limits.COLUMNS, "columns"))
    for column, where in first.items():
        near = get_close_matches(names.key(column), SPELLINGS, n=1, cutoff=0.8)
        if near and near[0] != names.key(column):
            message = f'"{column}" will print as a stat. Did you mean "{near[0]}"?'
            report.add(Problem(where, message, "advice"))


def _card(row: Node, back: str, linker: Linker) -> DeckCard:
    stats = dict(row.fields)
    columns = {names.key(column): column for column in stats}
    given = {}
    for role, spellings in COLUMNS.items():
        column = next((columns[name] for name in spellings if name in columns), None)
        given[role] = Node("", row.where) if column is None else stats.pop(column)
    title, text, picture = (given[role].text() for role in ("title", "text", "picture"))
    if not (title or text or picture):
        raise InputError.at(row.where, "this card needs a title, some text or a picture.")
    if picture:
        picture = linker.assets.picture(picture, linker.path.parent, given["picture"].where)
    return DeckCard(
        title=" ".join(title.split()),
        where=row.where,
        subtitle=" ".join(given["subtitle"].text().split()),
        text=linker.text(_markdown(given["text"]), given["text"].where, breaks=True),
        back=linker.text(_markdown(given["back"]) or back, given["back"].where, breaks=True),
        stats=tuple((names.label(name), cell.text()) for name, cell in stats.items() if cell.value),
        picture=picture or None,
        count=_count(given["count"]),
    )


def _markdown(node: Node) -> str:
    """YAML takes an indented list of points for its own, but a card's author means Markdown's."""
    if isinstance(node.value, list):
        return "\n".join(f"- {_markdown(item)}" for item in node.value)
    if isinstance(node.value, dict):
        return "\n".join(f"{name}: {item.text()}" for name, item in node.value.items())
    return node.value


def _count(node: Node) -> int:
    if found := _COUNT.fullmatch(node.text() or "1"):
        return int(found[1])
    message = f'the count must be a whole number, not "{node.text()[:40]}". 0 leaves a card out.'
    raise InputError.at(node.where, message)
