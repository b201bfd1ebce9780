from django import template
from django.conf import settings

register = template.Library()


@register.simple_tag
def demo_running() -> bool:
    return settings.DEMO
