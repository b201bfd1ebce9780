import uuid
from datetime import timedelta

import pytest
import time_machine
from django.urls import reverse
from django.utils import timezone

from crm.actions.disputes import open_dispute
from crm.models import Approval
from tests.crm.admin.pages import list_of, listed, page_of, press, refund_for


@pytest.fixture
def approval(db):
    return refund_for("1499.00").approval


def test_the_queue_is_what_is_pending_oldest_first(browse, reviewer, approval):
    with time_machine.travel(timezone.now() - timedelta(hours=3)):
        older = refund_for("600.00", "1043").approval
    decided = refund_for("700.00", "1044").approval
    client = browse(reviewer)
    press(client, decided, "release_now")

    assert listed(client, Approval) == [older, approval]
    assert listed(client, Approval, show="decided") == listed(client, Approval, q="1044") == [decided]
    text = client.get(list_of(Approval)).text
    for shown in ("$1,499.00", "3\xa0hours", "over the approval limit", 'badge warning">2<'):
        assert shown in text


def test_an_empty_queue_says_so(browse, reviewer):
    assert "Nothing is waiting" in browse(reviewer).get(list_of(Approval)).text


def test_one_page_holds_what_is_needed_to_decide(browse, reviewer):
    earlier = refund_for("20.00", "1001", customer={"email": "ada@example.com"})
    origin = uuid.uuid4()
    approval = refund_for("1499.00", customer={"email": "ada@example.com"}, origin=str(origin)).approval

    text = browse(reviewer).get(page_of(approval)).text

    for shown in ("1 × Laptop", "Changed my mind", "Unopened items are refunded", earlier.number, "2 orders"):
        assert shown in text
    assert reverse("console:conversation", args=[origin]) in text
    assert text.index("Release on receipt") < text.index("Release now")
    assert "149900" not in text


@pytest.mark.parametrize(
    ("button", "state"), [("release_now", "approved"), ("release_on_receipt", "awaiting_return")]
)
def test_releasing_records_who_and_why(browse, reviewer, approval, button, state):
    press(browse(reviewer), approval, button, note="Serial number checked")
    assert (approval.decided_by, approval.note) == (reviewer, "Serial number checked")
    assert approval.refund.state == state


def test_a_second_reviewer_changes_nothing(browse, reviewer, manager, approval):
    press(browse(reviewer), approval, "release_on_receipt")
    assert "was already released" in press(browse(manager), approval, "release_now")
    assert (approval.decided_by, approval.refund.state) == (reviewer, "awaiting_return")


def test_a_link_releases_nothing(browse, reviewer, approval):
    browse(reviewer).get(page_of(approval), {"do": "release_now"})
    assert Approval.objects.get().status == "pending"


def test_rejecting_needs_a_reason(browse, reviewer, approval):
    client = browse(reviewer)
    assert "Give a reason" in press(client, approval, "reject", reason=" ")
    assert "null character" in press(client, approval, "reject", reason="a\x00")
    assert approval.status == "pending"
    press(client, approval, "reject", reason="The seal is broken")
    assert (approval.refund.state, approval.note) == ("rejected", "The seal is broken")


def test_a_cancellation_says_to_stop_the_shipment_and_waits_for_no_parcel(browse, reviewer):
    text = browse(reviewer).get(page_of(refund_for("30.00", delivered=None).approval)).text
    assert "Stop the shipment first" in text
    assert "Release now" in text
    assert "Release on receipt" not in text


def test_a_hold_is_shown_and_stops_a_release(browse, reviewer, approval):
    open_dispute(approval.refund.order)
    client = browse(reviewer)
    assert "On hold: The order has an open chargeback" in client.get(list_of(Approval)).text
    assert "Release now" not in client.get(page_of(approval)).text
    assert "is on hold" in press(client, approval, "release_now")
    assert approval.status == "pending"
