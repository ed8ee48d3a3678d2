"""CSV, TSV and xlsx, read as rows of nodes under the names in a header."""

import csv
import logging
import re
from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from decimal import Decimal
from io import StringIO
from itertools import islice
from pathlib import Path

from playaids.errors import InputError, Where
from playaids.packs import limits
from playaids.packs.folder import read_bytes, tidied, unfenced
from playaids.packs.names import key
from playaids.packs.nodes import Node
from playaids.packs.report import Report

SUFFIXES = (".csv", ".tsv", ".xlsx")
UNREAD_SUFFIXES = (".xls", ".ods", ".numbers", ".xlsm")

_SEPARATORS = ",;\t|"
_SCIENTIFIC = re.compile(r"-?\d(\.\d{1,15})?E[-+]\d\d")
_SAMPLE = 50
_MOST_LINES = limits.ROWS + _SAMPLE

Line = tuple[int, list[str]]
"""A row's number, and its cells up to the last that is filled."""


@dataclass(frozen=True)
class Sheet:
    name: str
    """Empty unless the workbook has several sheets, and someone has named this one."""
    where: Where
    above: tuple[str, ...]
    """The lines above the header, such as a title."""
    rows: list[Node]


def read_sheets(
    path: Path, report: Report, wanted: Collection[str] = (), limit: int = limits.DATA_BYTES
) -> list[Sheet]:
    """The header is the first row that names a `wanted` column. With none, it goes by shape."""
    if path.suffix.lower() == ".xlsx":
        from playaids.packs.workbooks import read_workbook

        grids = read_workbook(path, report)
    else:
        grids = {"": _delimited(path, _text(path, limit, report), wanted)}
    several = len(grids) > 1
    sheets, headless = [], []
    for name, lines in grids.items():
        file = f"{path}[{name}]" if several else str(path)
        if (header := _header(lines, wanted)) is None:
            headless.append(Where(file, lines[0][0] if lines else 1))
        else:
            named = several and key(name) not in ("sheet", "sheet1")
            sheets.append(_sheet(name if named else "", file, lines, header, report))
    column = f' with a column called "{next(iter(wanted))}"' if wanted else ""
    if not sheets:
        where = headless[0] if headless else Where(str(path))
        raise InputError.at(where, f"this file needs a header: a first row{column}.")
    for where in headless:
        report.warn(where, f"this sheet is left out, as it has no header{column}.")
    return sheets


def _text(path: Path, limit: int, report: Report) -> str:
    """Unlike our other formats, a CSV need not be Unicode: Excel's plain "CSV" is not."""
    from bs4.dammit import UnicodeDammit

    logging.getLogger("bs4.dammit").disabled = True  # It would call an empty file undecodable.
    decoded = UnicodeDammit(read_bytes(path, limit), user_encodings=["utf-8", "windows-1252"])
    if not (decoded.original_encoding or "utf").startswith("utf"):
        message = 'read as Western European text. If any letter is wrong, save it as "CSV UTF-8".'
        report.warn(Where(str(path)), message)
    text = decoded.unicode_markup or ""
    if "\0" in text:
        raise InputError.at(Where(str(path)), 'this is not text. Save it as "CSV UTF-8" or xlsx.')
    return unfenced(tidied(text))


def _delimited(path: Path, text: str, wanted: Collection[str]) -> list[Line]:
    if stated := re.match(r'"?sep=(.)"?[,;]*(?=\n)', text):  # Excel's way to name the separator.
        text, separator = text[stated.end() :], stated[1]
    else:
        options = "\t" + _SEPARATORS if path.suffix.lower() == ".tsv" else _SEPARATORS
        # No text holds a NUL, so that separator reads the file as one column.
        separator = max("\0" + options, key=lambda option: _fit(text, option, wanted))
    try:
        return list(islice(_lines(text, separator, str(path)), _MOST_LINES + 1))
    except InputError:
        if separator != "\t":
            raise
        # Google Sheets quotes nothing in a TSV, so there a quotation mark is only text.
        return list(islice(_lines(text, separator, str(path), quoted=False), _MOST_LINES + 1))


def _fit(text: str, separator: str, wanted: Collection[str]) -> tuple[bool, float, int]:
    """How much the file looks like a table when it is split at `separator`."""
    reader = csv.reader(StringIO(text[:100_000]), delimiter=separator, skipinitialspace=True)
    rows = [row for row in islice(reader, _SAMPLE) if any(row)]
    header = _header(list(enumerate(map(_trimmed, rows))), wanted)
    if header is None:
        return False, 0, 0
    width = len(rows[header])
    if separator == "\0" or width == 1:
        return True, 0 if wanted else 0.5, 1
    if wanted:
        return True, 1, width
    return True, sum(1 < len(row) <= width for row in rows) / len(rows) + 0.01, width


def _lines(text: str, separator: str, file: str, *, quoted: bool = True) -> Iterator[Line]:
    reader = csv.reader(
        StringIO(text),
        delimiter=separator,
        quoting=csv.QUOTE_MINIMAL if quoted else csv.QUOTE_NONE,
        skipinitialspace=True,
        strict=True,
    )
    start = 1
    try:
        for row in reader:
            if cells := _trimmed(row):
                yield start, cells
            start = reader.line_num + 1
    except csv.Error as error:
        message = (
            f"this row cannot be read ({error}). A cell that opens with a quotation mark must "
            'end with one, and any inside it are doubled: "He said ""go"", and left".'
        )
        raise InputError.at(Where(file, start), message) from None


def _trimmed(row: list[str]) -> list[str]:
    cells = [_spelt_out(cell.strip()) for cell in row]
    while cells and not cells[-1]:
        cells.pop()
    return cells


def _spelt_out(cell: str) -> str:
    """A spreadsheet saves a number as it shows it, which may be 2.50E+01."""
    return f"{Decimal(cell).normalize():f}" if _SCIENTIFIC.fullmatch(cell) else cell


def _header(lines: list[Line], wanted: Collection[str]) -> int | None:
    rows = [cells for _, cells in lines[:_SAMPLE]]
    if wanted:
        named = [n for n, cells in enumerate(rows) if any(key(cell) in wanted for cell in cells)]
        # A note above the header, such as "Name: my deck", is narrower than the header is.
        return max(named[:2], key=lambda n: _known(rows[n], wanted), default=None)
    widths = Counter(len(cells) for cells in rows if sum(map(bool, cells)) > 1)
    usual = max(widths, key=widths.__getitem__, default=1)
    wide = [n for n, cells in enumerate(rows[:6]) if len(cells) >= usual]
    # A row of group names above the header has gaps, under which there are cells.
    return min(wide[:2], key=lambda n: _gaps(rows, n), default=0 if rows else None)


def _gaps(rows: list[list[str]], header: int) -> bool:
    empty = [place for place, name in enumerate(rows[header]) if place and not name]
    return any(cells[place] for cells in rows[header:] for place in empty if place < len(cells))


def _known(cells: list[str], wanted: Collection[str]) -> int:
    return len({key(cell) for cell in cells} & set(wanted))


def _sheet(name: str, file: str, lines: list[Line], header: int, report: Report) -> Sheet:
    number, names = lines[header]
    where = Where(file, number)
    if len(lines) - header - 1 > limits.ROWS:
        raise InputError.at(where, limits.past("this sheet", limits.ROWS, "rows"))
    for repeated, times in Counter(name.casefold() for name in names if name).items():
        if times > 1:
            report.error(where, f'two columns are called "{repeated}". Rename one.')
    corner = next(place for place, name in enumerate(names) if name) - 1
    rows = [
        _row(names, corner, cells, Where(file, number), report)
        for number, cells in lines[header + 1 :]
        if cells != names  # A header may be repeated further down.
    ]
    above = tuple(" ".join(filter(None, cells)) for _, cells in lines[:header])
    return Sheet(name, where, above, rows)


def _row(names: list[str], corner: int, cells: list[str], where: Where, report: Report) -> Node:
    """Only the `corner` column, just left of the first name, may go without a name."""
    row = {}
    for place, cell in enumerate(cells):
        name = names[place] if place < len(names) else ""
        if name or (cell and place == corner):
            row[name] = Node(cell, where)
        elif cell:
            message = (
                f'"{cell[:40]}" is in column {place + 1}, which has no name in the header. '
                "Name the column, or put quotes around a cell that holds a comma."
            )
            report.error(where, message)
            break
    return Node(row, where)
