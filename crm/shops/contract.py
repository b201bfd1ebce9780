"""The tests that every shop adapter must pass. They need pytest and pytest-django: see docs/adapters.md."""

from typing import Protocol

import pytest

from crm.actions.orders import save_order
from crm.actions.shop_sync import ShopUnreachable, refresh_order
from crm.errors import DeskError
from crm.models import Order
from crm.records import OrderRecord
from crm.shops import shop_adapter


class SampleShop(Protocol):
    """Drives a test copy of the shop, which `settings.SHOP_ADAPTER` reaches."""

    def sell(self) -> str:
        """Sells ada@example.com two units at 20.00 USD, paid and not shipped. Returns the order's number."""

    def ship(self, number: str) -> None: ...

    def refund(self, number: str, amount: str) -> None:
        """In the shop itself, not through the desk."""

    def dispute(self, number: str) -> None: ...

    def go_down(self) -> None:
        """From now on it answers with errors, or not at all."""


def read(number: str) -> Order:
    refresh_order(number)
    return Order.objects.numbered(number).get()


@pytest.mark.django_db
@pytest.mark.usefixtures("shop")
class AdapterContract:
    """For any adapter. Subclass it with a `shop` fixture that sets `settings.SHOP_ADAPTER`."""

    @pytest.mark.parametrize(
        "typed", ["99999999", "", "#", "*", '1" OR name:"1', "1\\", "../1", "注文", "9" * 300]
    )
    def test_a_number_that_names_no_order_finds_none(self, typed: str) -> None:
        assert shop_adapter().fetch_order(typed) is None

    def test_an_order_that_only_the_desk_has_is_left_alone(self) -> None:
        lines = [{"name": "Sample", "quantity": 1, "unit_price": "5.00"}]
        given = {"number": "OLD-1", "currency": "USD", "placed_at": "2020-01-01", "lines": lines}
        save_order(OrderRecord.model_validate(given))
        order = read("OLD-1")
        assert (order.money_left, order.problem) == (500, "")

    def test_the_check_says_what_is_connected(self) -> None:
        assert shop_adapter().check().strip()

    def test_it_resets_passwords_only_if_it_says_so(self) -> None:
        adapter = shop_adapter()
        if adapter.can_reset_passwords:
            adapter.send_password_reset("ada@example.com")
        else:
            with pytest.raises(DeskError):
                adapter.send_password_reset("ada@example.com")


class LiveAdapterContract(AdapterContract):
    """For an adapter that reads a running shop. Its `shop` fixture returns a `SampleShop`."""

    def test_an_order_arrives_whole(self, shop: SampleShop) -> None:
        order = read(shop.sell())
        assert (order.email, order.currency, order.problem) == ("ada@example.com", "USD", "")
        assert (order.paid, order.money_left, order.disputed) == (4000, 4000, False)
        assert [(line.quantity, line.base, line.shipment.shipped_at) for line in order.lines.all()] == [
            (2, 4000, "")
        ]

    def test_a_number_is_found_as_people_type_it(self, shop: SampleShop) -> None:
        number = shop.sell()
        bare = number.lstrip("#")
        for typed in (bare, f"#{bare}", bare.lower(), f" {number} "):
            record = shop_adapter().fetch_order(typed)
            assert (record and record.number) == number, typed

    def test_part_of_a_number_finds_nothing(self, shop: SampleShop) -> None:
        assert shop_adapter().fetch_order(shop.sell()[:-1]) is None

    def test_reading_again_changes_nothing(self, shop: SampleShop) -> None:
        record = shop_adapter().fetch_order(read(shop.sell()).number)
        assert (record and save_order(record)) == "unchanged"

    def test_a_shipment_shows_at_once(self, shop: SampleShop) -> None:
        number = read(shop.sell()).number
        shop.ship(number)
        assert read(number).lines.get().shipment.shipped_at

    def test_a_refund_in_the_shop_counts_once(self, shop: SampleShop) -> None:
        number = read(shop.sell()).number
        shop.refund(number, "5.00")
        assert [read(number).money_left, read(number).money_left] == [3500, 3500]

    def test_a_dispute_shows_at_once(self, shop: SampleShop) -> None:
        number = read(shop.sell()).number
        shop.dispute(number)
        assert read(number).disputed

    def test_an_outage_is_never_taken_for_no_news(self, shop: SampleShop) -> None:
        number = read(shop.sell()).number
        shop.go_down()
        with pytest.raises(ShopUnreachable):
            refresh_order(number)
        with pytest.raises(DeskError):
            shop_adapter().check()
