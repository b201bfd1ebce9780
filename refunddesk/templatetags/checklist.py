from django import template

from refunddesk.operations.checklist import Step, steps
from refunddesk.operations.models import Housekeeping

register = template.Library()


@register.simple_tag
def steps_left() -> list[Step]:
    return [] if Housekeeping.get().checklist_hidden else [step for step in steps() if not step.done]
