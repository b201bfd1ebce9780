from importlib.util import find_spec

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured

from agent.brains.protocol import VendorBrain


def vendor_brain() -> VendorBrain | None:
    """The chosen vendor's brain, or None for `local`. An SDK takes seconds to import, so only the
    chosen one is."""
    if settings.BRAIN == "claude":
        from agent.brains.claude import ClaudeBrain

        return ClaudeBrain()
    if settings.BRAIN == "openai":
        if find_spec("openai") is None:
            raise ImproperlyConfigured(
                "REFUNDDESK_BRAIN is openai, but the openai extra is not installed. "
                "In RefundDesk's folder, run: pip install '.[openai]'"
            )
        from agent.brains.openai import OpenAIBrain

        return OpenAIBrain()
    return None
