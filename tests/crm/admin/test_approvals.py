from datetime import timedelta

import pytest
import time_machine
from django.contrib.auth.models import User
from django.urls import reverse
from django.utils import timezone

from agent.models import Message, Note
from crm.actions.disputes import open_dispute
from crm.actions.staff_refunds import ask_for_exception
from crm.models import Approval, Photo, ReviewerLimit
from tests.chatting import Chat
from tests.crm.admin.pages import list_of, listed, page_of, press, refund_for
from tests.crm.refunding import quote_for
from tests.factories import line, make_order
from tests.pictures import picture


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
    origin = Chat().conversation.pk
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


def test_one_that_has_waited_a_day_is_marked_overdue(browse, reviewer, approval):
    assert "overdue" not in browse(reviewer).get(list_of(Approval)).text
    with time_machine.travel(timezone.now() + timedelta(days=1)):
        assert "1\xa0day, overdue" in browse(reviewer).get(list_of(Approval)).text


def test_over_their_limit_a_reviewer_is_told_so_and_can_only_reject(browse, reviewer, approval):
    ReviewerLimit.objects.create(reviewer=reviewer, amount=1000)
    client = browse(reviewer)
    text = client.get(page_of(approval)).text
    assert "over your limit of $1,000.00" in text
    assert ('value="release_' in text, 'value="reject"' in text) == (False, True)
    press(client, approval, "release_now")
    assert approval.status == "pending"


def exception(by, **order):
    quote = quote_for(make_order(line("Rug", "149.00"), **({"delivered": 45} | order)))
    return ask_for_exception(quote, by=by, reason="Was in <i>hospital</i>", amount=10000).approval


def test_an_exception_shows_who_asked_why_and_what_the_policy_says(browse, staff, reviewer):
    text = browse(reviewer).get(page_of(exception(staff))).text
    for shown in (
        "Why staff asked",
        "Was in &lt;i&gt;hospital",
        "Denied",
        "Return window",
        "$49.00 withheld",
    ):
        assert shown in text
    assert "$49.00 fee" not in text


def test_an_exception_shows_what_was_refunded_elsewhere(browse, staff, reviewer):
    text = browse(reviewer).get(page_of(exception(staff, refunded="12.34"))).text
    assert "Refunded elsewhere" in text
    assert "$12.34" in text


def test_an_exception_for_an_unshipped_order_says_to_stop_the_shipment(browse, staff, reviewer):
    assert "Stop the shipment first" in browse(reviewer).get(page_of(exception(staff, delivered=None))).text


def test_whoever_asked_is_told_that_somebody_else_must_release_it(browse, reviewer):
    text = browse(reviewer).get(page_of(exception(reviewer))).text
    assert "somebody else must release it" in text
    assert 'value="release_' not in text


def test_a_sole_manager_releasing_their_own_request_is_warned_and_recorded(browse, manager):
    approval, client = exception(manager), browse(manager)
    assert "that is recorded" in client.get(page_of(approval)).text
    assert "Released by the person who asked for it" in press(client, approval, "release_now")


def damage_claim(number, photo):
    make_order(line("Lamp", "150.00"), number=number, customer={"email": f"c{number}@example.com"})
    chat = Chat(f"c{number}@example.com", address="127.0.0.1")
    chat.say(f"the lamp from order {number} arrived broken, I want a refund")
    chat.say("Photo", photo=photo)
    chat.say("yes")
    return chat.conversation, Approval.objects.get(refund__order__number=number)


def test_a_reused_photo_leads_to_the_order_that_it_was_used_on(browse, reviewer):
    _, first = damage_claim("1042", picture())
    damage_claim("1043", picture(seed=2))
    _, second = damage_claim("1044", picture(size=(300, 200)))

    text = browse(reviewer).get(page_of(second)).text

    assert (text.count("Also on order"), text.count("Also on order 1042")) == (1, 1)
    for approval in (first, second):
        assert reverse("staff-photo", args=[approval.refund.quote.photos.get().pk]) in text


def test_the_transcript_has_notes_in_their_place(browse, reviewer):
    conversation, approval = damage_claim("1042", picture())
    Note.objects.create(conversation=conversation, after_seq=1, author=reviewer, text="Rang the courier")
    text = browse(reviewer).get(page_of(approval)).text
    places = [text.index(part) for part in ("arrived broken", "Rang the courier", 'class="by-agent"')]
    assert places == sorted(places)


def test_a_long_transcript_keeps_its_end_and_says_what_is_left_out(browse, reviewer):
    conversation = Chat().conversation
    Message.objects.bulk_create(
        Message(conversation=conversation, seq=seq, author="customer", text=f"Message {seq}.")
        for seq in range(1, 104)
    )
    conversation.message_seq = 103
    conversation.save()
    text = browse(reviewer).get(page_of(refund_for("900.00", origin=str(conversation.pk)).approval)).text
    assert [seq for seq in range(1, 104) if f"Message {seq}." not in text] == [1, 2, 3]
    assert "3 earlier messages" in text


def test_the_transcript_and_photos_need_their_own_permissions(browse, reviewer):
    _, approval = damage_claim("1042", picture())
    auditor = User.objects.create_user("auditor", is_staff=True)
    auditor.user_permissions.set(reviewer.groups.get().permissions.filter(codename="view_approval"))
    for shown in ("arrived broken", str(Photo.objects.get().pk)):
        assert shown in browse(reviewer).get(page_of(approval)).text
        assert shown not in browse(auditor).get(page_of(approval)).text
