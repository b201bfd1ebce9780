"""Stored runs of made-up results, for tests of what the desk does with a report."""

from decimal import Decimal
from unittest.mock import patch

from django.utils import timezone

from evals import runs
from evals.models import Run
from evals.report import CaseResult, Event, Failure, Fingerprint, Line, Report, Trial
from evals.totals import totals_of

MARKUP = "<script>alert(1)</script>"


def result(name, *, fails=False, suite="sample", routes=("refund",), tools=("decide_refund",), **fields):
    trial = Trial(
        failures=[Failure(scorer="ledger", message=f"Paid too much {MARKUP}")] if fails else [],
        transcript=[Line(author="customer", text=f"Refund my mug \x1b{MARKUP}")],
        trace=[Event(turn=1, kind="route", summary="Routed to refunds.")],
        routes=routes,
        tools=tools,
        outcome="approved 20.00",
        latencies_ms=[40],
    )
    return CaseResult(suite=suite, name=name, trials=[trial], **fields)


def report(*results, **digests):
    return Report(
        brain="local",
        suites=["sample"],
        repeat=1,
        started_at=timezone.now(),
        seconds=1,
        cost_cap=10,
        fingerprint=Fingerprint(**dict.fromkeys(Fingerprint.model_fields, "same") | digests),
        totals=totals_of(results, 1, Decimal(0)),
        results=results,
    )


def work(*answers):
    """Lets the worker take what waits. The runner gives these reports, or raises these errors, in turn."""
    with patch("evals.runner.run", side_effect=answers) as runner, patch("evals.runs.chosen_suites"):
        runs.work_through_runs()
    return runner


def stored(*results, asked=None, **digests):
    run = runs.request_run(by=None, **asked or {})
    work(report(*results, **digests))
    return Run.objects.get(pk=run.pk)
