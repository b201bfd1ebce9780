"""Times the import of an order export: python benchmarks/imports.py [--rows N] [--format csv|shopify|xlsx]"""

import argparse
import csv
import json
import os
import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from datetime import date, timedelta
from itertools import count, islice
from pathlib import Path

from openpyxl import Workbook

ROWS = 100_000
TARGET_SECONDS = 60  # For each 100,000 rows.
TARGET_MEGABYTES = 300
MANAGE = [sys.executable, str(Path(__file__).resolve().parents[1] / "manage.py")]
PLAIN = [
    *("Order number", "Order date", "Ship date", "Email", "Currency", "Shipping", "Order total"),
    *("Payment status", "SKU", "Product name", "Quantity", "Unit price"),
]
SHOPIFY = [
    *("Name", "Created at", "Fulfilled at", "Email", "Currency", "Shipping", "Total", "Financial Status"),
    *("Lineitem sku", "Lineitem name", "Lineitem quantity", "Lineitem price"),
    *(f"Other {n}" for n in range(67)),  # Shopify's export has 79 columns.
]


def sample_rows(rows: int, shipped: bool) -> Iterator[list[object]]:
    """Orders of one to four lines, from 5,000 products. Most customers order once or twice."""
    chance = random.Random(1)
    for number in count(1001):
        placed = date(2026, 1, 1) + timedelta(days=chance.randrange(300))
        lines = [(chance.randrange(5000), chance.randint(1, 3)) for _ in range(chance.randint(1, 4))]
        total = 495 + sum((199 + product) * units for product, units in lines)
        order = [number, placed, placed + timedelta(days=1) if shipped else ""]
        order += [f"sample{chance.randrange(rows // 3)}@example.com", "USD", 4.95, total / 100, "paid"]
        for product, units in lines:
            yield [*order, f"SKU-{product}", f"Sample product {product}", units, (199 + product) / 100]


def write_export(path: Path, rows: int, layout: str, shipped: bool) -> None:
    header = SHOPIFY if layout == "shopify" else PLAIN
    body = (row + [""] * (len(header) - len(row)) for row in islice(sample_rows(rows, shipped), rows))
    if layout == "xlsx":
        book = Workbook(write_only=True)
        sheet = book.create_sheet()
        sheet.append(header)
        for row in body:
            sheet.append(row)
        book.save(path)
        return
    with path.open("w", newline="") as file:
        csv.writer(file).writerow(header)
        csv.writer(file).writerows(body)


def measure(title: str, path: Path, rows: int, expected: str) -> bool:
    """Runs the real command in a process of its own, so that the memory is the import's alone."""
    started = time.perf_counter()
    with tempfile.TemporaryFile() as output:
        process = subprocess.Popen([*MANAGE, "import_orders", str(path), "--json"], stdout=output)
        _pid, _status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - started
        output.seek(0)
        report = json.load(output)
    megabytes = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    target = TARGET_SECONDS * max(rows, ROWS) / ROWS
    whole = not report["skipped"] and report[expected] == sum(
        report[outcome] for outcome in ("created", "updated", "unchanged")
    )
    met = whole and seconds < target and megabytes < TARGET_MEGABYTES
    print(
        f"{title}: {rows:,} rows, {report[expected]:,} orders {expected}, in {seconds:.1f} s "
        f"({usage.ru_utime + usage.ru_stime:.1f} s of CPU) and {megabytes:.0f} MB. "
        f"Target: under {target:.0f} s and {TARGET_MEGABYTES} MB. {'Met' if met else 'MISSED'}.",
        flush=True,
    )
    return met


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rows", type=int, default=ROWS)
    parser.add_argument("--format", choices=["csv", "shopify", "xlsx"], default="csv")
    parser.add_argument("--first-only", action="store_true", help="leave out the two imports that follow")
    asked = parser.parse_args()
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(
            DJANGO_SETTINGS_MODULE="refunddesk.settings", REFUNDDESK_HOME=home, DATABASE_URL="", REDIS_URL=""
        )
        subprocess.run([*MANAGE, "migrate", "--verbosity", "0"], check=True)
        path = Path(home, "export")
        write_export(path, asked.rows, asked.format, shipped=False)
        met = [measure("First import", path, asked.rows, "created")]
        if not asked.first_only:
            met.append(measure("The same file again", path, asked.rows, "unchanged"))
            write_export(path, asked.rows, asked.format, shipped=True)
            met.append(measure("A newer file, every order shipped", path, asked.rows, "updated"))
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
