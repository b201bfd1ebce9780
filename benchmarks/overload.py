"""Far more than one process can take: the rest must hear "busy" quickly, and nothing accepted may be lost."""

import asyncio
import sys
import time

from benchmarks.clients import milliseconds_since, open_chats, unanswered
from benchmarks.desk import Desk, running_desk
from benchmarks.figures import percentile, report
from benchmarks.samples import refund_request

RATE, SECONDS = 150, 3
TARGET_MS = 1000


async def measure(desk: Desk) -> bool:
    chats = await open_chats(desk, RATE * SECONDS)
    await chats[0].send(refund_request(0, 1))  # The first turn of a process loads things.
    await chats[0].replied()
    desk.vendor.model.seconds = 0.2
    start, refusals, others = time.perf_counter(), [], []

    async def ask(customer: int) -> None:
        await asyncio.sleep((due := start + customer / RATE) - time.perf_counter())
        response = await chats[customer].send(refund_request(customer))
        if response.status == 503 and "Retry-After" in response.head and response.json()["error"]:
            refusals.append(milliseconds_since(due))
        elif response.status != 202:
            others.append(response.status)

    await asyncio.gather(*map(ask, range(len(chats))))
    lost, accepted = await unanswered(chats), sum(chat.accepted for chat in chats)
    [(stored,)] = desk.rows("SELECT count(*) FROM agent_turn")
    return all(
        [
            report(
                f"{RATE} turns a second for {SECONDS} s",
                f"{len(refusals)} heard “busy”, median {percentile(refusals, 50):.0f} ms and "
                f"p99 {percentile(refusals, 99):.0f} ms; {len(others)} other errors",
                f"p99 at most {TARGET_MS} ms, no other error",
                not others and (not refusals or percentile(refusals, 99) <= TARGET_MS),
            ),
            report(
                "Accepted and not answered once; refused and stored",
                f"{lost} of {accepted}; {stored - accepted}",
                "0; 0",
                not lost and stored == accepted,
            ),
        ]
    )


if __name__ == "__main__":
    with running_desk(customers=RATE * SECONDS) as desk:
        sys.exit(not asyncio.run(measure(desk)))
