from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from crm import money
from crm.errors import DeskError


@pytest.mark.parametrize(
    ("given_as", "currency", "minor", "plain"),
    [
        ("1499", "USD", 149900, "1499.00"),
        ("0.005", "USD", 1, "0.01"),
        ("0", "USD", 0, "0.00"),
        ("9899", "JPY", 9899, "9899"),
        ("1.2345", "KWD", 1235, "1.235"),
    ],
)
def test_amounts_keep_their_currencys_precision(given_as, currency, minor, plain):
    assert money.to_minor(Decimal(given_as), currency) == minor
    assert money.plain(minor, currency) == plain


def test_an_unknown_currency_is_named():
    with pytest.raises(DeskError, match="'pounds'"):
        money.currency_code("pounds")


def test_halves_round_up():
    assert (money.share(5, 1, 2), money.percent(10, Decimal(15)), money.percent(9, Decimal(15))) == (3, 2, 1)


@given(st.integers(0, 10**15), st.lists(st.integers(0, 10**12), min_size=1).filter(any))
def test_a_split_adds_up_and_every_part_is_within_a_unit_of_its_share(amount, weights):
    parts, total = money.allocate(amount, weights), sum(weights)
    assert sum(parts) == amount
    assert all(
        abs(part * total - amount * weight) < total for part, weight in zip(parts, weights, strict=True)
    )
