from argparse import ArgumentParser
from dataclasses import asdict
from pathlib import Path
from typing import Any

from crm import money
from crm.importers.dates import ORDERS
from crm.importers.orders import import_orders
from crm.importers.reading import Options
from crm.management.base import DeskCommand


class Command(DeskCommand):
    help = "Imports orders from the order file, Shopify's order export, or a CSV file with a line a row."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)
        parser.add_argument("--currency", default="", help="for orders that name none, such as GBP")
        parser.add_argument("--dates", choices=ORDERS, default="", help="how to read 01/02/2026")
        parser.add_argument(
            "--decimal", choices=[".", ","], default="", metavar="MARK", help="the decimal mark: . or ,"
        )
        parser.add_argument("--encoding", default="", help="such as cp1251, if it is not detected")
        parser.add_argument("--dry-run", action="store_true", help="report without saving")
        parser.add_argument("--json", action="store_true")

    def handle(self, *, file: Path, currency: str, dry_run: bool, **options: Any) -> None:
        currency = currency and money.currency_code(currency)
        reading = Options(currency, options["dates"], options["decimal"], options["encoding"])
        report = import_orders(file, reading, dry_run=dry_run)
        if dry_run:
            report.notes.append("This was a dry run: nothing was saved.")
        if options["json"]:
            self.write_json(asdict(report))
            return
        self.stdout.write(
            f"{report.created} created, {report.updated} updated, {report.unchanged} unchanged, "
            f"{len(report.skipped)} skipped."
        )
        for skipped in report.skipped:
            self.write_text(f"Skipped {skipped.order or 'a row'} (row {skipped.row}): {skipped.why}")
        for note in report.notes:
            self.write_text(note)
