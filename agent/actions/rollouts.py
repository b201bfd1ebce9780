"""Starting and ending rollouts, and the switch that turns the agent off."""

from django.contrib.auth.models import User
from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from agent.models import Contract, Controls, Rollout
from crm.errors import DeskError


@transaction.atomic
def start_rollout(candidate: Contract, *, by: User | None = None, **terms: int) -> Rollout:
    """`terms` are the share and the limits."""
    controls = Controls.lock()
    if controls.rollout:
        raise DeskError(_("%(rollout)s is still running. End it first.") % {"rollout": controls.rollout})
    if controls.contract_id == candidate.pk:
        raise DeskError(_("%(contract)s is already published.") % {"contract": candidate})
    rollout = Rollout.objects.create(candidate=candidate, baseline=controls.contract, started_by=by, **terms)
    Controls.objects.update(rollout=rollout)
    return rollout


@transaction.atomic
def end_rollout(rollout: Rollout, state: Rollout.State, why: str, *, by: User | None = None) -> None:
    """The candidate's conversations have the published contract from their next turn."""
    if Controls.lock().rollout_id != rollout.pk:
        raise DeskError(_("%(rollout)s has already ended.") % {"rollout": rollout})
    Rollout.objects.filter(pk=rollout.pk).update(
        state=state, why_ended=why, ended_at=timezone.now(), ended_by=by
    )
    Controls.objects.update(rollout=None)


def acknowledge_rollback(rollout: Rollout) -> None:
    unseen = Rollout.objects.filter(pk=rollout.pk, state=Rollout.State.ROLLED_BACK, acknowledged_at=None)
    unseen.update(acknowledged_at=timezone.now())


def switch_agent_off(*, by: User) -> None:
    Controls.objects.filter(off_since=None).update(off_since=timezone.now(), off_by=by)


def switch_agent_on() -> None:
    Controls.objects.update(off_since=None, off_by=None)
