import csv
import io
import re
from pathlib import Path

import pytest

from crm.errors import DeskError
from crm.exports import exported_orders
from crm.importers import orders as importer
from crm.models import Customer, Order, Product

CLEAN = (Path(__file__).parent / "samples/plain.csv").read_text(encoding="utf-8")
HEADER = "Order,Date,SKU,Qty,Price"


def order(number="1"):
    return Order.objects.numbered(number).get()


def table(*rows, extra=""):
    return "\n".join([HEADER + extra, *rows])


def rewritten(change=str, delimiter=","):
    out = io.StringIO()
    header, *rows = csv.reader(io.StringIO(CLEAN))
    csv.writer(out, delimiter=delimiter).writerows([header, *(map(change, row) for row in rows)])
    return out.getvalue()


def respelled(pattern, replacement, delimiter=","):
    return rewritten(lambda cell: re.sub(f"^{pattern}$", replacement, cell), delimiter)


def test_rows_of_one_order_need_not_be_adjacent(load):
    report = load(CLEAN)

    assert (report.created, report.skipped) == (3, [])
    assert [(line.sku, line.base) for line in order("1001").lines.all()] == [("MUG-1", 4100), ("0042", 725)]
    assert (order("1001").shipped_at, order("1003").shipped_at) == ("2026-03-02", "")
    assert "Products with no category: 4." in report.notes[-1]


SAVED_AS = {
    "utf-8 with a mark": CLEAN.encode("utf-8-sig"),
    "utf-16": rewritten(delimiter="\t").encode("utf-16"),
    "utf-16 with no mark": CLEAN.encode("utf-16-be"),
    "windows-1252": CLEAN.encode("cp1252"),
    "old mac line ends": CLEAN.replace("\n", "\r"),
    "decimal commas": "sep=;\n" + respelled(r"(\d+)\.(\d\d)", r"\1,\2 $", ";"),
    "title and empty rows": "Orders, March\n\n" + CLEAN.replace("\n", "\n,,,\n"),
    "headings": CLEAN.replace("Order Number", " ORDER_NO ").replace("Unit Price", "price (USD)"),
    "day first": respelled(r"(\d{4})-(\d\d)-(\d\d)", r"\3/\2/\1"),
    "month first": respelled(r"(\d{4})-(\d\d)-(\d\d)", r"\2/\3/\1"),
    "ids as floats": respelled(r"([1-9]\d*)", r"\1.0"),
    "thousands": respelled(r"1(\d{3})(\.00)?", r"1,\1\2"),
    "no-break spaces": rewritten(lambda cell: cell.replace(" ", "\xa0")),
    "sorted another way": "\n".join([CLEAN.splitlines()[0], *reversed(CLEAN.splitlines()[1:])]),
}


@pytest.mark.parametrize("form", SAVED_AS)
def test_a_file_as_people_save_it_reads_like_the_clean_one(load, form):
    load(CLEAN)
    before = list(exported_orders())

    report = load(SAVED_AS[form])

    assert (report.unchanged, report.skipped) == (3, [])
    assert list(exported_orders()) == before


def test_an_invoice_list_is_goods_shipped_on_the_order_date(load):
    report = load(
        "InvoiceNo,StockCode,Description,Quantity,InvoiceDate,UnitPrice,CustomerID\n"
        "7,POST,POSTAGE,1,2026-03-01 08:27:00,18.0,12.0\n"
        "7,A1,,6,2026-03-01 08:26:00,3.39,12.0\n"
        "C8,A1,Lamp,-1,2026-03-01 09:00:00,3.39,12.0\n"
    )

    saved = order("7")
    assert (saved.total, saved.shipping, saved.customer.external_id) == (3834, 0, "12")
    assert [line.name for line in saved.lines.all()] == ["POSTAGE", "A1"]
    assert saved.shipped_at == saved.placed_at == "2026-03-01T08:26:00"
    assert any("taken as shipped" in note for note in report.notes)
    assert [(skipped.order, skipped.row) for skipped in report.skipped] == [("C8", 4)]


def test_an_assumed_date_never_replaces_a_known_one(load):
    load(table("1,2026-03-01,A,1,5,2026-03-09", extra=",Shipped at"))
    assert load(table("1,2026-03-01,A,1,5")).unchanged == 1
    assert order().shipped_at == "2026-03-09"


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("1,2026-03-01,B,1.5,5.00", "Qty '1.5' is not a whole number"),
        ("1,2026-03-01,B,1,", "Price is blank"),
        ("1,2026-03-01,B,1,#N/A", "Price '#N/A' is not a number"),
        ("1,2026-03-01,B,1,€5.00", "is not in USD"),
        ("1,2026-03-01,B,1,5,50", "more cells than the header"),
        ("1,someday,B,1,5.00", "Date 'someday' is not a date"),
        ("1,2026-03-01,5.01E+12,1,5.00", "lost digits"),
    ],
)
def test_a_bad_row_costs_its_whole_order_and_no_other(load, row, cause):
    report = load(table("1,2026-03-01,A,1,5.00", row, "2,2026-03-01,A,1,5.00"))

    [skipped] = report.skipped
    assert (skipped.order, skipped.row) == ("1", 3)
    assert cause in skipped.why
    assert [saved.number for saved in Order.objects.all()] == ["2"]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "is empty"),
        (HEADER, "no orders"),
        ("Dear sir,\nhello", "header"),
        (b"%PDF-1.7", "not a text file"),
        (b"PK\x03\x04workbook", "workbook is damaged"),
        ("Order,Date,SKU,Price\n1,2026-03-01,A,5", "no column for: Quantity"),
        (table("1,2026-03-01,A,1,5,6", extra=",price"), "Two columns"),
        (table("1,01/02/2026,A,1,5"), "Row 2: the date '01/02/2026'.*--dates"),
        (table("1,13/02/2026,A,1,5", "2,02/13/2026,A,1,5", "3,01/02/2026,A,1,5"), "Row 4.*--dates"),
        (table("1,2026-03-01,A,1,1.234"), "Row 2: the number '1.234'.*--decimal"),
        (table('1,2026-03-01,"A,1,5', "2,2026-03-01,B,1,5"), "Row 2 has a quotation mark"),
        (table("1,2026-03-01,Кружка,1,5").encode("cp1251"), "--encoding"),
        (table("1,2026-03-01,A,1,50,0.2", extra=",Discount"), "may be a rate"),
        (table("1,2026-03-01,A,1,50,5", extra=",Promo discount value"), "Rename the column"),
        (table("1,2026-03-01,A,1,50,5", "1,2026-03-01,B,1,50,5", extra=",Discount"), "line's or the order's"),
    ],
)
def test_a_file_that_could_be_misread_stops_with_the_cause(load, content, message):
    with pytest.raises(DeskError, match=message):
        load(content)
    assert not Order.objects.exists()


def test_options_settle_what_the_file_leaves_open(load):
    load(table("1,01/02/2026,Кружка,1,1.234").encode("cp1251"), dates="dmy", decimal=",", encoding="cp1251")
    assert (order().placed_at, order().total, order().lines.get().sku) == ("2026-02-01", 123400, "Кружка")


def test_a_currency_is_never_guessed(load):
    with pytest.raises(DeskError, match="--currency"):
        load(table("1,2026-03-01,A,1,$5.00"), currency="")
    load(table("1,2026-03-01,A,1,£5.00"), currency="")
    assert order().currency == "GBP"


@pytest.mark.parametrize(("currency", "price", "total"), [("JPY", '"9,899"', 9899), ("KWD", "1.250", 1250)])
def test_a_currencys_precision_settles_three_digits(load, currency, price, total):
    load(table(f"1,2026-03-01,A,1,{price}"), currency=currency)
    assert order().total == total


@pytest.mark.parametrize(
    ("extra", "first", "second", "bases", "shipping"),
    [
        ("Order discount,Shipping", "10,5", "10,5", [5400, 3600], 500),
        ("Discount,Shipping", "10,5", ",", [5400, 3600], 500),
        ("Discount,Tax", "10,4", "0,3", [5400, 4300], 0),
        ("Discount %,Line total", "10%,54", ",40", [5400, 4000], 0),
        ("Tax,Total", "20,120", "20,120", [7200, 4800], 0),
        ("Tax,Total", "20,100", "20,100", [6000, 4000], 0),
        ("Total", "60", "40", [6000, 4000], 0),
    ],
)
def test_an_amount_is_the_lines_or_the_orders(load, extra, first, second, bases, shipping):
    load(table(f"1,2026-03-01,A,1,60,{first}", f"1,2026-03-01,B,2,20,{second}", extra=f",{extra}"))
    assert [line.base for line in order().lines.all()] == bases
    assert (order().shipping, order().problem) == (shipping, "")


@pytest.mark.parametrize(
    ("extra", "cell"),
    [("Order total", "45"), ("Line total", "45"), ("Status", "cancelled"), ("Status", "pending")],
)
def test_an_order_whose_money_is_in_doubt_is_kept_for_a_person(load, extra, cell):
    report = load(table(f"1,2026-03-01,A,1,50,{cell}", extra=f",{extra}"))
    assert order().problem
    assert any("go to a person: 1" in note for note in report.notes)


def test_unpaid_and_refunded_orders_have_nothing_left(load):
    rows = [f"{word},2026-03-01,A,1,50,{word}" for word in ("pending", "refunded", "paid")]
    load(table(*rows, extra=",Payment status"))
    assert [order(word).money_left for word in ("pending", "refunded", "paid")] == [0, 0, 5000]


def test_lines_shipped_apart_keep_their_own_dates(load):
    load(table("1,2026-03-01,A,1,5,2026-03-02", "1,2026-03-01,B,1,5,", extra=",Ship date"))
    assert [line.shipment.shipped_at for line in order().lines.all()] == ["2026-03-02", ""]


def test_merged_cells_continue_the_order_above(load):
    load(table("1,2026-03-01,A,1,5,2026-03-02", ",,B,1,7,", extra=",Ship date"))
    assert [(line.base, line.shipment.shipped_at) for line in order().lines.all()] == [
        (500, "2026-03-02"),
        (700, "2026-03-02"),
    ]


@pytest.mark.parametrize("nobody", ["0", "NULL", "#REF!", "Guest"])
def test_guests_do_not_become_one_customer(load, nobody):
    load(table(f"1,2026-03-01,A,1,5,{nobody}", f"2,2026-03-01,A,1,5,{nobody}", extra=",Customer ID"))
    assert Customer.objects.count() == 2


def test_rows_that_disagree_about_the_customer_are_not_one_order(load):
    report = load(table("1,2026-03-01,A,1,5,17", "1,2026-03-01,B,1,5,18", extra=",Customer ID"))
    assert "differs from row 2" in report.skipped[0].why


def test_a_dry_run_reports_and_saves_nothing(load):
    report = load(CLEAN, dry_run=True)
    assert not any(model.objects.exists() for model in (Order, Customer, Product))
    assert report == load(CLEAN)


def test_a_file_over_the_limit_is_refused(load, monkeypatch):
    monkeypatch.setattr(importer, "MAX_MEGABYTES", 1)
    with pytest.raises(DeskError, match="limit of 1 MB"):
        load(CLEAN + "\n" * 2**20)


def test_an_order_with_too_many_lines_is_skipped(load):
    report = load(table(*["1,2026-03-01,A,1,5"] * 10_001, "2,2026-03-01,A,1,5"))
    assert (report.created, report.skipped[0].why) == (1, "it has more than 10000 lines")


def test_a_row_of_sums_is_not_added_to_the_order_above(load):
    report = load(table("1,2026-03-01,A,1,5", ",,B,1,6", ",,Total,2,11"))
    assert (Order.objects.get().total, [each.row for each in report.skipped]) == (1100, [4])
