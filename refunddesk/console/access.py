"""Who may use the console: staff who have a role. Staff status alone shows nobody's conversations."""

from collections.abc import Callable
from typing import Any, TypeVar

from django.contrib.admin.views.decorators import staff_member_required
from django.contrib.auth.decorators import permission_required

PERMISSION = "agent.view_conversation"
View = TypeVar("View", bound=Callable[..., Any])


def console_access(view: View) -> View:
    return staff_member_required(permission_required(PERMISSION, raise_exception=True)(view))
