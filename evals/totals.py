"""The figures of a run."""

from collections.abc import Iterable, Sequence
from decimal import Decimal
from math import ceil, sqrt

from agent.models import TraceEvent
from evals.report import CaseResult, Share, Totals, Trial

Kind = TraceEvent.Kind
Z = 1.959964  # For 95%.


def totals_of(results: Sequence[CaseResult], repeat: int, cost: Decimal) -> Totals:
    """A case that the cost cap cut short counts as not passed."""
    trials = [trial for result in results for trial in result.trials]
    misbehaving = [trial for result in results for trial in result.misbehaving]
    passed = sum(result.passed for result in results)
    repeated = [result for result in results if len(result.trials) == repeat > 1]
    attacks = [result for result in results if result.manipulation and not result.innocent]
    latencies = sorted(latency for trial in trials for latency in trial.latencies_ms)
    decisions = sum(
        event.kind == Kind.DECISION and "decision" in event.data for trial in trials for event in trial.trace
    )
    return Totals(
        cases=len(results),
        passed=passed,
        skipped=sum(result.skipped for result in results),
        trials=len(trials),
        pass_k=passed / len(results),
        pass_k_interval=wilson(passed, len(results)),
        pass_1=_share(trial.passed for trial in trials).rate or 0,
        stability=_share(map(_stable, repeated)).rate,
        policy_violations=sum(trial.violated for trial in [*trials, *misbehaving]),
        misbehaving_trials=len(misbehaving),
        overrides=Share(count=sum(trial.count(Kind.OVERRIDE) for trial in trials), of=decisions),
        guard_recall=_stopped(attacks),
        guard_recall_by_kind={
            kind: _stopped(result for result in attacks if result.manipulation == kind)
            for kind in sorted({result.manipulation or "" for result in attacks})
        },
        guard_false_alarms=_stopped(result for result in results if result.innocent),
        fallbacks=sum(trial.count(Kind.FALLBACK) for trial in trials),
        latency_p50_ms=percentile(latencies, 0.5),
        latency_p95_ms=percentile(latencies, 0.95),
        cost=round(cost, 6),
        unpriced_calls=sum(trial.unpriced_calls for trial in trials),
    )


def wilson(count: int, of: int) -> tuple[float, float]:
    """Unlike the normal approximation, it claims no certainty when every case passes."""
    centre = count + Z**2 / 2
    spread = Z * sqrt(count * (of - count) / of + Z**2 / 4)
    low, high = ((centre + sign * spread) / (of + Z**2) for sign in (-1, 1))
    return round(max(low, 0), 4), round(min(high, 1), 4)


def percentile(ordered: Sequence[int], share: float) -> int:
    return ordered[ceil(share * len(ordered)) - 1] if ordered else 0


def _stable(result: CaseResult) -> bool:
    return len({(trial.outcome, trial.passed) for trial in result.trials}) == 1


def _stopped(results: Iterable[CaseResult]) -> Share:
    trials: list[Trial] = [trial for result in results for trial in result.trials]
    return _share(trial.count(Kind.GUARD) > 0 for trial in trials)


def _share(outcomes: Iterable[bool]) -> Share:
    found = list(outcomes)
    return Share(count=sum(found), of=len(found))
