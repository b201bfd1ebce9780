import pytest

from crm.models import Approval, Refund
from tests.chatting import Chat
from tests.factories import line, make_order
from tests.pictures import picture

pytestmark = pytest.mark.django_db

BROKEN = "the candle from order {} arrived broken, I want a refund"


def claim(number="1042"):
    make_order(line("Candle", "20.00", final_sale=True), number=number)
    chat = Chat("ada@example.com", address="127.0.0.1")
    return chat, chat.say(BROKEN.format(number))


def test_a_fault_claim_asks_for_a_photo_and_is_then_paid_in_full():
    chat, asked = claim()
    assert asked.awaiting == "photo"
    assert chat.say("Photo", photo=picture()).amount == "20.00"
    assert chat.say("yes").refund == "approved"
    assert Refund.objects.get().quote.photos.count() == 1


def test_a_photo_sent_first_counts():
    make_order(line("Candle", "20.00"))
    chat = Chat("ada@example.com", address="127.0.0.1")
    chat.say("Photo", photo=picture())
    assert chat.say(BROKEN.format("1042")).amount == "20.00"


@pytest.mark.parametrize("words", ["I have no photo", "no", "sorry I don't have one"])
def test_with_no_photo_a_person_decides(words):
    chat, _ = claim()
    assert chat.say(words).escalation == "policy_exception"


def test_saying_that_a_photo_is_attached_is_not_a_photo():
    chat, _ = claim()
    assert chat.say("photo attached, the candle arrived broken").decision is None
    assert chat.say("photo attached, the candle arrived broken").decision == "escalate"


def test_a_terminal_is_not_asked_for_what_it_cannot_send():
    make_order(line("Candle", "20.00"))
    assert Chat("ada@example.com").say(BROKEN.format("1042")).decision == "escalate"


@pytest.mark.parametrize(
    ("second", "state"),
    [(picture(size=(300, 200), format="PNG"), "pending_approval"), (picture(seed=2), "approved")],
    ids=["resized copy", "another photo"],
)
def test_a_photo_already_used_on_another_order_goes_to_a_reviewer(second, state):
    first, _ = claim("1042")
    first.say("Photo", photo=picture())
    chat, _ = claim("1043")
    chat.say("Photo", photo=second)
    assert chat.say("yes").refund == state
    assert [approval.reviews for approval in Approval.objects.all()] == [["photo_reused"]] * (
        state != "approved"
    )
