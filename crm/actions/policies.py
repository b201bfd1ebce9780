from hashlib import sha256

from django.contrib.auth.models import User
from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from crm.actions.locks import lock_shop
from crm.actions.staff import require
from crm.errors import DeskError
from crm.models import Policy, PolicyDraft
from crm.policy.rules import Rules


@transaction.atomic
def publish_policy(rules: Rules, *, by: User | None = None) -> Policy:
    lock_shop()
    version = Policy.objects.count() + 1
    return Policy.objects.create(version=version, data=rules.model_dump(mode="json"), published_by=by)


def seal_of(rules: Rules) -> str:
    """Names a preview: these rules, on top of the version that is newest now."""
    return sha256(f"{Policy.objects.current().version}:{rules.model_dump_json()}".encode()).hexdigest()


@transaction.atomic
def publish_previewed(rules: Rules, seal: str, *, by: User, draft: PolicyDraft | None = None) -> Policy:
    """Publishes only what was previewed, and only once. The draft that it came from is used up."""
    require(by, "crm.add_policy")
    lock_shop()
    if seal != seal_of(rules):
        raise DeskError(_("Not published: the policy changed after your preview. Read it again."))
    if draft:
        draft.delete()
    return publish_policy(rules, by=by)


def save_draft(rules: Rules, name: str, *, by: User, draft: PolicyDraft | None = None) -> PolicyDraft:
    """Replaces `draft`, or starts a new one."""
    require(by, "crm.add_policy")
    draft = draft or PolicyDraft()
    draft.saved_at, draft.saved_by = timezone.now(), by
    draft.name = name or _("Draft of %(when)s") % {"when": f"{draft.saved_at:%Y-%m-%d %H:%M %Z}"}
    draft.data = rules.model_dump(mode="json")
    draft.save()
    return draft


def discard_draft(draft: PolicyDraft, *, by: User) -> None:
    require(by, "crm.add_policy")
    draft.delete()
