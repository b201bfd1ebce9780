from xml.etree.ElementTree import fromstring

import pytest
from django.urls import reverse

from agent.actions.contracts import save_contract
from agent.models import Contract
from crm.models import PolicyDraft
from crm.policy.rules import rules_from
from evals import runs
from evals.models import Run, Schedule, ShopCase, Verdict
from tests.chatting import Chat
from tests.evals.stored import MARKUP, report, result, stored, work

pytestmark = pytest.mark.django_db


@pytest.fixture
def run(client, manager):
    client.force_login(manager)
    stored(result("a"), result(MARKUP))
    return stored(result("a"), result(MARKUP, fails=True), result("c", skipped=True), contract="new")


def url(name, *args):
    return reverse(f"evals:{name}", args=args)


def test_every_report_names_its_brain_and_shows_markup_as_text(client, run):
    failure = run.results.exclude(failure="").get()
    pages = {
        url("index"): ["Newly failing", "the contract", "<svg", "Show as a table"],
        url("run", run.pk): ["Newly failing", "Skipped", "Cut off by the cost cap", "pass^1"],
        url("result", failure.pk): ["Paid too much", "Refund my mug", "Routed to refunds."],
        url("export", run.pk, "html"): ["Newly failing", "Refund my mug", "Routed to refunds."],
    }
    for address, expected in pages.items():
        text = client.get(address).text
        assert [words for words in expected if words not in text] == [], address
        assert "local brain" in text or "Brain: local" in text
        assert MARKUP not in text


def test_the_trend_leaves_out_other_brains_and_days_with_no_run(client, run):
    Run.objects.filter(pk=run.pk).update(brain="claude")
    stored(result("a", fails=True), asked={"suite": "sample"})
    answer = client.get(url("index"))
    _title, chart = answer.context["charts"][0]
    assert [block.value for block in chart.columns[-1].blocks] == ["1", "1", "1"]
    assert answer.text.count('<th scope="row">') == len(answer.context["charts"])
    assert "claude brain</span></h2>" in answer.text


def test_json_and_junit_agree_with_the_run(client, run):
    data = client.get(url("export", run.pk, "json")).json()
    assert (data["brain"], data["cases"], data["passed"], data["changes"]) == ("local", 3, 1, ["contract"])
    assert data["newly_failing"] == [failure["case"] for failure in data["failures"]] == [f"sample/{MARKUP}"]
    junit = fromstring(client.get(url("export", run.pk, "xml")).content)
    assert [junit.get(name) for name in ("tests", "failures", "errors", "skipped")] == ["3", "1", "0", "1"]
    assert "Refund my mug" in junit.find(".//failure").text
    assert client.get(url("export", run.pk, "pdf")).status_code == 404


def test_a_crashed_run_is_an_error_in_every_form(client, run):
    crashed = runs.request_run(by=None)
    work(OSError("disk full"))
    for address in (url("index"), url("run", crashed.pk), url("export", crashed.pk, "html")):
        assert "disk full" in client.get(address).text
    assert client.get(url("export", crashed.pk, "json")).json()["state"] == "error"
    assert fromstring(client.get(url("export", crashed.pk, "xml")).content).get("errors") == "1"


def test_run_now_takes_a_candidate_and_a_draft_and_shows_progress(client, run):
    candidate, rules = save_contract({"instructions.manner": "Be brief."}), rules_from({"window_days": 7})
    draft = PolicyDraft.objects.create(name="A week", data=rules.model_dump(mode="json"))
    client.post(url("start"), {"repeat": 2, "contract": candidate.pk, "draft": draft.pk})
    draft.delete()
    started = Run.objects.first()
    assert "Waiting for the eval worker" in client.get(url("progress", started.pk)).text

    asked = work(report(result("a"))).call_args.kwargs

    assert (asked["repeat"], asked["contract"], asked["policy"]) == (2, candidate, rules)
    assert client.get(url("progress", started.pk))["HX-Refresh"] == "true"
    assert "draft policy “A week”" in client.get(url("run", started.pk)).text


@pytest.mark.parametrize("fields", [{"repeat": 0}, {"suite": "/etc"}, {"contract": "x"}])
def test_a_bad_request_starts_nothing(client, run, fields):
    assert client.post(url("start"), {"repeat": 1} | fields).status_code == 400
    assert not Run.objects.unfinished()


def test_a_manager_sets_the_schedule(client, run):
    fields = {"enabled": "on", "hour": 5, "repeat": 2, "cost_cap": "1.50"}
    assert client.post(url("schedule"), fields | {"cost_cap": "-1"}).status_code == 400
    client.post(url("schedule"), fields)
    assert list(Schedule.objects.values_list("hour", "repeat", "cost_cap")) == [(5, 2, 1.5)]


def test_only_a_manager_spends_money_or_deletes(client, run, reviewer):
    client.force_login(reviewer)
    addresses = [
        url("start"),
        url("start_drift"),
        url("schedule"),
        url("stop", run.pk),
        url("delete_case", 1),
    ]
    assert {client.post(address).status_code for address in addresses} == {403}
    assert url("start") not in client.get(url("index")).text


def test_staff_have_one_verdict_each_which_leaves_the_score_alone(client, run, staff):
    client.force_login(staff)
    passed = run.results.first()
    for good in ("yes", "no"):
        client.post(url("verdict", passed.pk), {"trial": 1, "good": good, "note": "Too curt"})
    assert client.post(url("verdict", passed.pk), {"trial": 2, "good": "no"}).status_code == 400
    assert list(Verdict.objects.values_list("good", "result__passed")) == [(False, True)]
    assert "Too curt" in client.get(url("run", run.pk)).text


def test_drift_sorts_cases_by_how_two_contracts_part(client, run):
    current, candidate = Contract.objects.current(), save_contract({"instructions.manner": "Be brief."})
    assert "ignores prompts" in client.get(url("drift")).text
    page = client.post(url("start_drift"), {"before": current.pk, "after": candidate.pk}).url
    assert "Waiting for the eval worker" in client.get(page).text
    after = (
        result("a"),
        result("b", routes=["help"], tools=[]),
        result("c", tools=[]),
        result("d", fails=True),
    )

    runner = work(report(*map(result, "abcde")), report(*after, result("e", skipped=True), policy="new"))

    assert [call.kwargs["contract"] for call in runner.call_args_list] == [current, candidate]
    answer = client.get(page)
    found = {pair.after.details.name: drift for drift, pairs in answer.context["groups"] for pair in pairs}
    assert found == {"a": "same", "b": "route", "c": "tools", "d": "one_fails", "e": "not_compared"}
    assert "ignores prompts" in answer.text
    assert "More than the contract changed between the two runs: the policy." in answer.text


def test_a_conversation_becomes_a_case_and_a_slip_loses_no_typing(client, staff):
    client.force_login(staff)
    chat = Chat()
    chat.say("I want to talk to a person")
    address = url("new_case", chat.conversation.pk)
    assert address in client.get(reverse("console:conversation", args=[chat.conversation.pk])).text
    text = client.get(address).context["form"]["text"].value()

    refused = client.post(address, {"text": text.replace("escalation", "escalaton")})
    assert (refused.status_code, "perhaps escalation" in refused.text, "escalaton: " in refused.text) == (
        400,
        True,
        True,
    )
    client.post(address, {"text": text})

    assert ShopCase.objects.get().conversation == chat.conversation
    assert "I want to talk to a person" in client.get(url("cases")).text
