"""Times a policy replay over 10,000 past requests: python benchmarks/replay.py"""

import os
import random
import sys
import tempfile
import time
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Any

import django

REQUESTS = 10_000
TARGET_SECONDS = 10
KINDS = 200  # Of order. Each is judged once and its copies share the ruling, which keeps setting up short.


def sample_order(number: int) -> dict[str, Any]:
    chance = random.Random(number % KINDS)
    delivered = datetime.now(UTC).date() - timedelta(days=chance.randint(1, 45))
    return {
        "number": str(number),
        "currency": chance.choice(["USD", "USD", "USD", "EUR"]),
        "placed_at": (delivered - timedelta(days=3)).isoformat(),
        "delivered_at": delivered.isoformat(),
        "customer": {"email": f"sample{number}@example.com"},
        "shipping": "4.95",
        "lines": [
            {"name": f"Item {n}", "unit_price": str(chance.randint(5, 300)), "quantity": chance.randint(1, 2)}
            for n in range(chance.randint(1, 3))
        ],
    }


def store_requests() -> None:
    """One request an order. Every fifth is quoted twice."""
    from django.db import transaction

    from crm.actions.orders import save_orders
    from crm.actions.quotes import Assessment, assess, remaining_claims, store_quote
    from crm.models import Order
    from crm.policy.terms import Condition, Reason
    from crm.records import OrderRecord

    judged: dict[int, Assessment] = {}
    for start in range(0, REQUESTS, 500):
        numbers = range(start, start + 500)
        with transaction.atomic():
            save_orders([OrderRecord.model_validate(sample_order(number)) for number in numbers])
            for order in Order.objects.filter(quotes=None).prefetch_related("lines"):
                kind = int(order.number) % KINDS
                if kind not in judged:
                    claims = remaining_claims(order, Reason.CHANGED_MIND, list(Condition)[kind % 3], False)
                    judged[kind] = assess(order, claims)
                lines = {line.position: line for line in order.lines.all()}
                for _ in range(1 if kind % 5 else 2):
                    store_quote(replace(judged[kind], order=order, lines=lines))


def measure() -> bool:
    from django.core.management import call_command

    from crm.policy.rules import PRESETS
    from crm.replay.comparison import replay

    call_command("migrate", verbosity=0)
    store_requests()
    timings = []
    for _ in range(3):
        started = time.perf_counter()
        result = replay(PRESETS["strict"])
        timings.append(time.perf_counter() - started)
    met = result.requests == REQUESTS and max(timings) < TARGET_SECONDS
    print(
        f"Policy replay: {result.requests:,} requests, {len(result.changes):,} changed, in {max(timings):.2f} s "
        f"(slowest of 3). Target: {REQUESTS:,} in under {TARGET_SECONDS} s. {'Met' if met else 'MISSED'}."
    )
    return met


def main() -> int:
    """Needs a process of its own, in which Django has not yet chosen a database."""
    from django.conf import settings

    if settings.configured:
        sys.exit("Run this benchmark in its own process, so that it cannot fill a real database.")
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(
            DJANGO_SETTINGS_MODULE="refunddesk.settings", REFUNDDESK_HOME=home, DATABASE_URL="", REDIS_URL=""
        )
        django.setup()
        return 0 if measure() else 1


if __name__ == "__main__":
    sys.path[0] = str(Path(__file__).resolve().parents[1])  # The checkout, which need not be installed.
    sys.exit(main())
