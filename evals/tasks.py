from celery import shared_task

from evals import runs
from evals.mail import mail_reports
from evals.pruning import prune_runs


@shared_task
def tend_runs() -> None:
    """Quick, and on the ordinary queue, so that managers hear of it when the evals' own worker is gone."""
    runs.sweep_runs()
    runs.request_nightly_run()
    runs.wake_worker()
    mail_reports()
    prune_runs()


@shared_task
def work_through_runs() -> None:
    runs.work_through_runs()
