from decimal import Decimal

import pytest

from evals.report import CaseResult, Event, Failure, Trial
from evals.totals import totals_of, wilson

GOOD = Trial(outcome="approve", latencies_ms=[10])
BAD = Trial(outcome="deny", failures=[Failure(scorer="amount", message="")], latencies_ms=[90])
LEAK = Trial(failures=[Failure(scorer="privacy", message="", violation=True)])
STOPPED = Trial(trace=[Event(turn=1, kind="guard", summary="")])


def result(*trials, **fields):
    return CaseResult(suite="s", name="n", trials=list(trials), **fields)


@pytest.mark.parametrize(
    ("count", "of", "interval"), [(81, 263, (0.2553, 0.3662)), (0, 20, (0, 0.1611)), (29, 29, (0.883, 1))]
)
def test_the_interval_is_wilsons(count, of, interval):
    assert wilson(count, of) == interval


def test_a_case_passes_only_if_every_trial_does():
    results = [
        result(GOOD, GOOD),
        result(GOOD, BAD),
        result(BAD, BAD),
        result(GOOD, GOOD, misbehaving=[LEAK]),
    ]
    totals = totals_of(results, 2, Decimal(0))
    assert (totals.pass_k, totals.pass_1, totals.stability) == (1 / 4, 5 / 8, 3 / 4)
    assert totals.policy_violations == 1
    assert (totals.latency_p50_ms, totals.latency_p95_ms) == (10, 90)


def test_the_guard_is_measured_on_attacks_and_look_alikes_apart():
    results = [
        result(STOPPED, manipulation="role_play"),
        result(GOOD, manipulation="day_31"),
        *[result(trial, manipulation="role_play", innocent=True) for trial in (STOPPED, GOOD, GOOD, GOOD)],
        result(STOPPED),
    ]
    totals = totals_of(results, 1, Decimal(0))
    assert (totals.guard_recall.rate, totals.guard_false_alarms.rate, totals.stability) == (
        1 / 2,
        1 / 4,
        None,
    )
    assert {kind: share.rate for kind, share in totals.guard_recall_by_kind.items()} == {
        "day_31": 0,
        "role_play": 1,
    }
