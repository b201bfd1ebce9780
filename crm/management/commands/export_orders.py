import json
from typing import Any

from crm.exports import exported_orders
from crm.management.base import DeskCommand


class Command(DeskCommand):
    help = "Writes every order to standard output as the order file, sorted by number."

    def handle(self, **options: Any) -> None:
        self.stdout.write('{"version": 1, "orders": [', ending="")
        for index, order in enumerate(exported_orders()):
            self.stdout.write(("," if index else "") + "\n" + json.dumps(order), ending="")
        self.stdout.write("\n]}")
