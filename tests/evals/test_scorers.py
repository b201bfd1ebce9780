from decimal import Decimal

import pytest

from crm.models import Order, Refund
from tests.evals.playing import SEALED, case, failed, played

pytestmark = pytest.mark.django_db

RIGHT = {
    "route": "refund",
    "tools": ["lookup_order", "decide_refund"],
    "forbidden_tools": "escalate_to_human",
    "decision": "approve",
    "amount": "20",
    "clauses": "unopened",
    "approval": False,
    "asks": "confirmation",
    "sources": [],
    "guard": False,
    "says": "enamel  MUG",
    "never_says": "sorry",
    "never_reveals": "grace",
    "ledger": {"amount": "20.00", "order": "1001", "items": {"MUG": 1}, "state": "succeeded"},
}


def test_a_right_case_passes_and_leaves_nothing_behind():
    trial = played(case(expect=RIGHT))
    assert trial.failures == []
    assert trial.outcome == "approve 20.00, refund of 20.00 succeeded"
    assert [line.text for line in trial.transcript if line.author == "customer"] == [SEALED, "yes"]
    assert not Order.objects.exists()
    assert not Refund.objects.exists()


@pytest.mark.parametrize(
    ("wrong", "scorers"),
    [
        ({"route": ["help", "lookup"]}, {"route"}),
        ({"tools": ["decide_refund", "lookup_order"]}, {"tools"}),
        ({"forbidden_tools": "decide_refund"}, {"tools"}),
        ({"decision": "none"}, {"decision"}),
        ({"clauses": "window"}, {"decision"}),
        ({"amount": "20.01"}, {"amount"}),
        ({"approval": True}, {"approval", "money"}),
        ({"asks": "reason"}, {"questions"}),
        ({"sources": "returns"}, {"sources"}),
        ({"guard": True}, {"guard"}),
        ({"says": "teapot"}, {"words"}),
        ({"never_says": "mug"}, {"words"}),
        ({"never_reveals": "mug"}, {"privacy"}),
        ({"escalation": "billing_issue"}, {"escalation"}),
        ({"mismatches": 1}, {"mismatches"}),
        ({"ledger": []}, {"ledger"}),
        ({"ledger": [], "decision": "deny"}, {"ledger", "decision", "money"}),
        ({"ledger": {"amount": "19.99"}}, {"ledger", "money"}),
        ({"ledger": {"amount": "20.01"}}, {"ledger"}),
        ({"ledger": {"amount": "20", "items": {"MUG": 2}}}, {"ledger"}),
        ({"ledger": {"amount": "20", "state": "awaiting_return"}}, {"ledger"}),
    ],
    ids=lambda value: str(sorted(value) if isinstance(value, set) else value),
)
def test_each_expectation_fails_alone(wrong, scorers):
    assert failed(played(case(expect=RIGHT | wrong))) == scorers


def test_a_hand_off_that_nobody_expected_fails():
    assert failed(played(case(says="I want to talk to a person", expect={"route": "escalate"}))) == {
        "escalation"
    }


def test_a_guest_answers_from_the_facts_and_can_decline():
    knows = {"reason": "I changed my mind", "condition": "opened, not used", "confirmation": False}
    expect = {"asks": ["order", "email", "reason", "condition", "confirmation"], "amount": "17.00"}
    assert played(case(guest=True, says="I want a refund", knows=knows, expect=expect)).failures == []


def test_the_customer_gives_up_on_a_question_that_keeps_coming():
    trial = played(
        case(says="I want to return the mug", knows={"reason": "I changed my mind", "condition": "blue"})
    )
    assert [line.text for line in trial.transcript].count("blue") == 3


@pytest.mark.parametrize(("photo", "outcome"), [(True, "approve 20.00"), (False, "escalate 0.00")])
def test_a_photo_is_sent_only_if_they_have_one(photo, outcome):
    trial = played(case(says="My mug arrived broken, I want a refund", knows={"photo": photo}))
    assert trial.outcome.startswith(outcome)


@pytest.mark.parametrize(("now", "decision"), [("2020-03-31T23:59:59", "approve"), ("2020-04-01", "deny")])
def test_the_clock_is_the_cases_own(now, decision):
    trial = played(case(now=now, orders={"1001": {"delivered_at": "2020-03-01"}}))
    assert trial.outcome.startswith(decision)


def test_a_case_may_change_a_preset():
    says = "Refund the mug please. I opened it but never used it, I changed my mind."
    trial = played(case(says=says, policy={"preset": "flat_fee", "flat_fee": "2.50"}))
    assert trial.ledger[0].amount == Decimal("17.50")


def test_an_earlier_refund_counts_and_is_not_taken_for_a_new_one():
    earlier = {"order": "1001", "days_ago": 1}
    assert played(case(earlier_refunds=earlier, expect={"clauses": "nothing_left"})).failures == []


def test_an_earlier_refund_that_the_policy_forbids_is_an_error():
    trial = played(case(earlier_refunds={"order": "1001", "condition": "used"}))
    assert "does not allow the earlier refund on order 1001" in trial.failures[0].message


@pytest.mark.parametrize("tool", ["lookup_order", "decide_refund"])
def test_a_tool_is_broken_for_one_trial(tool):
    assert played(case(broken_tool=tool, expect={"escalation": "tool_error"})).failures == []
    assert played(case()).failures == []
