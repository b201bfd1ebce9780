from decimal import Decimal

import pytest

from crm.importers.amounts import read_amount
from crm.importers.dates import read_date


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("2.55", "2.55"),
        ("2,55", "2.55"),
        ("0,350", "0.35"),
        ("$1,499.00", "1499"),
        ("1.499,00 €", "1499"),
        ("1\xa0499,5", "1499.5"),
        ("CHF 1'499.50", "1499.5"),
        ("Rs. 1,49,900.00", "149900"),
        ("1,234,567", "1234567"),
        ("(4.00)", "-4"),
        ("−£4.00", "-4"),
        ("£-4.00", "-4"),
        ("4.00-", "-4"),
        ("$.50", "0.5"),
        ("2.55E+01", "25.5"),
    ],
)
def test_an_amount_is_read_as_people_write_it(text, value):
    assert set(read_amount(text)[0].values()) == {Decimal(value)}


def test_three_digits_after_one_mark_can_be_read_two_ways():
    assert read_amount("1.234")[0] == {".": Decimal("1.234"), ",": Decimal(1234)}


@pytest.mark.parametrize("text", ["", "about 2", "inf", "1.2.3", "2-3", "10%", "50¢", "1,2,3", "5k", "1 2"])
def test_anything_else_is_not_an_amount(text):
    assert read_amount(text)[0] == {}


@pytest.mark.parametrize(
    ("text", "moment"),
    [
        ("2026-03-01", "2026-03-01"),
        ("2026/3/1", "2026-03-01"),
        ("20260301", "2026-03-01"),
        ("1 Mar 2026", "2026-03-01"),
        ("01-Mar-26", "2026-03-01"),
        ("1. März 2026", "2026-03-01"),
        ("Sunday, March 1st, 2026 at 12:05 AM", "2026-03-01T00:05:00"),
        ("3/14/2026 2:30 PM", "2026-03-14T14:30:00"),
        ("14.03.2026", "2026-03-14"),
        ("2026-03-01 09:12:43 -0500", "2026-03-01T09:12:43-05:00"),
        ("2026-03-01T09:12:43.120Z", "2026-03-01T09:12:43+00:00"),
        ("46082.5", "2026-03-01T12:00:00"),
        ("1772323200", "2026-03-01T00:00:00+00:00"),
    ],
)
def test_a_date_is_read_as_people_write_it(text, moment):
    assert set(read_date(text).values()) == {moment}


@pytest.mark.parametrize("text", ["soon", "2026-02-30", "March 2026", "2026", "1/2", "2026-03-01 25:00"])
def test_part_of_a_date_is_never_filled_in(text):
    assert read_date(text) == {}
