"""A CSV file's header and rows, whatever its delimiter and whatever stands above the header."""

import csv
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import islice
from typing import TextIO

from django.utils.translation import gettext as _

from crm.errors import DeskError
from crm.importers import columns
from crm.importers.text import MEGABYTE

HEADER_WITHIN = 50  # Rows.
BLANKS = frozenset({"null", "n/a", "nan", "nat", "none", "\\n", "-", "–", "—"})
ERRORS = frozenset({"#N/A", "#REF!", "#VALUE!", "#NAME?", "#DIV/0!"})
MISSHAPEN = "misshapen"  # Marks a row whose cells cannot be matched to the headings.


@dataclass(frozen=True)
class Table:
    file: TextIO
    delimiter: str
    header_row: int
    headings: list[str]
    places: dict[str, int]
    is_shopify: bool

    def heading(self, field: str) -> str:
        return self.headings[self.places[field]].strip() if field in self.places else field.replace("_", " ")

    @cached_property
    def signs(self) -> dict[str, str]:
        """The currency that each column of numbers names in its heading, if any."""
        return {
            name: columns.split_sign(self.heading(name))[1] for name in columns.NUMBERS & self.places.keys()
        }

    def rows(self) -> Iterator[tuple[int, dict[str, str]]]:
        """Numbered as a spreadsheet shows them. Blank cells are left out."""
        row, width = self.header_row, len(self.headings)
        try:
            for row, cells in islice(enumerate(_reader(self.file, self.delimiter), 1), self.header_row, None):
                if cells == self.headings:  # Files joined end to end.
                    continue
                self._refuse_swallowed_rows(row, cells)
                values = {
                    field: text
                    for field, place in self.places.items()
                    if place < len(cells) and (text := _clean(cells[place], field))
                }
                if values and any(map(str.strip, cells[width:])):
                    values[MISSHAPEN] = "yes"
                if values:
                    yield row, values
        except csv.Error:
            raise DeskError(_("Row %s is too long, or has a quotation mark left open.") % (row + 1)) from None

    def _refuse_swallowed_rows(self, row: int, cells: list[str]) -> None:
        for cell in cells:
            if self.delimiter in cell and any(
                line.count(self.delimiter) == len(self.headings) - 1 for line in cell.splitlines()[1:]
            ):
                raise DeskError(_("Row %s has a quotation mark left open, which hides the rows below.") % row)


def find_table(file: TextIO) -> Table:
    best: tuple[int, str, int, list[str]] = (0, ",", 0, [])
    for delimiter in ",;\t|":
        with suppress(csv.Error):
            for row, cells in enumerate(islice(_reader(file, delimiter), HEADER_WITHIN), 1):
                known = len(columns.match(cells, columns.PLAIN))
                if known > best[0]:
                    best = (known, delimiter, row, cells)
    known, delimiter, row, headings = best
    if not known:
        raise DeskError(
            _(
                "This is neither an order file nor a CSV file with a header. The header should name the "
                "columns, such as Order number, Order date, Product name, Quantity and Unit price."
            )
        )
    found = columns.match(headings, columns.SHOPIFY)
    is_shopify = bool(found.keys() & {"quantity", "name", "unit_price"}) and (
        "name" in map(columns.fold, headings) or {"subtotal", "total"} <= found.keys()
    )
    if not is_shopify:
        found = columns.match(headings, columns.PLAIN)
    for first, *others in found.values():
        if others:
            raise DeskError(_("Two columns are called %r. Rename or remove one.") % headings[first])
    return Table(file, delimiter, row, headings, {field: found[field][0] for field in found}, is_shopify)


def _reader(file: TextIO, delimiter: str) -> Iterator[list[str]]:
    file.seek(0)
    return csv.reader(_lines(file), delimiter=delimiter, skipinitialspace=True)


def _lines(file: TextIO) -> Iterator[str]:
    for line in iter(partial(file.readline, MEGABYTE), ""):
        if len(line) == MEGABYTE:
            raise csv.Error
        yield line.lstrip("\ufeff")


def _clean(cell: str, field: str) -> str:
    text = " ".join(cell.replace("\u200b", "").removesuffix("\x1a").split())
    if text.startswith('="') and text.endswith('"'):  # How a spreadsheet is told to keep leading zeros.
        text = text[2:-1]
    if text in ERRORS:  # In a figure it must be reported; in an id it would join strangers.
        return text if field in columns.NUMBERS | columns.DATES else ""
    return "" if text.casefold() in BLANKS else text
