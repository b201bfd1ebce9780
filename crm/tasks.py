from celery import shared_task

from crm.actions.alerts import alert_about_new_approvals, alert_about_stuck_refunds
from crm.actions.payouts import pay, pay_due_refunds
from crm.actions.reconciliation import reconcile, reconcile_nightly
from crm.actions.reconciliation_alerts import alert_about_differences
from crm.actions.returns import chase_returns
from crm.actions.webhooks import forget_old_webhooks
from crm.gateways import providers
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
    alert_about_differences()


@shared_task
def reconcile_if_due() -> None:
    reconcile_nightly()
    forget_old_webhooks()


@shared_task
def reconcile_now() -> None:
    for name in providers():
        reconcile(name)
