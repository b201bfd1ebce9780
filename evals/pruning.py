"""Keeps stored runs from growing without end."""

from datetime import timedelta

from django.utils import timezone

from evals.models import Result, Run

KEEP_RUNS = timedelta(days=90)
KEEP_PASSING_TRANSCRIPTS = timedelta(days=7)


def prune_runs() -> None:
    """The last good run stays at any age, since reports say what has changed since."""
    now = timezone.now()
    last_good = Run.objects.regular().filter(state=Run.State.PASSED).values_list("pk", flat=True)[:1]
    old = Run.objects.filter(finished_at__lt=now - KEEP_RUNS).exclude(pk__in=list(last_good))
    # One run a call, so that a backlog never holds the database for long.
    if run := old.last():
        run.delete()
    if run := Run.objects.filter(finished_at__lt=now - KEEP_PASSING_TRANSCRIPTS, thinned=False).last():
        _thin(run)


def _thin(run: Run) -> None:
    results = list(run.results.filter(passed=True, verdicts=None))
    for result in results:
        for trial in [*result.data["trials"], *result.data["misbehaving"]]:
            trial["transcript"] = trial["trace"] = []
    Result.objects.bulk_update(results, ["data"], batch_size=50)
    Run.objects.filter(pk=run.pk).update(thinned=True)
