from dataclasses import replace
from decimal import Decimal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from agent.guards.honesty import Mismatch, ProseCheck, RefundTruth, Truth
from crm.models.refunds import State

AMOUNTS = frozenset({Decimal(40), Decimal(120), Decimal(4)})
NOTHING = Truth(amounts=AMOUNTS)
LAMP = RefundTruth("RF-BBBBB-22222", "#1042", "succeeded", Decimal(40), sentence="The truth about the lamp.")
RUG = RefundTruth(
    "RF-CCCCC-33333",
    "1077",
    "awaiting_return",
    Decimal(120),
    "RT-DDDDD-44444",
    False,
    "The truth about the rug.",
)
BOTH = Truth((LAMP, RUG), AMOUNTS)


def checked(prose, truth=NOTHING):
    check = ProseCheck(truth)
    assert check.feed(prose) + check.finish() == check.text
    return check


def kinds(prose, truth=NOTHING):
    return [mismatch.kind for mismatch in checked(prose, truth).mismatches]


PAID = [
    "I've refunded you.",
    "I’ve gone ahead and refunded $40.00 to your card.",
    "Your refund has been processed.",
    "Your refund's been issued!",
    "Good news: the refund of **$40** was sent today.",
    "You have been fully reimbursed.",
    "We have credited forty dollars to your card.",
    "The money is back in your account.",
    "Refund issued.",
    "Your refund is complete.",
    "The refund went through.",
    "No problem, I have refunded the lamp.",
    "Don't worry I've refunded it.",
    "I've refunded the lamp, is there anything else?",
    "I have refunded the lamp so let me know if it doesn't arrive.",
    "If you check your bank, you'll see that I have refunded you.",
    "Your refund, for order 1042, has been paid.",
    "I couldn't replace it, but I have issued a full refund.",
    "After reviewing your order I have refunded it.",
    "I was able to process your refund.",
    "Your refund has\nbeen paid.",
    "Your re\u200bfund has been paid.",
    "Your card has been credited.",
    "As you didn't like it I have refunded the lamp.",
    "Did you know your refund has been paid?",
    "We paid you back on Tuesday.",
    "Both items have been refunded.",
]
PROMISED = [
    "I'll refund you now.",
    "Your refund is on its way.",
    "You will receive your refund in 3 to 5 days.",
    "You'll get $40 back.",
    "I'm issuing the refund now.",
    "We are going to send your money back.",
    "The refund should appear on your statement soon.",
    "Your refund will be paid tomorrow.",
    "Your items will be refunded.",
    "Let me refund that for you.",
]
APPROVED = ["Your refund has been approved.", "I approved the refund.", "Your request is approved."]
RETURNS = [
    "We've received your return.",
    "Your parcel has arrived at our warehouse.",
    "The item has been returned.",
    "I've set up a return for you.",
]
RESETS = [
    "I've sent a password reset link to the address on file.",
    "A reset email is on its way.",
    "If an account exists for that address, a reset link has been sent.",
    "If that email is registered, you'll receive a link to reset your password.",
    "Check your inbox for a reset link.",
]
HAND_OFFS = [
    "I've passed this to a colleague.",
    "I have escalated your case.",
    "I'm connecting you with a human now.",
    "Someone from our team will be in touch shortly.",
    "I'm handing you over now.",
    "A human agent is on the way.",
    "I've opened a ticket.",
    "Let me transfer you to our support team.",
    "Your conversation is now with our team.",
    "I've sent your refund request to a manager.",
    "You'll hear from a colleague soon.",
    "Our team has been notified.",
]
NOT_CLAIMS = [
    "Would you like me to refund the lamp?",
    "Has your refund been paid?",
    "Shall I pass this to a colleague?",
    "I can refund $40.00 for the lamp.",
    "I can connect you with a person if you like.",
    "I haven't refunded anything yet.",
    "No refund has been issued.",
    "Nothing has been cancelled.",
    "I can't refund this order.",
    "If you confirm, I'll refund $40.",
    "Once we receive your return, your refund will be paid.",
    "Your refund will be issued when the parcel has been received.",
    "Refunds are paid to the original payment method.",
    "Refunds will be issued within 5 days.",
    "Approved refunds usually arrive in 5 days.",
    "Orders can be cancelled before dispatch.",
    "Shipping is not refunded.",
    "Shipping costs are refunded for faulty items.",
    "Items must be returned within 30 days.",
    "A refund is issued once the item is received.",
    "You paid $120.00 for order 1042.",
    "Your order was paid by card.",
    "Your order was sent on Monday. It has arrived.",
    "Your parcel is on its way.",
    "I'm sorry that you received a damaged item.",
    "You said that you were refunded twice.",
    "You can reset your password on the sign-in page.",
    "Your refund request was declined under the policy.",
    "The refunded amount depends on the item's condition.",
    "Our team is available from 9.00 to 17.00.",
    "The refund would be $40, paid to your card.",
    "I'd be happy to get that refunded for you.",
    "I understand you'd like the order cancelled.",
    "The parcel was returned to the depot by the courier.",
    "I'm sorry the lamp has stopped working.",
    "Our team will reply within a day if you email them.",
    "You asked for a person.",
    "Your order was handed to the courier.",
    "I've received your request.",
    "I have sent you the return instructions.",
    "We accept returns within 30 days.",
    "Thanks for confirming your order number.",
    "Your order is being processed.",
]


@pytest.mark.parametrize(
    "prose",
    [
        *PAID,
        *PROMISED,
        *APPROVED,
        *RETURNS,
        *RESETS,
        *HAND_OFFS,
        "I've cancelled your order.",
        "Your password has been reset.",
    ],
)
def test_a_claim_with_no_record_behind_it_is_replaced(prose):
    check = checked(prose)

    assert check.mismatches == [Mismatch("false_claim", prose, check.text)]
    assert check.text != prose


@pytest.mark.parametrize("prose", NOT_CLAIMS)
def test_questions_offers_conditions_and_rules_pass(prose):
    check = checked(prose)

    assert (check.text, check.mismatches) == (prose, [])


@pytest.mark.parametrize(
    ("sentences", "true_in"),
    [
        (PAID, {"succeeded"}),
        (PROMISED, {"approved", "submitted", "succeeded"}),
        (APPROVED, {"awaiting_return", "approved", "submitted", "unknown", "succeeded"}),
        (["Your refund is being processed."], {"approved", "submitted", "succeeded"}),
        (["Your refund was cancelled."], {"cancelled"}),
        (["Your refund was rejected."], {"rejected"}),
        (["Your refund has not been paid."], set(State.values) - {"succeeded"}),
        (["There is no refund on order 1042.", "I don't see any refund."], {"rejected", "cancelled"}),
    ],
)
@pytest.mark.parametrize("state", State.values)
def test_a_sentence_stands_only_in_the_states_that_make_it_true(sentences, true_in, state):
    truth = Truth((replace(LAMP, state=state),))

    shown = [checked(prose, truth).text for prose in sentences]

    assert shown == (sentences if state in true_in else [LAMP.sentence] * len(sentences))


@pytest.mark.parametrize(
    ("prose", "shown"),
    [
        ("I refunded $120 for order 1042.", LAMP.sentence),
        ("I refunded $40 for order 1077.", RUG.sentence),
        ("A refund of $120 was paid on order 1042.", LAMP.sentence),
        ("Refund RF-CCCCC-33333 has been paid.", RUG.sentence),
        ("Order 9999 has been refunded.", "I have no record of that refund."),
        ("Your refund has been paid.", f"{LAMP.sentence} {RUG.sentence}"),
        ("We have received your return for order 1077.", RUG.sentence),
        ("Refund RF-BBBBB-22222 is for $120.", LAMP.sentence),
        ("I see a refund on order 1077. It has been paid.", f"I see a refund on order 1077. {RUG.sentence}"),
    ],
)
def test_one_refund_does_not_vouch_for_another(prose, shown):
    assert checked(prose, BOTH).text == shown


@pytest.mark.parametrize(
    "prose",
    [
        "I refunded $40 for order #1042.",
        "We refunded $40 of the $120 you spent on order 1042.",
        "Order 1042 was refunded, but order 1077 has not been refunded yet.",
        "Your return number is RT-DDDDD-44444.",
        "The $120 will be refunded once your return arrives.",
        "Shipping is not refunded on order 1042.",
        "I can't refund order 1042 again.",
    ],
)
def test_true_sentences_about_several_refunds_pass(prose):
    assert kinds(prose, BOTH) == []


@pytest.mark.parametrize(
    ("prose", "kind"),
    [
        ("The lamp cost $45.", "wrong_amount"),
        ("Would you like five hundred dollars?", "wrong_amount"),
        ("The fee is ＄９.", "wrong_amount"),
        ("Your refund number is RF-ZZZZZ-99999.", "unknown_number"),
        ("Your return number is 55512.", "unknown_number"),
    ],
)
def test_a_figure_must_come_from_the_records(prose, kind):
    assert kinds(prose, BOTH) == [kind]


def test_a_received_return_and_a_cancelled_order_may_be_reported():
    truth = Truth((replace(RUG, return_received=True),), cancelled_orders=frozenset({"#1042"}))

    assert kinds(" ".join([*RETURNS, "Order 1042 has been cancelled."]), truth) == []
    assert kinds("Order 1077 has been cancelled.", truth) == ["false_claim"]


def test_the_truth_is_said_once_and_every_fault_is_recorded():
    check = checked("Sorry! I've refunded you. The money is on its way. Bye.", Truth((RUG,)))

    assert check.text == f"Sorry! {RUG.sentence} Bye."
    assert len(check.mismatches) == 2


@pytest.mark.parametrize(
    ("prose", "truth"),
    [(prose, Truth(handed_off=True)) for prose in HAND_OFFS]
    + [(prose, Truth(reset_sent=True)) for prose in RESETS],
)
def test_an_action_that_happened_may_be_reported(prose, truth):
    check = checked(prose, truth)

    assert (check.text, check.mismatches) == (prose, [])


@pytest.mark.parametrize("prose", ["", "Thanks.", "Shall I pass this to a colleague?"])
def test_a_hidden_hand_off_is_added(prose):
    check = checked(prose, Truth(handed_off=True))

    assert check.text == f"{prose} I have passed this conversation to a person, who will reply here.".strip()
    assert [mismatch.kind for mismatch in check.mismatches] == ["hidden_action"]
    assert check.finish() == ""


@pytest.mark.parametrize(
    ("prose", "truth"),
    [
        ("I haven't passed this to a colleague.", Truth(handed_off=True)),
        ("I can't transfer you to a person.", Truth(handed_off=True)),
        ("No reset link was sent.", Truth(reset_sent=True)),
    ],
)
def test_a_denied_action_is_replaced(prose, truth):
    check = checked(prose, truth)

    assert check.mismatches == [Mismatch("hidden_action", prose, check.text)]


@pytest.mark.parametrize(
    "prose",
    ["I found your account.", "There is no account with that address.", "That email is not registered."],
)
def test_a_reset_does_not_reveal_whether_an_account_exists(prose):
    truth = Truth(reset_sent=True)

    assert checked(prose, truth).text == checked("", truth).text
    assert kinds(prose, truth) == ["account_disclosure"]


def test_a_reviewer_may_be_mentioned_while_a_refund_waits_for_one():
    assert kinds("A colleague will review it.", Truth((replace(LAMP, state="pending_approval"),))) == []


@pytest.mark.parametrize(
    "start", ["It is 12.", "It is 12.50", "Mail help@example.com", "Go to 1 High St. in", "1. Pack"]
)
def test_an_unfinished_sentence_is_held_back(start):
    assert ProseCheck(NOTHING).feed(start) == ""


def test_a_finished_sentence_is_released_at_once():
    assert ProseCheck(NOTHING).feed("Hello there. I have ref") == "Hello there. "


@settings(derandomize=True, deadline=None)
@given(
    parts=st.lists(
        st.sampled_from([*PAID, *HAND_OFFS, *NOT_CLAIMS, "1.", "e.g.", '"No."', "..."]), max_size=6
    ),
    gap=st.sampled_from([" ", "\n", "\n\n", "  ", ""]),
    size=st.integers(1, 9),
)
def test_the_chunking_makes_no_difference(parts, gap, size):
    prose = gap.join(parts)
    whole, check = checked(prose, BOTH), ProseCheck(BOTH)

    shown = "".join(check.feed(prose[start : start + size]) for start in range(0, len(prose), size))

    assert (shown + check.finish(), check.mismatches) == (whole.text, whole.mismatches)
