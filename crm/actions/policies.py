from django.contrib.auth.models import User
from django.db import transaction

from crm.actions.locks import lock_shop
from crm.models import Policy
from crm.policy.rules import Rules


@transaction.atomic
def publish_policy(rules: Rules, *, by: User | None = None) -> Policy:
    lock_shop()
    version = Policy.objects.count() + 1
    return Policy.objects.create(version=version, data=rules.model_dump(mode="json"), published_by=by)
