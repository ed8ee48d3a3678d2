"""The cells of an xlsx workbook, as text."""

import re
import warnings
from collections.abc import Iterator
from datetime import datetime, time
from io import BytesIO
from pathlib import Path
from typing import Any
from zipfile import ZipFile

from openpyxl import load_workbook
from openpyxl.utils import column_index_from_string

from playaids.errors import InputError, Where
from playaids.packs import limits
from playaids.packs.folder import read_bytes, tidied
from playaids.packs.report import Report

_MERGED = re.compile(rb'mergeCell ref="([A-Z]+)(\d+):[A-Z]+(\d+)"')


def read_workbook(path: Path, report: Report) -> dict[str, list[tuple[int, list[str]]]]:
    """The filled rows of each visible sheet, with their numbers."""
    data, where = read_bytes(path, limits.ASSET_BYTES), Where(str(path))
    try:
        with ZipFile(BytesIO(data)) as archive:
            unpacked = sum(member.file_size for member in archive.infolist())
        if unpacked > limits.XLSX_UNPACKED_BYTES:
            message = limits.past("this workbook, unpacked,", limits.XLSX_UNPACKED_BYTES, "bytes")
            raise InputError.at(where, message)
        with warnings.catch_warnings(action="ignore"):  # They are about styles that we never use.
            return _sheets(data, where, report)
    except InputError:
        raise
    except Exception:  # openpyxl passes on whatever its zip and XML readers raise.
        message = "this is not an xlsx workbook, or is damaged or locked. Save it again as xlsx."
        raise InputError.at(where, message) from None


def _sheets(data: bytes, where: Where, report: Report) -> dict[str, list[tuple[int, list[str]]]]:
    # openpyxl gives either formulas or their saved results; we must spot a formula without one.
    values, formulas = (
        load_workbook(BytesIO(data), read_only=True, data_only=results, keep_links=False)
        for results in (True, False)
    )
    sheets: dict[str, list[tuple[int, list[str]]]] = {}
    cells = characters = 0
    for sheet in (sheet for sheet in values.worksheets if sheet.sheet_state == "visible"):
        rows = zip(_rows(sheet), _rows(formulas[sheet.title]), strict=True)
        merged = _Merged(sheet)
        for number, (row, sources) in enumerate(rows, 1):
            filled = {}
            for place, (cell, source) in enumerate(zip(row, sources, strict=True)):
                if fault := _fault(cell, source):
                    message = f"cell {source.coordinate} of {sheet.title} {fault}"
                    report.error(Where(where.file, number), message)
                elif cell.value is not None and (text := _text(cell).strip()):
                    filled[place] = text
            filled = filled and merged.fill(number, filled)
            cells += max(len(row), max(filled, default=0)) + 1
            characters += sum(map(len, filled.values()))
            if cells > limits.CELLS or characters > limits.XLSX_UNPACKED_BYTES:
                raise InputError.at(where, limits.past("this workbook", limits.CELLS, "cells"))
            if filled:
                texts = [filled.get(place, "") for place in range(max(filled) + 1)]
                sheets.setdefault(sheet.title, []).append((number, texts))
    return sheets


class _Merged:
    """A cell that is merged down several rows holds for each, though only the first stores it."""

    def __init__(self, sheet: Any) -> None:
        with sheet._get_source() as source:  # A read-only sheet does not list its merged cells.
            self._last_rows = {
                (int(first), column_index_from_string(column.decode()) - 1): int(last)
                for column, first, last in _MERGED.findall(source.read())
            }
        self._held: dict[int, tuple[str, int]] = {}

    def fill(self, number: int, row: dict[int, str]) -> dict[int, str]:
        self._held = {place: held for place, held in self._held.items() if held[1] >= number}
        for place, text in row.items():
            self._held[place] = text, self._last_rows.get((number, place), number)
        return {place: text for place, (text, _) in self._held.items()}


def _rows(sheet: Any) -> Iterator[Any]:
    sheet.reset_dimensions()  # Some programs state them wrongly, which would cut the sheet short.
    yield from sheet.iter_rows()


def _fault(cell: Any, source: Any) -> str:
    if cell.data_type == "e":
        return f"shows the error {cell.value}. To keep text as text, begin it with an apostrophe."
    if source.data_type == "f" and cell.value is None and cell.data_type == "n":
        return "is a formula with no saved result. Open the file in a spreadsheet, and save it."
    return ""


def _text(cell: Any) -> str:
    """As near as is useful to what the spreadsheet shows."""
    value = cell.value
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, int | float):
        return _number(value, cell.number_format)
    if isinstance(value, datetime) and value.time() == time():
        return value.date().isoformat()
    return tidied(str(value).replace("_x000D_", "\r"))


def _number(value: float, pattern: str) -> str:
    found = re.match(r"(\+?)(#,##)?(0+)(?:\.(0+))?(%?)(?:;|$)", pattern)
    if found is None:
        return f"{value:.15g}"
    sign, grouped, digits, decimals, percent = (part or "" for part in found.groups())
    width = f"0{len(digits)}" if len(digits) > 1 else ""
    kind = "%" if percent else "f"
    return format(value, f"{sign}{width}{',' if grouped else ''}.{len(decimals)}{kind}")
