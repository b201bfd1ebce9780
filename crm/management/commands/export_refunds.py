from argparse import ArgumentParser
from datetime import date
from typing import Any

from crm.errors import DeskError
from crm.exports import Period, exported_refunds, write_refunds
from crm.management.base import DeskCommand


class Command(DeskCommand):
    help = "Writes refunds to standard output as CSV: all of them, or those of a period."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--from", dest="first", metavar="DAY", help="the first day, such as 2026-03-01")
        parser.add_argument("--to", dest="last", metavar="DAY", help="the last day, which is included")
        parser.add_argument(
            "--paid", action="store_true", help="only paid refunds, by the day they were paid"
        )
        parser.add_argument("--outside", action="store_true", help="add those made outside the desk")
        parser.add_argument("--json", action="store_true", help="one JSON object a line instead")

    def handle(self, **options: Any) -> None:
        period = Period(_day(options["first"]), _day(options["last"]))
        refunds = exported_refunds(period, paid=options["paid"], outside=options["outside"])
        if options["json"]:
            for refund in refunds:
                self.write_json(refund)
        else:
            write_refunds(self.stdout, refunds)


def _day(text: str | None) -> date | None:
    try:
        return None if text is None else date.fromisoformat(text.strip())
    except ValueError:
        raise DeskError(f"{text!r} is not a day. Write one such as 2026-03-31.") from None
