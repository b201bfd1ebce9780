from typing import Protocol

from crm.records import OrderRecord


class ShopAdapter(Protocol):
    """Called with no lock held. An exception means that the shop could not be reached."""

    can_reset_passwords: bool

    def fetch_order(self, number: str) -> OrderRecord | None:
        """The order as the shop has it now, or None if the shop has nothing to add to the desk's copy."""

    def send_password_reset(self, email: str) -> None:
        """Has the shop send its own reset message to an address that the desk has on file."""
