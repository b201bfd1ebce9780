from typing import Any

from crm.audit import differences
from crm.errors import DeskError
from crm.management.base import DeskCommand


class Command(DeskCommand):
    help = "Recomputes every balance from the refund events, and names each difference."

    def handle(self, **options: Any) -> None:
        found = 0
        for difference in differences():
            self.write_text(difference)
            found += 1
        if found:
            raise DeskError(f"The ledger does not agree with the balances. Differences: {found}.")
        self.stdout.write("The ledger agrees with every balance.")
