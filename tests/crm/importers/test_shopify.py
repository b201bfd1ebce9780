import csv
import io
import json
from pathlib import Path

import pytest
from django.core.management import call_command

from crm.errors import DeskError
from crm.models import Order

SAMPLES = Path(__file__).parent / "samples"
EXPORT = (SAMPLES / "shopify-export.csv").read_text(encoding="utf-8")


def edited(number, *changes, without=None):
    """One order of the sample, with `changes` laid over its rows in turn."""
    rows = [row for row in csv.DictReader(io.StringIO(EXPORT)) if row["Name"] == number]
    for row, change in zip(rows, changes, strict=False):
        row.update(change)
    out = io.StringIO()
    writer = csv.DictWriter(out, [name for name in rows[0] if name != without], extrasaction="ignore")
    writer.writeheader()
    writer.writerows(rows)
    return out.getvalue()


def test_every_sample_order_quotes_as_expected(load, capsys):
    expected = list(map(json.loads, (SAMPLES / "shopify-export.expected.jsonl").read_text().splitlines()))
    assert load(EXPORT, currency="").created == 36

    call_command("quote", *(case["order"] for case in expected), "--on", "2026-03-20", "--json")

    quotes = map(json.loads, capsys.readouterr().out.splitlines())
    assert [(quote["order"], quote["decision"], quote["amount"]) for quote in quotes] == [
        (case["order"], case["decision"], case["amount"]) for case in expected
    ]
    assert load(EXPORT).unchanged == 36


@pytest.mark.parametrize("column", ["Total", "Name", "Financial Status", "Lineitem price"])
def test_an_export_that_lacks_a_column_is_not_read_as_a_plain_file(load, column):
    with pytest.raises(DeskError, match=f"no column for: {column}"):
        load(edited("#1002", without=column))


def test_an_order_that_was_only_authorised_is_unpaid(load):
    load(edited("#1001", {"Financial Status": "authorized", "Outstanding Balance": "23.49"}))
    assert (Order.objects.get().paid, Order.objects.get().problem) == (0, "")


@pytest.mark.parametrize(
    "change",
    [
        {"Financial Status": "partially_paid"},
        {"Financial Status": "partially_refunded"},
        {"Outstanding Balance": "3.00"},
    ],
)
def test_money_in_doubt_is_marked(load, change):
    load(edited("#1001", change))
    assert Order.objects.get().problem


def test_only_the_fulfilled_lines_of_a_partial_order_have_shipped(load):
    load(edited("#1002", {"Fulfillment Status": "partial"}, {"Lineitem fulfillment status": "pending"}))
    assert [bool(line.shipment.shipped_at) for line in Order.objects.get().lines.all()] == [True, False]


def test_a_line_that_is_not_taxable_carries_no_tax(load):
    load(edited("#1002", {}, {"Lineitem taxable": "FALSE"}))
    assert [line.tax for line in Order.objects.get().lines.all()] == [459, 0]
