from celery import shared_task

from crm.actions.alerts import alert_about_new_approvals, alert_about_stuck_refunds
from crm.actions.payouts import pay, pay_due_refunds
from crm.actions.returns import chase_returns
from crm.models import Refund


@shared_task
def pay_refund(refund_id: int) -> None:
    pay(Refund.objects.get(pk=refund_id))


@shared_task
def sweep_payouts() -> None:
    pay_due_refunds()


@shared_task
def mail_reviewers() -> None:
    alert_about_new_approvals()


@shared_task
def alert_staff() -> None:
    chase_returns()
    alert_about_stuck_refunds()
