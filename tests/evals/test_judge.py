"""The judge and the model customer, through the real SDKs and a stand-in on loopback."""

import pytest

from evals.judge import Marks, choose_judge
from tests.evals.playing import HELLO, case, failed, played
from tests.fakes.stand_in import Says, Status, answers

pytestmark = pytest.mark.django_db
pytest_plugins = ["tests.fakes.vendors"]


@pytest.fixture
def model(vendor, settings):
    """The vendor judges and plays the customer, and the local brain is the agent."""
    settings.BRAIN, settings.EVAL_VENDOR = "local", vendor.brain
    return vendor.small_model


def marks(score):
    return answers(**{name: {"score": score, "why": "Because."} for name in Marks.model_fields})


def test_a_key_alone_does_not_choose_a_judge(claude, settings):
    settings.BRAIN = "local"
    assert choose_judge().status == "skipped"


def test_there_is_no_judge_without_a_key(settings):
    settings.EVAL_VENDOR = "claude"
    assert choose_judge().why_skipped == "ANTHROPIC_API_KEY is not set"


def test_the_agents_model_may_not_judge(claude, settings):
    settings.JUDGE_MODEL = settings.CLAUDE_MODEL
    assert "its own work" in choose_judge().why_skipped


def test_low_marks_are_kept_and_fail_nothing(model):
    model.will(marks(1))
    judge = choose_judge()
    trial = played(case(expect={"ledger": {"amount": "20"}, "never_says": "zebra"}), judge_model=judge.model)
    assert trial.passed
    assert {mark.score for mark in trial.marks.values()} == {1}
    assert trial.cost > 0
    (request,) = model.requests
    assert request["model"] == judge.model
    assert "## grounding" in str(request)
    assert "Enamel mug" in str(request)
    assert "zebra" not in str(request)


@pytest.mark.parametrize("answer", [marks(9), Says("Lovely."), Status(400)])
def test_a_judge_that_fails_gives_no_marks(model, answer):
    model.always(answer)
    trial = played(case(**HELLO), judge_model=choose_judge().model)
    assert (trial.passed, trial.marks) == (True, {})
    assert trial.judge_error


def test_a_model_plays_the_customer_from_the_facts(model):
    moves = ["I changed my mind, and it is unopened", "yes"]
    model.will(*(answers(text=text, photo=True, done=False) for text in moves))
    model.always(answers(text="", photo=False, done=True))
    trial = played(
        case(says="I want to return the mug", knows={"story": "It was a gift."}), model_customer=True
    )
    assert trial.passed
    assert [line.text for line in trial.transcript if line.author == "customer"][1:] == moves
    assert "It was a gift." in str(model.requests[0])
    assert "20.00" not in str(model.requests[0])


def test_a_customer_that_breaks_off_fails_the_trial(model):
    model.always(Status(400))
    assert failed(played(case(**HELLO), model_customer=True)) == {"customer"}
