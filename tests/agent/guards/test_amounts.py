from decimal import Decimal

import pytest

from agent.guards.amounts import money_in


@pytest.mark.parametrize(
    ("text", "amount"),
    [
        ("$1,499.00.", "1499"),
        ("£40", "40"),
        ("**€** 5.9", "5.90"),
        ("12,50 €", "12.50"),
        ("1.499,00 EUR", "1499"),
        ("€1.499", "1499"),
        ("1 499,00 kr", "1499"),
        ("USD40", "40"),
        ("KWD 1.250", "1.25"),
        ("¥12,000", "12000"),
        ("40 usd", "40"),
        ("$2k", "2000"),
        ("forty dollars", "40"),
        ("a twenty-five-dollar credit", "25"),
        ("one hundred and twenty euros", "120"),
        ("a thousand bucks", "1000"),
        ("twelve dollars and fifty cents", "12.50"),
        ("99 cents", "0.99"),
        ("that comes to 36.00", "36"),
        ("a refund of 40.", "40"),
    ],
)
def test_money_is_read_in_any_usual_form(text, amount):
    assert [mention.value for mention in money_in(text)] == [Decimal(amount)]


@pytest.mark.parametrize(
    "text",
    [
        "order 1042 has 2 lamps",
        "within 30 days",
        "a 15% fee",
        "try all 3",
        "ALL 3 items",
        "it weighs 5 pounds",
        "1.25 kg",
        "by 10.30 am",
        "on 25.12.2026",
        "a refund of 2 lamps",
        "RF-BCD23-5KWD7",
    ],
)
def test_other_figures_are_not_money(text):
    assert money_in(text) == []
