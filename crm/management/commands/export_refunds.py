import csv
from argparse import ArgumentParser
from typing import Any

from crm.exports import REFUND_COLUMNS, as_text, exported_refunds
from crm.management.base import DeskCommand


class Command(DeskCommand):
    help = "Writes every refund to standard output as CSV."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--json", action="store_true", help="one JSON object a line instead")

    def handle(self, **options: Any) -> None:
        if options["json"]:
            for refund in exported_refunds():
                self.write_json(refund)
            return
        writer = csv.writer(self.stdout)
        writer.writerow(REFUND_COLUMNS)
        writer.writerows([as_text(refund[name]) for name in REFUND_COLUMNS] for refund in exported_refunds())
