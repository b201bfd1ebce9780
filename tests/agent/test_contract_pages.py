"""The admin's pages for contracts, rollouts and the agent switch, and the banner."""

import pytest

from agent.actions.contracts import publish_contract, save_contract
from agent.actions.rollouts import end_rollout, start_rollout
from agent.contracts.texts import DEFAULTS
from agent.models import Contract, Controls, Rollout
from crm.actions.payout_switch import pause_payouts
from tests.chatting import Chat

pytestmark = pytest.mark.django_db

NEW = "/admin/agent/contract/add/"
SWITCH = "/admin/agent/controls/1/change/"
TERMS = {"share": 100, "minimum_turns": 5, "mismatch_limit": 5, "tool_error_limit": 5, "latency_limit": 900}


@pytest.fixture
def client(client, manager):
    client.force_login(manager)
    return client


@pytest.fixture
def candidate():
    return save_contract({"specialists.help": "Sample words."})


def page(record):
    return f"/admin/agent/{record._meta.model_name}/{record.pk}/change/"


def banners(client, words):
    return [words in client.get(address).text for address in ("/console/", "/admin/")]


def test_an_edit_is_a_candidate_with_a_diff_until_it_is_published(client):
    first = Contract.objects.current()
    edited = DEFAULTS["specialists.off_topic"].replace("friendly", "<b>{{curt}}</b>")
    shown = client.post(NEW, DEFAULTS | {"specialists.off_topic": edited}, follow=True).text
    assert "<del> friendly</del><ins> &lt;b&gt;{{curt}}&lt;/b&gt;</ins>" in shown
    candidate = Contract.objects.candidates().get()
    assert Contract.objects.current() == first
    client.post(page(candidate), {"do": "publish", "replaces": first.pk})
    assert Contract.objects.current() == candidate
    assert "Go back to this version" in client.get(page(first)).text


def test_a_bad_edit_is_named_and_nothing_typed_is_lost(client):
    bad = {"specialists.help": "Keep this.", "tools.list_orders": "a" * 8001}
    shown = client.post(NEW, DEFAULTS | bad).text
    assert "Tool: list_orders must be 1 to 8000" in shown
    assert "Keep this." in shown
    assert "Nothing was saved" in client.post(NEW, DEFAULTS, follow=True).text
    assert Contract.objects.count() == 1
    assert client.get(NEW, {"from": "x"}).status_code == 404


def test_a_diff_that_is_out_of_date_publishes_nothing(client, candidate):
    seen, other = Contract.objects.current(), save_contract({"specialists.help": "Other."})
    publish_contract(other)
    assert "Not published" in client.post(page(candidate), {"do": "publish", "replaces": seen.pk}).text
    assert Contract.objects.current() == other


@pytest.mark.parametrize("brain", ["local", "claude"])
def test_pages_say_when_the_brain_reads_no_contract(client, candidate, settings, brain):
    settings.BRAIN = brain
    for address in (NEW, page(candidate), page(start_rollout(candidate))):
        assert ("reads no instructions" in client.get(address).text) == (brain == "local")


@pytest.mark.parametrize(("button", "state"), [("promote", "promoted"), ("stop", "stopped")])
def test_a_rollout_is_started_and_ended_by_hand(client, candidate, button, state):
    start = "/admin/agent/rollout/add/"
    assert "errorlist" in client.post(start, TERMS | {"candidate": candidate.pk, "share": 101}).text
    client.post(start, TERMS | {"candidate": candidate.pk})
    Chat().say("Hello")
    rollout = Rollout.objects.get()
    assert [arm.turns for arm in client.get(page(rollout)).context["arms"]] == [0, 1]
    client.post(page(rollout), {"do": button})
    assert Rollout.objects.get().state == state
    assert (Contract.objects.current() == candidate) == (button == "promote")


def test_a_reviewer_looks_and_changes_nothing(client, reviewer, candidate):
    client.force_login(reviewer)
    rollout = page(start_rollout(candidate))
    buttons = [(page(candidate), "publish"), (rollout, "promote"), (rollout, "stop"), (SWITCH, "switch_off")]
    for address, button in buttons:
        assert f'value="{button}"' not in client.get(address).text
        assert client.post(address, {"do": button}).status_code == 403


def test_the_banner_follows_both_switches(client, manager):
    assert banners(client, "The agent is off.") == banners(client, "Payouts are paused.") == [False, False]
    client.post(SWITCH, {"do": "switch_off"}, follow=True)
    pause_payouts(by=manager)
    assert banners(client, "The agent is off.") == banners(client, "Payouts are paused.") == [True, True]
    assert Controls.get().off_by == manager
    client.post(SWITCH, {"do": "switch_on"}, follow=True)
    assert banners(client, "The agent is off.") == [False, False]


def test_a_rollback_stays_in_the_banner_until_it_is_dismissed(client, candidate):
    rollout = start_rollout(candidate)
    end_rollout(rollout, Rollout.State.ROLLED_BACK, "Sample cause.")
    assert banners(client, "Sample cause.") == [True, True]
    client.post(page(rollout), {"do": "acknowledge"})
    assert banners(client, "Sample cause.") == [False, False]


def test_the_trace_names_each_turns_contract(client, candidate):
    chat, first = Chat(), Contract.objects.current()
    chat.say("Hello")
    publish_contract(candidate)
    chat.say("Hello")
    shown = client.get(f"/console/{chat.conversation.pk}/").text
    assert shown.index(first.short_digest) < shown.index(candidate.short_digest)
