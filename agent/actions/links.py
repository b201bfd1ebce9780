"""The link in a mail that reopens a conversation. The desk keeps no copy of its ordinary token to send."""

from datetime import timedelta
from uuid import UUID

from django.conf import settings
from django.core.signing import BadSignature, TimestampSigner

LINK_LIFETIME = timedelta(days=30)


def link_to(conversation_id: UUID) -> str:
    """The token is in the fragment, which a browser sends to no server and so to no log."""
    token = _signer().sign(str(conversation_id)).partition(".")[2]
    return f"{settings.SITE_URL}/chat/#c={conversation_id}&t={token}"


def link_opens(conversation_id: UUID | str, token: str) -> bool:
    try:
        _signer().unsign(f"{conversation_id}.{token}", max_age=LINK_LIFETIME)
    except (BadSignature, UnicodeError):
        return False
    return True


def _signer() -> TimestampSigner:
    return TimestampSigner(salt="agent.actions.links", sep=".")
