"""What the desk asks of a shop. See docs/adapters.md."""

from typing import Protocol

from crm.gateways.protocol import Entry
from crm.records import OrderRecord


class ItemisedOrder(OrderRecord):
    """From a shop that is a gateway too. It lists refunds and disputes in place of `refunded` and `disputed`."""

    gateway: str
    entries: tuple[Entry, ...]


class OrderGone(Exception):
    """The shop once had the order and no longer shows it, so the desk's copy cannot be trusted."""


class ShopAdapter(Protocol):
    """Called with no lock held. An exception means that the shop could not be reached."""

    can_reset_passwords: bool

    def fetch_order(self, number: str) -> OrderRecord | None:
        """The order as the shop has it now, or None if the shop has nothing to add to the desk's copy."""

    def send_password_reset(self, email: str) -> None:
        """Has the shop send its own reset message to an address that the desk has on file."""

    def check(self) -> str:
        """Changes nothing. Says what it is connected to, or raises a `DeskError` that says what to fix."""
