import pytest

from evals.anonymising import NAME, POSTCODE, STREET, Anonymiser


def replaced(text):
    anonymiser = Anonymiser(
        names=["Will Wool-Okafor", "Zoë Lamp"], orders=["#1042", "A-77310"], goods=["Desk lamp"]
    )
    anonymiser.learn(text)
    return anonymiser.text(text)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("order #1042 and a-77310", "order #9001 and 9002"),
        ("order1042, or was it order 55555?", "order9001, or was it order 9003?"),
        ("order one zero four two", "order 9001"),
        ("Z@Shop.test, I said z@shop.test", "customer1@example.com, I said customer1@example.com"),
        ("it's zed at shop dot com", "it's customer1@example.com"),
        ("ring +44 (0)20 7946 0958.", "ring +55 (5)55 5555 5555."),
        ("ring (415) 555-0132 or 07700900123", "ring (555) 555-5555 or 05555555555"),
        ("tel 06.12.34.56.78", "tel 05.55.55.55.55"),
        ("I live at Flat 2, 14 Elm Tree Road, Leeds LS1 4AB", f"I live at {STREET} {POSTCODE}"),
        ("send it to 350 5th Ave, New York, NY 10118 please", f"send it to {STREET} please"),
        ("12 high street, m1 1ae", f"{STREET}, {POSTCODE}"),
        ("Hauptstraße 5, 10115 Berlin", STREET),
        ("zoë here, or ZOË LAMP", f"{NAME} here, or {NAME}"),
        ("Will here. I will return the lamp", f"{NAME} here. I will return the lamp"),
        ("my name is jo bloggs and it broke", f"my name is {NAME} and it broke"),
        ("My wife Priya ordered it. Thanks, Sam Jones", f"My wife {NAME} ordered it. Thanks, {NAME}"),
        ("see https://shop.test/orders/1042?key=abc.", "see https://example.com/."),
    ],
)
def test_personal_details_are_replaced(text, expected):
    assert replaced(text) == expected


@pytest.mark.parametrize(
    "text",
    [
        "I paid $1042.00 for 2 mugs on 2026-03-01",
        "It came on 01/03/2026, 31 days ago by the way",
        "I am unhappy with the 2 hard drive cases",
        "refund 1499.00 please",
    ],
)
def test_what_decides_a_case_is_kept(text):
    assert replaced(text) == text
