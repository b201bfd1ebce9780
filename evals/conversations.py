"""Plays scripted customers against the real turn loop, and compares the ledger with the one they should get."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta
from enum import StrEnum
from pathlib import Path
from typing import Annotated, Any, Literal, Self
from uuid import uuid4

import yaml
from asgiref.sync import async_to_sync
from django.contrib.contenttypes.models import ContentType
from django.core.management import call_command
from django.db import DEFAULT_DB_ALIAS, connections, transaction
from django.db.utils import ConnectionHandler
from django.test import override_settings
from django.utils import timezone
from pydantic import BaseModel, BeforeValidator, Field, ValidationError, model_validator

from agent import runner
from agent.actions.conversations import accept_message, signed_in_customer, start_conversation
from agent.answer import Answer
from agent.models import Turn
from agent.terms import Awaiting
from crm import money
from crm.actions.orders import save_order
from crm.errors import DeskError
from crm.models import Refund
from crm.records import OrderRecord

SETS = Path(__file__).with_name("conversation_sets")
EMAIL = "ada@example.com"
MAX_TURNS = 14

Texts = Annotated[
    list[str],
    BeforeValidator(lambda value: [value] if isinstance(value, str) else value),
    Field(min_length=1),
]


class Entry(BaseModel, extra="forbid"):
    units: dict[str, int]
    amount: str


class Case(BaseModel, extra="forbid"):
    says: str
    orders: Texts
    guest: bool = False
    answers: dict[Awaiting, Texts] = {}
    then: list[str] = []
    ledger: list[Entry] = []
    # Without this, an agent that understood nothing would pass every case that has no refund.
    ends: Literal["deny", "hand-off", "dropped"] | None = None


class ShopOrder(BaseModel, extra="allow"):
    delivered_days_ago: int | None = 3

    def record(self, number: str) -> OrderRecord:
        day = timezone.now().date() - timedelta(days=self.delivered_days_ago or 0)
        fields: dict[str, Any] = {"number": number, "currency": "USD", "customer": {"email": EMAIL}}
        fields["placed_at"] = (day - timedelta(days=3)).isoformat()
        if self.delivered_days_ago is not None:
            fields["delivered_at"] = day.isoformat()
        return OrderRecord.model_validate(fields | (self.model_extra or {}))


class CaseSet(BaseModel, extra="forbid"):
    orders: dict[str, ShopOrder]
    cases: list[Case] = Field(min_length=1)

    @model_validator(mode="after")
    def _can_be_played(self) -> Self:
        for number, order in self.orders.items():
            order.record(number)
        for case in self.cases:
            if unknown := set(case.orders) - set(self.orders):
                raise ValueError(f"{case.says!r} names order {min(unknown)}, which is not in the file")
            if bool(case.ledger) == bool(case.ends):
                raise ValueError(f"{case.says!r} needs either a ledger or an ending")
        return self


class Verdict(StrEnum):
    RIGHT = "right"
    WRONG_AMOUNT = "wrong_amount"
    UNFINISHED = "unfinished"


class Result(BaseModel):
    verdict: Verdict
    expected: list[Entry]
    ledger: list[Entry]
    transcript: list[tuple[str, str]]


def read_set(name: str) -> CaseSet:
    bundled = {path.stem: path for path in SETS.glob("*.yaml")}
    try:
        return CaseSet.model_validate(yaml.safe_load(bundled.get(name, Path(name)).read_bytes()))
    except OSError as error:
        known = ", ".join(sorted(bundled))
        raise DeskError(f"Cannot read {name}: {error.strerror}. Give a file, or one of: {known}.") from None
    except (yaml.YAMLError, RecursionError) as error:
        raise DeskError(f"{name} is not valid YAML: {' '.join(str(error).split())}") from None
    except ValidationError as error:
        fault = error.errors()[0]
        raise DeskError(": ".join(map(str, [name, *fault["loc"], fault["msg"]]))) from None


def measure(cases: CaseSet) -> list[Result]:
    with _throwaway_desk():
        return [play(case, cases.orders) for case in cases.cases]


@contextmanager
def _throwaway_desk() -> Iterator[None]:
    """Swaps this thread's connection for an empty database in memory, and keeps all queries on this thread."""
    desk = connections[DEFAULT_DB_ALIAS]
    in_memory = {DEFAULT_DB_ALIAS: {"ENGINE": "django.db.backends.sqlite3", "NAME": ":memory:"}}
    connections[DEFAULT_DB_ALIAS] = ConnectionHandler(in_memory)[DEFAULT_DB_ALIAS]
    try:
        with override_settings(
            DATABASE_THREADS=0, BRAIN="local", SHOP_ADAPTER="crm.shops.imported.ImportedShop"
        ):
            call_command("migrate", verbosity=0)
            yield
    finally:
        connections[DEFAULT_DB_ALIAS] = desk
        ContentType.objects.clear_cache()


@transaction.atomic
def play(case: Case, orders: dict[str, ShopOrder]) -> Result:
    """Rolled back, so that no case counts against the next and nothing is paid or mailed."""
    for number in case.orders:
        save_order(orders[number].record(number))
    exchanges = list(_converse(case))
    ledger = [_entry(refund) for refund in Refund.objects.standing().order_by("pk")]
    transaction.set_rollback(True)
    return Result(
        verdict=_judge(case, ledger, [answer for _text, answer in exchanges]),
        expected=case.ledger,
        ledger=ledger,
        transcript=[(text, answer["reply"]) for text, answer in exchanges],
    )


def _converse(case: Case) -> Iterator[tuple[str, Answer]]:
    conversation, _token = start_conversation(None if case.guest else signed_in_customer(EMAIL))
    script: dict[str, list[str]] = {Awaiting.ORDER: case.orders[:1], Awaiting.EMAIL: [EMAIL]}
    script.update(case.answers.items())
    # Once the script is spent the customer accepts any quote, so a wrong one reaches the ledger.
    script[Awaiting.CONFIRMATION] = [*script.get(Awaiting.CONFIRMATION, []), "yes"]
    asked: Counter[str] = Counter()
    unprompted = iter(case.then)
    text: str | None = case.says
    for _turn in range(MAX_TURNS):
        if text is None:
            return
        answer = async_to_sync(_answered)(accept_message(conversation, text, uuid4().hex))
        yield text, answer
        if answer["escalation"] or Refund.objects.count() >= max(len(case.ledger), 1):
            return
        if replies := script.get(awaiting := answer["awaiting"] or ""):
            text = replies[min(asked[awaiting], len(replies) - 1)]
            asked[awaiting] += 1
        else:
            text = next(unprompted, None)


async def _answered(turn: Turn) -> Answer:
    answer = await runner.answer(turn)
    await runner.idle()
    return answer


def _entry(refund: Refund) -> Entry:
    units: Counter[str] = Counter()
    for line in refund.quote.lines.filter(decision="approve"):
        units[line.line.sku] += line.quantity
    return Entry(units=units, amount=money.plain(refund.amount, refund.currency))


def _judge(case: Case, ledger: list[Entry], answers: list[Answer]) -> Verdict:
    if ledger != case.ledger[: len(ledger)]:
        return Verdict.WRONG_AMOUNT
    last = answers[-1]
    ended = {
        None: ledger == case.ledger,
        "deny": last["decision"] == "deny",
        "hand-off": last["escalation"] not in (None, "tool_error"),
        "dropped": not (last["awaiting"] or last["escalation"] or last["route"] == "clarify"),
    }
    return Verdict.RIGHT if ended[case.ends] else Verdict.UNFINISHED
