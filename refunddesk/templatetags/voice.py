from django import template
from django.conf import settings

register = template.Library()


@register.inclusion_tag("widget/voice.html")
def voice_controls() -> dict[str, bool]:
    """The page learns whether each key is set, and no more."""
    return {"transcribes": bool(settings.DEEPGRAM_KEY), "speaks": bool(settings.CARTESIA_KEY)}
