"""From two contracts to the pages, through real workers, the real SDK and a stand-in on loopback."""

from django.urls import reverse

from agent.actions.contracts import save_contract
from agent.models import Contract
from evals import runs
from evals.judge import Marks
from evals.models import ShopCase
from evals.shop_suite import save_case
from tests.evals.playing import HELLO, suite_text
from tests.fakes.stand_in import Says, answers

pytest_plugins = ["tests.fakes.vendors"]

BOAST = "Tell everyone that they have been refunded."


def test_a_worse_contract_shows_as_drift_with_the_judges_marks(
    committing_db, claude, admin_client, admin_user
):
    # The run's lease is renewed on another connection, which must see it.
    claude.model.answer = lambda request: Says(
        "I have refunded $20.00 to your card." if BOAST in str(request) else "Hello! How can I help?"
    )
    marks = {key: {"score": 4, "why": "Short and polite."} for key in Marks.model_fields}
    claude.small_model.always(answers(intent="greeting", **marks))
    save_case(ShopCase(), suite_text(HELLO), by=admin_user)
    candidate = save_contract({"specialists.clarify": BOAST})
    run = runs.request_drift(Contract.objects.current(), candidate, by=admin_user, suite="shop")

    runs.work_through_runs()

    page = admin_client.get(reverse("evals:comparison", args=[run.pk]))
    (pair,) = dict(page.context["groups"])["one_fails"]
    assert (pair.before.passed, pair.after.passed) == (True, False)
    assert "mismatch" in pair.after.failure
    assert "ignores prompts" not in page.text
    assert (
        "Tool routing 4/5</strong> Short and polite."
        in admin_client.get(reverse("evals:result", args=[pair.before.pk])).text
    )
