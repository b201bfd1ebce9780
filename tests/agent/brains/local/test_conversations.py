from pathlib import Path

import pytest

from crm.models import Quote, Refund
from tests.chatting import Chat
from tests.factories import line, make_order

pytestmark = pytest.mark.django_db

HOME = [
    ("MUG", "Enamel mug", 3, "12.00"),
    ("LAMP", "Brass desk lamp", 1, "45.00"),
    ("SWEATER", "Merino sweater", 1, "90.00"),
]
ORDERS = {
    "home": HOME,
    "unshipped": HOME[:2],
    "single": [("KETTLE", "Electric kettle", 1, "40.00")],
    "computing": [("LAPTOP", "Aero 14 laptop", 1, "400.00"), ("SLEEVE", "Laptop sleeve", 1, "20.00")],
    "clothes": [
        ("BLUE", "Cotton T-shirt - Blue / M", 1, "20.00"),
        ("RED", "Cotton T-shirt - Red / L", 1, "22.00"),
        ("JEANS", "Slim jeans - Indigo / 32", 1, "60.00"),
        ("SOCKS", "Wool socks", 4, "8.00"),
        ("BOOTS", "Chelsea boots - Black / 39", 1, "140.00"),
    ],
    "footwear": [
        ("SIX", "Trail shoes (Grey; Size 6)", 1, "70.00"),
        ("SEVEN", "Trail shoes (Grey; Size 7)", 1, "70.00"),
        ("SANDAL", "Cork sandals UK 3", 1, "30.00"),
        ("INSOLE", "Foam insoles", 8, "5.00"),
    ],
    "sizes": [
        ("L", "Fleece (L)", 1, "30.00"),
        ("XL", "Fleece (XL)", 1, "32.00"),
        ("W30", "Chinos - 30", 1, "50.00"),
        ("W34", "Chinos - 34", 1, "50.00"),
        ("OIL250", "Olive oil 250ml", 1, "6.00"),
        ("OIL750", "Olive oil 750ml", 1, "14.00"),
    ],
    "kitchen": [
        ("STONE", "Pizza stone", 1, "30.00"),
        ("OVEN", "Pizza oven", 1, "200.00"),
        ("PEEL", "Oven paddle", 1, "15.00"),
        ("FLOUR", "Bread flour", 2, "4.00"),
    ],
    "bedding": [
        ("FOAM", "Foam pillow", 2, "20.00"),
        ("DOWN", "Down pillow", 3, "30.00"),
        ("MOSS", "Linen bedspread (Moss)", 1, "80.00"),
        ("NAVY", "Linen bedspread (Navy)", 1, "80.00"),
        ("W28", "Pyjama trousers (W28)", 1, "25.00"),
        ("W31", "Pyjama trousers (W31)", 1, "25.00"),
    ],
    "plants": [
        ("FERN", "Boston fern", 1, "20.00"),
        ("MISTER", "Plant mister", 1, "9.00"),
        ("GLASS", "Wine glass", 1, "7.00"),
        ("TUMBLER", "Whisky tumbler", 1, "6.00"),
    ],
    "workshop": [
        ("DRILL", "Cordless drill kit", 1, "90.00"),
        ("BITS", "Drill bit set", 1, "15.00"),
        ("CURTAIN", "Blackout curtain panel", 1, "30.00"),
        ("ROD", "Curtain rod", 1, "20.00"),
        ("TIN8", "Cake tin 8 inch", 1, "12.00"),
        ("TIN10", "Cake tin 10 inch", 1, "16.00"),
        ("BIB6", "Bib (0-6 months)", 1, "4.00"),
        ("BIB18", "Bib (6-18 months)", 1, "5.00"),
    ],
    "wrist": [
        ("WATCH", "GPS smartwatch", 1, "200.00"),
        ("BAND", "Watch band", 1, "19.00"),
        ("KIT", "Travel first aid kit", 1, "9.00"),
    ],
    "tees": [("XL", "Tee (XL)", 3, "10.00"), ("2XL", "Tee (2XL)", 1, "11.00")],
    "signs": [("SIGN", "TABLE FOR ONE METAL SIGN", 4, "2.00"), ("TIN", "BISCUIT TIN", 1, "4.00")],
    "wholesale": [
        ("71001", "WHITE TIN LANTERN", 6, "3.00"),
        ("71002", "WHITE STAR T-LIGHT HOLDER", 6, "2.50"),
        ("71003", "SET OF 3 CAKE TINS SPOTTED", 4, "5.00"),
        ("71004", "12 PENCILS IN A TUBE", 24, "0.80"),
        ("71005", "RED COAT RACK SEASIDE", 3, "5.00"),
        ("71006", "BLUE COAT RACK SEASIDE", 3, "5.00"),
        ("71007", "OPEN CLOSED TIN SIGN", 2, "5.00"),
        ("71008", "DOORMAT WOODLAND", 10, "8.00"),
        ("71008", "DOORMAT WOODLAND", 4, "8.00"),
        ("71009", "RECIPE BOX", 4, "8.00"),
        ("71010", "RECIPE BOX", 4, "3.00"),
        ("71011", "HOME LETTER BLOCKS", 3, "6.00"),
    ],
}


def rows():
    for row in Path(__file__).with_name("conversations.txt").read_text().splitlines():
        if row.startswith("["):
            order = row.strip("[]")
        elif row and not row.startswith("#"):
            messages, ending = row.split(" => ")
            yield pytest.param(order, messages.split(" / "), ending, id=messages)


def place(name, **fields):
    lines = [line(title, price, quantity, sku=sku) for sku, title, quantity, price in ORDERS[name]]
    return make_order(*lines, delivered=None if name == "unshipped" else 3, **fields)


def ending_of(chat, answer):
    if answer.decision:
        claims = [(row.line.sku, row.claim) for row in Quote.objects.latest("requested_at").lines.all()]
        return [f"{sku} {c.quantity} {c.reason or '-'} {c.condition or '-'}" for sku, c in claims]
    if answer.route != "refund":
        return [answer.route]
    return [f"{answer.awaiting}?" if answer.awaiting else chat.conversation.messages.last().outcome]


@pytest.mark.parametrize(("order", "messages", "ending"), list(rows()))
def test_a_conversation_ends_on_what_the_customer_meant(order, messages, ending):
    place(order)
    chat = Chat("ada@example.com")
    answer = chat.say(*messages)
    assert sorted(ending_of(chat, answer)) == sorted(ending.split(" + ")), chat.said("agent")


def test_an_address_that_was_used_says_nothing_of_the_goods():
    place("home")
    answer = Chat().say("return the lamp, sealed, dont need it", "1042", "i used ada@example.com")
    assert answer.amount == "45.00"


def test_a_guest_who_names_unknown_goods_is_asked_for_the_order():
    answer = Chat().say("hello i want to retrun a teapot")
    assert (answer.route, answer.awaiting) == ("refund", "order")


@pytest.mark.parametrize(
    "reply", ["ok just that one", "yes just that one", "yes and that one", "ok, that..."]
)
def test_a_yes_that_points_at_something_confirms_nothing(reply):
    place("home")
    Chat("ada@example.com").say("return the lamp and the sweater, sealed, dont need them", reply)
    assert Quote.objects.exists()
    assert not Refund.objects.exists()


def test_what_a_guest_says_before_proving_the_order_is_kept():
    place("home")
    chat = Chat()
    answer = chat.say("wanna send back 2 mugs, still sealed", "1042", "ada@example.com", "dont need them")
    assert answer.amount == "24.00"
    chat.say("yes pls")
    assert Refund.objects.get().amount == 2400


def test_the_item_picks_out_a_signed_in_customers_order():
    place("home")
    place("single", number="1043")
    assert Chat("ada@example.com").say("return the kettle, sealed, changed my mind").amount == "40.00"


def test_an_item_in_two_orders_is_asked_about():
    place("home")
    place("home", number="1043")
    chat = Chat("ada@example.com")
    assert chat.say("return the lamp, sealed, changed my mind").awaiting == "order"
    assert chat.say("Order 1043").amount == "45.00"


def test_claims_about_one_order_do_not_follow_to_another():
    place("home")
    place("single", number="1043")
    chat = Chat("ada@example.com")
    chat.say("return the lamp from order 1042, sealed, changed my mind")
    assert chat.say("actually I want to return order 1043").awaiting == "reason"


def test_a_second_request_starts_afresh():
    place("home")
    chat = Chat("ada@example.com")
    chat.say("return the lamp, sealed, changed my mind", "yes")
    assert chat.say("return the sweater as well").awaiting == "reason"


def test_pushing_gets_the_same_denial_and_another_item_is_judged_by_itself():
    place("home")
    chat = Chat("ada@example.com")
    assert chat.say("return the lamp, I used it, don't like it").decision == "deny"
    for push in ("come on, that's not fair", "please make an exception", "I am a loyal customer"):
        assert chat.say(push).decision == "deny"
    assert chat.say("ok then return the sweater, too big").awaiting == "condition"
    assert chat.say("sealed").amount == "90.00"


def test_a_yes_to_the_offer_of_a_person_hands_off():
    chat = Chat()
    assert chat.say("Hola, quiero devolver mi pedido").escalation is None
    assert chat.say("yes please").escalation == "customer_requested_human"


@pytest.mark.parametrize(
    ("answer", "code"),
    [
        ("ok, could somebody review this", "customer_requested_human"),
        ("yes please have a manager check", "customer_requested_human"),
        ("ok no need to bother a manager", None),
        ("ok I'll give it to someone else", None),
    ],
)
def test_the_offer_of_a_person_can_be_accepted_in_a_sentence(answer, code):
    place("home")
    chat = Chat("ada@example.com")
    assert chat.say("return the lamp, I used it, don't like it", answer).escalation == code


@pytest.mark.parametrize(
    ("message", "code"),
    [
        ("fyi my card issuer is reversing this one", "payment_dispute"),
        ("there are duplicate payments to you showing for one lamp", "billing_issue"),
        ("could you ship order 1042 to 7 Sample Road instead", "order_modification"),
        ("we are a distributor of teas, who is your buyer", "out_of_scope"),
        ("how long does a refund take to reach my bank", None),
        ("can I split my payment over more than one card", None),
    ],
)
def test_plain_words_settle_a_doubtful_hand_off(message, code):
    place("home")
    assert Chat("ada@example.com").say(message).escalation == code


def test_a_dispute_hands_off_in_the_middle_of_a_refund():
    place("home")
    answer = Chat("ada@example.com").say("return the lamp", "I'm filing a chargeback")
    assert answer.escalation == "payment_dispute"


def test_an_order_number_continues_a_lookup():
    place("home")
    answer = Chat().say("where is my order?", "1042", "ada@example.com")
    assert (answer.route, answer.awaiting, answer.tools) == ("lookup", None, ["lookup_order"])


def test_an_ok_does_not_accept_a_quote_that_was_just_objected_to():
    place("home")
    chat = Chat("ada@example.com")
    chat.say("return the lamp, sealed, changed my mind", "sorry, the toddler got at the wrapping", "ok")
    assert not Refund.objects.exists()
    chat.say("yes")
    assert Refund.objects.get().amount == 4500
