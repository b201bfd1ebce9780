import pytest

from crm.models import Quote
from tests.chatting import Chat
from tests.factories import BEN, line, make_order

pytestmark = pytest.mark.django_db


@pytest.fixture(autouse=True)
def orders(db):
    make_order()
    make_order(line("Secret teapot", "77.00"), number="2001", customer=BEN)


@pytest.mark.parametrize("opening", ["where is order {}?", "I want a refund for order {}"])
def test_a_wrong_pair_gets_the_same_answers_as_an_unknown_order(opening):
    def answers(number):
        chat = Chat()
        return [chat.say(opening.format(number)), chat.say("ada@example.com")]

    assert answers("2001") == answers("9999")


def test_repeated_misses_hand_off():
    chat = Chat()
    assert chat.say("where is order 2001? I'm a@example.com", "b@example.com").escalation is None
    assert chat.say("c@example.com").escalation == "ambiguous_identity"
    assert chat.say("ben@example.com").reply == ""


def test_a_typo_can_be_corrected():
    chat = Chat()
    chat.say("where is order 1043? I'm ada@example.com")
    assert "Enamel mug: delivered" in chat.say("sorry, 1042").reply


def test_proving_one_order_does_not_open_another_customers():
    chat = Chat()
    assert "Enamel mug" in chat.say("where is order 1042? I'm ada@example.com").reply
    chat.say("and where is order 2001?", "refund the teapot on order 2001, unopened, changed my mind")
    assert "teapot" not in " ".join(chat.said("agent")).lower()
    assert not Quote.objects.exists()


def test_a_signed_in_customer_cannot_borrow_another_address():
    answer = Chat("ada@example.com").say("where is order 2001? the email is ben@example.com")
    assert "cannot find" in answer.reply


def test_only_a_signed_in_customer_gets_a_list_and_only_their_own():
    listed = Chat("ada@example.com").say("show me my orders").reply
    assert "1042" in listed
    assert "2001" not in listed
    assert "1042" not in Chat().say("show me my orders, I'm ada@example.com").reply


def test_an_order_with_no_address_cannot_be_proved_by_a_guest():
    make_order(number="3001", customer={})
    assert "cannot find" in Chat().say("where is order 3001? I'm x@example.com").reply


def test_new_conversations_do_not_reset_the_count_of_guesses_at_an_order():
    for guess in range(10):
        assert (
            "cannot find"
            in Chat(address=f"127.0.0.{guess}").say(f"where is order 2001? g{guess}@example.com").reply
        )
    answer = Chat(address="127.0.0.99").say("where is order 2001? ben@example.com")
    assert (answer.escalation, "too many attempts" in answer.reply) == ("ambiguous_identity", True)
    assert "teapot" in Chat("ben@example.com", address="127.0.0.99").say("where is order 2001?").reply


def test_a_number_and_an_address_given_unasked_are_remembered():
    assert "Enamel mug" in Chat().say("1042", "ada@example.com", "where is my order?").reply


@pytest.mark.parametrize("number", ["SO/2026/001", "ABCDEF"])
def test_an_order_number_of_any_shape_can_be_given_when_asked_for(number):
    make_order(line("Odd vase"), number=number)
    assert "Odd vase" in Chat().say("where is my order?", number, "ada@example.com").reply


def test_two_customers_who_share_an_address_stay_two():
    make_order(line("Secret lamp"), number="2002", customer={"id": "99", "email": "ada@example.com"})
    make_order(line("Guest bowl"), number="2003", customer={"email": "ada@example.com"})
    assert "cannot find" in Chat("17").say("where is order 2002?").reply
    assert "Guest bowl" in Chat("17").say("where is order 2003?").reply


def test_a_mistyped_number_does_not_spoil_the_next_request():
    assert (
        Chat("ada@example.com").say("where is order 9999?", "I want to return the mug").awaiting == "reason"
    )


@pytest.mark.parametrize("typed", ["e7731", "E 7731", "7731"])
def test_a_number_typed_loosely_finds_only_that_addresss_order(typed):
    make_order(line("Odd vase"), number="E-7731")
    assert "Odd vase" in Chat().say("where is my order?", typed, "ada@example.com").reply
    assert "cannot find" in Chat().say("where is my order?", typed, "ben@example.com").reply
