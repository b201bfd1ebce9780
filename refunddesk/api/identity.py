"""A storefront vouches for its signed-in customer with an expiring JWT."""

import jwt
from django.conf import settings
from django.utils.translation import gettext as _

from refunddesk.api.protocol import Refusal


def vouched_for(identity: str) -> str:
    """The customer's id or e-mail."""
    if not settings.IDENTITY_SECRET:
        raise Refusal(401, _("This desk takes no identity: REFUNDDESK_IDENTITY_SECRET is not set."))
    try:
        claims = jwt.decode(
            identity,
            settings.IDENTITY_SECRET,
            algorithms=["HS256"],
            # Many libraries add `iat` unasked, and a storefront's clock may be a second ahead.
            options={"require": ["exp", "sub"], "verify_iat": False},
        )
    except jwt.ExpiredSignatureError:
        raise Refusal(401, _("The identity has expired. Sign a new one.")) from None
    except jwt.InvalidTokenError as error:
        raise Refusal(401, _("The identity was refused: %(cause)s.") % {"cause": error}) from None
    subject: str = claims["sub"]
    if not subject.strip() or not subject.isprintable():
        raise Refusal(401, _("The identity's sub must be a customer's id or e-mail."))
    return subject
