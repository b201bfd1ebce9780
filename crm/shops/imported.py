from crm.errors import DeskError
from crm.records import OrderRecord


class ImportedShop:
    """A shop known only through the files that were imported."""

    can_reset_passwords = False

    def fetch_order(self, number: str) -> OrderRecord | None:
        return None

    def send_password_reset(self, email: str) -> None:
        raise DeskError("A shop known only from its files cannot reset passwords.")

    def check(self) -> str:
        return "No shop is connected. Orders are as fresh as the last import."
