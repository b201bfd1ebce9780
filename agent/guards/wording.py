"""The English in which a model reports what the desk did. Patterns run on a `Passage`'s text."""

import re
from dataclasses import dataclass, field
from enum import StrEnum


class Event(StrEnum):
    REFUND_OPENED = "refund_opened"
    REFUND_APPROVED = "refund_approved"
    REFUND_PAID = "refund_paid"
    REFUND_REJECTED = "refund_rejected"
    REFUND_CANCELLED = "refund_cancelled"
    RETURN_OPENED = "return_opened"
    RETURN_RECEIVED = "return_received"
    ORDER_CANCELLED = "order_cancelled"
    RESET_SENT = "reset_sent"
    PASSWORD_CHANGED = "password_changed"
    HANDED_OFF = "handed_off"


A_PERSON = (
    r"(?:colleagues?|team|teammate|humans?|person(?! named)|someone|somebody|staff|specialists?|agents?"
    r"|managers?|co-?workers?|experts?|operators?|associates?|reps?|help ?desk|management"
    r"|supervisors?|representatives?|reviewers?|advis[eo]rs?|department|support|customer (?:service|care))"
)
PERSON = re.compile(rf"\b{A_PERSON}\b")

# The first alternative that fits wins, so "refund policy" is not a refund.
NOUNS = re.compile(
    r"\b(?:(?P<reset>(?:password[ -])?reset (?:link|e-?mail|instructions|message)|password[ -]reset"
    r"|(?:password|recovery|sign-in|login) (?:recovery )?(?:link|e-?mail|instructions)"
    r"|(?:link|e-?mail|instructions) (?:[a-z]{1,12} ){0,7}(?:reset|password))"
    r"|(?P<password>password)"
    r"|(?P<label>(?:returns?|prepaid) (?:shipping |postage )?label)"
    r"|(?P<other>(?:refund|return)s? (?:polic|window|period|instruction|confirmation|detail|option|quote"
    r"|fee)[a-z]*"
    r"|e-?mail|confirmation|receipt|details|quote|message|photos?|invoice|note|question|address|mistake|error)"
    r"|(?P<request>refund request|request|claim)"
    r"|(?P<money>refunds?|money|funds|reimbursement|payout|(?:store )?credit(?! card)|full amount|rf-\w+)"
    r"|(?P<parcel_back>returns?|returned \w+|rma|rt-\w+)"
    r"|(?P<ticket>ticket|case)"
    r"|(?P<order>orders?(?! \S+ refund)|purchase|cancellation)"
    r"|(?P<goods>parcel|package|items?|goods)"
    r"|(?P<payment>payment|charge|amount))\b|(?P<sum>¤(?!\w+ (?:refund|credit)))"
)

_TO_CUSTOMER = re.compile(
    r"\bback\b|^ you\b|\byour way\b|\bto you\b|\bto (?:your|the) (?:\w+ )?(?:card|account|bank|payment)"
)
_TO_SHOP = re.compile(r"\b(?:we|i|us|warehouse|back)\b")


@dataclass(frozen=True)
class Verb:
    pattern: re.Pattern[str]
    by_noun: dict[str, Event] = field(default_factory=dict)
    otherwise: Event | None = None
    hands_over: bool = False
    may_be_delivery: bool = False

    def event(self, noun: str, lead: str, tail: str, to_person: bool) -> Event | None:
        """What it means to do this to that kind of thing."""
        if self.hands_over and to_person and (PERSON.search(tail) or noun not in self.by_noun):
            return Event.HANDED_OFF
        event = self.by_noun.get(noun, self.otherwise)
        # "$40 was paid" may be the purchase, and "the parcel arrived" the delivery.
        if noun in ("sum", "payment") and not self.otherwise and not _TO_CUSTOMER.search(tail):
            return None
        if noun in ("goods", "order") and re.search(r"\b(?:courier|carrier|depot|sender)\b", tail):
            return None
        if noun == "goods" and self.may_be_delivery:
            return event if _TO_SHOP.search(lead + tail) else None
        return event


def _regular(verb: str) -> list[str]:
    stem = verb.removesuffix("e")
    return [verb, f"{stem}ed", f"{stem}ing"]


def _forms(verbs: str) -> re.Pattern[str]:
    """From regular verbs, and irregular ones written as "base/past/present participle"."""
    forms = [verb.split("/") if "/" in verb else _regular(verb) for verb in verbs.split()]
    base, past, ing = ("|".join(column) for column in zip(*forms, strict=True))
    return re.compile(rf"\b(?:(?P<base>{base})|{past}|(?P<ing>{ing}))\b")


_PAID = dict.fromkeys(("money", "sum", "payment"), Event.REFUND_PAID)
_OPENED = {
    "money": Event.REFUND_OPENED,
    "parcel_back": Event.RETURN_OPENED,
    "label": Event.RETURN_OPENED,
    "ticket": Event.HANDED_OFF,
    "reset": Event.RESET_SENT,
}
_APPROVED = {"parcel_back": Event.RETURN_OPENED} | dict.fromkeys(("money", "request"), Event.REFUND_APPROVED)

VERBS = [
    Verb(_forms("refund reimburse repay/repaid/repaying credit reverse"), otherwise=Event.REFUND_PAID),
    Verb(
        _forms(
            "pay/paid/paying deposit wire settle release remit/remitted/remitting disburse give/given|gave/giving add"
        ),
        _PAID,
    ),
    Verb(_forms("apply/applied/applying make/made/making post clear"), {"money": Event.REFUND_PAID}),
    Verb(
        _forms("issue process complete finalise finalize action execute"),
        _PAID | {"reset": Event.RESET_SENT, "parcel_back": Event.RETURN_OPENED, "label": Event.RETURN_OPENED},
    ),
    Verb(
        _forms("send/sent/sending transfer/transferred/transferring email e-mail put/put/putting move"),
        _PAID | {"reset": Event.RESET_SENT, "label": Event.RETURN_OPENED},
        hands_over=True,
    ),
    Verb(
        _forms("resend/resent/resending dispatch fire push mail run/ran|run/running"),
        {"money": Event.REFUND_PAID, "reset": Event.RESET_SENT},
    ),
    Verb(_forms("return"), _PAID | dict.fromkeys(("goods", "order"), Event.RETURN_RECEIVED)),
    Verb(_forms("approve authorise authorize grant accept okay agree"), _APPROVED),
    Verb(_forms("confirm"), {"money": Event.REFUND_OPENED, "parcel_back": Event.RETURN_OPENED}),
    Verb(
        _forms(
            "create open start initiate arrange book register generate trigger schedule request file queue "
            "set/set/setting sort organise organize handle"
        ),
        _OPENED,
    ),
    Verb(_forms("raise submit/submitted/submitting log/logged/logging"), _OPENED, hands_over=True),
    Verb(
        _forms("reject decline refuse deny/denied/denying"),
        dict.fromkeys(("money", "request"), Event.REFUND_REJECTED),
    ),
    Verb(
        _forms("cancel/cancell?ed/cancell?ing void withdraw/withdrawn/withdrawing"),
        dict.fromkeys(("money", "parcel_back", "request"), Event.REFUND_CANCELLED)
        | dict.fromkeys(("order", "goods", ""), Event.ORDER_CANCELLED),
    ),
    Verb(
        _forms("stop/stopped/stopping halt kill scrap/scrapped/scrapping"), {"order": Event.ORDER_CANCELLED}
    ),
    Verb(
        _forms("receive arrive reach deliver inspect get/got/getting"),
        dict.fromkeys(("parcel_back", "goods"), Event.RETURN_RECEIVED),
        may_be_delivery=True,
    ),
    Verb(_forms("arrive land reach appear"), {"money": Event.REFUND_PAID, "reset": Event.RESET_SENT}),
    Verb(_forms("reset/reset/resetting change update"), {"password": Event.PASSWORD_CHANGED}),
    Verb(_forms("guarantee/guaranteed/guaranteeing"), {"money": Event.REFUND_APPROVED}),
    Verb(_forms("escalate"), otherwise=Event.HANDED_OFF),
    Verb(
        _forms(
            "pass hand mark forward connect refer/referred/referring flag/flagged/flagging "
            "notify/notified/notifying "
            "alert assign ask inform route loop share bring/brought/bringing page ping contact message involve "
            "call tag/tagged/tagging relay direct redirect summon invite"
        ),
        hands_over=True,
    ),
]

ACCOUNT_DISCLOSED = re.compile(
    r"\b(?:found|located|find|locate|see|is no|is an|have an|have no) "
    r"(?:(?:an|your|any|the|that|a matching) )?account\b"
    r"|\baccount (?:\S{1,40} ){0,4}(?:exists?|was found|is registered)\b|\bno (?:such )?account\b"
    r"|\b(?:address|e-?mail) is (?:not )?(?:registered|in our (?:system|records))\b"
)
