import io
import zipfile
from datetime import date, datetime
from pathlib import Path

import pytest
from openpyxl import Workbook

from crm.errors import DeskError
from crm.importers import workbook
from crm.models import Line, Order

HEADER = ["Order", "Date", "SKU", "Quantity", "Price"]
ROW = [1001, date(2026, 2, 1), "MUG", 2, 20.5]
# Each stands for ten of the one before.
ENTITIES = '<!DOCTYPE x [<!ENTITY e0 "sample text">{}]>'.format(
    "".join(f'<!ENTITY e{n + 1} "' + f"&e{n};" * 10 + '">' for n in range(9))
)


def book(*rows, formats=None, **sheets):
    made = Workbook()
    for row in rows:
        made.active.append(row)
    for cell, style in (formats or {}).items():
        made.active[cell].number_format = style
    for name, lines in sheets.items():
        sheet = made.create_sheet(name)
        for row in lines:
            sheet.append(row)
    made.save(out := io.BytesIO())
    return out.getvalue()


def repacked(content, name, change):
    out = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(content)) as old, zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as new:
        for part in old.namelist():
            new.writestr(part, change(old.read(part)) if part == name else old.read(part))
    return out.getvalue()


def test_a_workbook_gives_what_the_same_csv_file_gives(load):
    load((Path(__file__).parent / "samples" / "plain.csv").read_bytes())
    header = ["Order Number", "Order Date", "Customer ID", "SKU", "Product Name", "Quantity", "Unit Price"]
    rows = [
        [1001, date(2026, 3, 1), 17, "MUG-1", "Enamel mug", 2, 20.5, date(2026, 3, 2)],
        [None, None, None, 42, "Crème hand balm", 1, 7.250000000000001, None],
    ]
    report = load(book(["Sales"], [], [*header, "Ship Date"], *rows, formats={"D5": "0000"}))
    assert (report.unchanged, report.skipped) == (1, [])


@pytest.mark.parametrize("decimal", ["", ","])
def test_a_cells_type_and_format_leave_nothing_to_ask(load, decimal):
    row = [1, datetime.fromisoformat("2026-02-01T09:30"), "PIN", 1000, 1.234, 0.1]
    formats = {"E2": "[$£-809]#,##0.00", "F2": "0%"}
    load(book([*HEADER, "Discount %"], row, formats=formats), currency="", decimal=decimal)
    assert Order.objects.values_list("placed_at", "currency", "total").get() == (
        "2026-02-01T09:30:00",
        "GBP",
        111060,
    )


def test_a_skipped_order_has_the_row_that_the_spreadsheet_shows(load):
    report = load(
        book(["Sales"], [], HEADER, ROW, [], [2, ROW[1], "CAP", "two", 5], [12345678901234567890, *ROW[1:]])
    )
    assert [each.row for each in report.skipped] == [6, 7]
    assert "lost digits" in report.skipped[1].why


def test_the_sheet_with_the_orders_is_found_or_named(load):
    content = book(["Summary"], March=[HEADER, ROW], April=[HEADER, [1002, *ROW[1:]]])
    assert "Only the sheet 'March' was read, and not 'Sheet', 'April'." in load(content).notes
    assert load(content, sheet="April").created == 1
    with pytest.raises(DeskError, match="no sheet called 'May'"):
        load(content, sheet="May")


def test_rows_past_a_wrongly_declared_size_are_read(load):
    content = book(HEADER, ROW, [1001, *ROW[1:]])
    load(repacked(content, "xl/worksheets/sheet1.xml", lambda xml: xml.replace(b"A1:E3", b"A1:E2")))
    assert Line.objects.count() == 2


def test_a_formula_that_was_never_worked_out_is_not_taken_for_a_blank(load):
    with pytest.raises(DeskError, match="Cell F2 holds a formula"):
        load(book([*HEADER, "Line discount"], [*ROW, "=E2/10"]))


@pytest.mark.parametrize(
    ("change", "why"),
    [
        (lambda xml: xml + b" " * 11 * 2**20, "over 200 times its size"),
        (lambda xml: xml.replace(b'<row r="2"', b'<row r="999999999"'), "past the limit"),
        (lambda xml: xml[:-30], "damaged"),
        (lambda xml: ENTITIES.encode() + xml.replace(b"<v>20.5</v>", b"<v>20.5</v><x>&e9;</x>"), "damaged"),
    ],
)
def test_a_bomb_or_a_damaged_workbook_saves_nothing(load, monkeypatch, change, why):
    monkeypatch.setattr(workbook, "MAX_ROWS", 100)
    with pytest.raises(DeskError, match=why):
        load(repacked(book(HEADER, ROW), "xl/worksheets/sheet1.xml", change))
    assert not Order.objects.exists()


@pytest.mark.parametrize("limit", ["MAX_UNPACKED_MEGABYTES", "MAX_HELD_MEGABYTES"])
def test_a_workbook_over_a_limit_is_refused_unread(load, monkeypatch, limit):
    monkeypatch.setattr(workbook, limit, 1)
    with pytest.raises(DeskError, match="limit of 1 MB"):
        load(repacked(book(HEADER, ROW), "xl/styles.xml", lambda xml: b"x" * 2**21))
