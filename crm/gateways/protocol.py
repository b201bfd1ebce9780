from dataclasses import dataclass
from typing import Literal, Protocol
from uuid import UUID


@dataclass(frozen=True)
class Transfer:
    idempotency_key: UUID
    refund_number: str
    payment_reference: str
    amount: int
    currency: str


@dataclass(frozen=True)
class Outcome:
    """`failed` means that the provider definitely moved no money."""

    state: Literal["submitted", "succeeded", "failed", "unknown"]
    reference: str = ""
    error: str = ""


class Gateway(Protocol):
    """An exception from either method means no definite answer: the money stays reserved."""

    def send(self, transfer: Transfer) -> Outcome: ...

    def find(self, transfer: Transfer) -> Outcome | None:
        """What became of an earlier `send`, or None if the provider never saw it."""
