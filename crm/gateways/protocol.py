"""What the desk asks of whoever moves the money. Amounts are minor units, as in `crm.money`."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import datetime
from typing import Literal, Protocol, runtime_checkable
from uuid import UUID


@dataclass(frozen=True)
class Transfer:
    idempotency_key: UUID
    refund_number: str
    payment_reference: str
    amount: int
    currency: str
    reference: str = field(default="", compare=False)  # The provider's, once it has given one.


@dataclass(frozen=True)
class Outcome:
    """`failed` means that the provider definitely moved no money."""

    state: Literal["submitted", "succeeded", "failed", "unknown"]
    reference: str = ""
    error: str = ""


@dataclass(frozen=True)
class ProviderRefund:
    """A refund in a provider's books, whoever made it."""

    outcome: Outcome  # With a reference.
    payment_references: tuple[str, ...]  # Every name that its payment goes by.
    amount: int
    currency: str
    created_at: datetime
    idempotency_key: UUID | None = None  # The desk's, if the desk made it.


@dataclass(frozen=True)
class ProviderDispute:
    reference: str
    payment_references: tuple[str, ...]
    state: Literal["open", "won", "lost"]


Entry = ProviderRefund | ProviderDispute


class Gateway(Protocol):
    """An exception from either method means no definite answer: the money stays reserved."""

    def send(self, transfer: Transfer) -> Outcome: ...

    def find(self, transfer: Transfer) -> Outcome | None:
        """What became of an earlier `send`, or None if the provider never saw it."""


@runtime_checkable
class Provider(Gateway, Protocol):
    """A gateway with books of its own, in which things happen without the desk."""

    def can_refund(self, payment_reference: str) -> bool:
        """Whether that looks like one of its payments. Asked under a lock, so it uses no network."""

    def entries_for(self, payment_reference: str) -> Iterable[Entry]:
        """One payment's refunds and disputes as they are now. Read before each payout."""

    def entries_since(self, since: datetime) -> Iterable[Entry]:
        """At least every refund and dispute made since then, as it is now. Read for reconciliation."""

    def check(self) -> str:
        """Moves no money. Says what it is connected to, or raises a `DeskError` that says what to fix."""
