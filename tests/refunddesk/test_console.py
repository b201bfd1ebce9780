import uuid

import pytest
from django.contrib.auth.models import User
from django.test import Client

from agent.actions.conversations import accept_message, start_conversation
from agent.models import Conversation, Handoff, TraceEvent
from refunddesk.console import panes
from tests.factories import make_order

pytestmark = pytest.mark.django_db

ACTIONS = ["take-over", "reply", "hand-back", "resolve"]


def written(text="Hello", customer=None, status="agent", priority=None):
    conversation, _token = start_conversation(customer)
    accept_message(conversation, text, "1")
    Conversation.objects.filter(pk=conversation.pk).update(status=status)
    if priority:
        Handoff.objects.create(conversation=conversation, code="billing_issue", priority=priority)
    return conversation


@pytest.fixture
def console(client, staff):
    client.force_login(staff)
    return client


@pytest.mark.parametrize("who", ["stranger", "customer"])
def test_only_staff_get_past_the_login_page(client, who):
    if who == "customer":
        client.force_login(User.objects.create_user("customer"))
    page = f"/console/{written().pk}/"
    responses = [client.get("/console/"), client.get(page), *(client.post(page + name) for name in ACTIONS)]
    assert all(response.url.startswith("/admin/login/") for response in responses)


@pytest.mark.parametrize("action", ACTIONS)
def test_an_action_needs_a_post_from_the_console_itself(staff, action):
    client = Client(enforce_csrf_checks=True)
    client.force_login(staff)
    url = f"/console/{written().pk}/{action}"
    assert (client.get(url).status_code, client.post(url).status_code) == (405, 403)


def test_the_inbox_puts_the_most_urgent_and_longest_waiting_first(console):
    written("first", status="waiting", priority="normal")
    written("second", status="waiting", priority="normal")
    written("urgent", status="waiting", priority="urgent")
    written("taken", status="staff")
    written("automatic")
    written("over", status="resolved")
    start_conversation()  # Nothing written yet.

    def previews(**query):
        return [row.first for row in console.get("/console/", query).context["page"]]

    assert previews() == previews(status="?") == ["urgent", "first", "second", "taken", "automatic"]
    assert previews(status="resolved") == ["over"]
    assert [count for *_, count in panes.inbox({})["tabs"]] == [5, 3, 1, 1, 1]
    assert "Billing issue · Urgent" in console.get("/console/").text


def test_a_long_inbox_has_pages_and_no_query_a_row(console, django_assert_max_num_queries):
    customer = make_order().customer
    for _ in range(panes.PAGE_SIZE + 1):
        written(customer=customer, status="waiting", priority="low")
    with django_assert_max_num_queries(8):
        assert "Page 1 of 2" in console.get("/console/").text
    assert len(console.get("/console/", {"page": 2}).context["page"]) == 1


def test_a_guest_who_has_proved_nothing_is_shown_with_no_orders(console):
    order = make_order()
    conversation = written()
    Conversation.objects.update(claimed_email=order.customer.email)
    link = f"/admin/crm/order/{order.pk}/change/"

    page = console.get(f"/console/{conversation.pk}/").text
    assert "Not verified" in page
    assert link not in page

    conversation.orders.add(order)
    assert link in console.get(f"/console/{conversation.pk}/").text


def test_the_trace_reads_as_sentences_with_badges_and_escaped_json(console):
    conversation = written()
    data = {"decision": "deny", "clauses": ["final_sale"], "said": "<script>"}
    TraceEvent.objects.create(
        conversation=conversation, seq=99, kind="policy", summary="<i>No</i>", data=data
    )
    page = console.get(f"/console/{conversation.pk}/").text
    for expected in ("&lt;i&gt;No", 'badge danger">Denied', 'chip">Final sale', "&lt;script&gt;"):
        assert expected in page


def test_an_empty_reply_is_refused_in_plain_text(console):
    response = console.post(f"/console/{written().pk}/reply", {"text": " "})
    assert (response.status_code, response["Content-Type"]) == (400, "text/plain; charset=utf-8")
    assert "empty" in response.text


def test_an_unknown_conversation_is_not_found(console):
    assert console.get(f"/console/{uuid.uuid4()}/").status_code == 404
