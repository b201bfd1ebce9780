"""Slows down the guessing of passwords, without letting a guesser keep a member of staff out."""

import secrets
from datetime import timedelta
from typing import Any

from django.conf import settings
from django.contrib import admin
from django.contrib.admin.forms import AdminAuthenticationForm
from django.core.exceptions import NON_FIELD_ERRORS, ValidationError
from django.http import HttpRequest, HttpResponse
from django.template.response import TemplateResponse
from django.utils import timezone
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext as _

from refunddesk.operations.models import LoginAttempt
from refunddesk.security.proxies import address

MEMORY = timedelta(minutes=5)
PER_GUESSER, PER_ADDRESS, PER_LOGIN = 5, 20, 50
KNOWN_BROWSER, KNOWN_FOR = "known_browser", timedelta(days=365)


class ThrottledLoginForm(AdminAuthenticationForm):
    def clean(self) -> dict[str, Any]:
        name = self.cleaned_data.get("username")
        if not (self.request and name and self.cleaned_data.get("password")):
            return super().clean()
        allowances = _allowances(self.request, name)
        LoginAttempt.objects.filter(at__lt=timezone.now() - MEMORY).delete()
        # Stored before they are counted, so that guesses sent at the same moment see each other.
        stored = LoginAttempt.objects.bulk_create(LoginAttempt(key=key) for key in allowances)
        attempt = LoginAttempt.objects.filter(pk__in=[row.pk for row in stored])
        if any(LoginAttempt.objects.filter(key=key).count() > most for key, most in allowances.items()):
            attempt.delete()  # Or knocking would keep the door shut.
            message = _("Too many wrong passwords. Wait five minutes, and try again.")
            raise ValidationError(message, code="throttled")
        cleaned = super().clean()
        attempt.delete()
        return cleaned


def login(request: HttpRequest) -> HttpResponse:
    """The admin's own page, whose form is the one above."""
    response = admin.site.login(request)
    if isinstance(response, TemplateResponse) and response.context_data:
        if response.context_data["form"].has_error(NON_FIELD_ERRORS, "throttled"):
            response.status_code = 429
            response["Retry-After"] = MEMORY.seconds
    elif request.method == "POST" and request.user.is_authenticated:
        response.set_signed_cookie(
            KNOWN_BROWSER,
            secrets.token_hex(16),
            salt=_digest(request.user.get_username()),
            max_age=KNOWN_FOR,
            path=request.path,
            secure=settings.SESSION_COOKIE_SECURE,
            httponly=True,
            samesite="Strict",
        )
    return response


def _allowances(request: HttpRequest, name: str) -> dict[str, int]:
    """A browser that has logged in under this name before answers for its own mistakes alone."""
    if browser := request.get_signed_cookie(KNOWN_BROWSER, None, salt=_digest(name), max_age=KNOWN_FOR):
        return {_digest(f"browser {browser}"): PER_GUESSER}
    return {
        _digest(f"guesser {address(request)} {name}"): PER_GUESSER,
        _digest(f"address {address(request)}"): PER_ADDRESS,
        _digest(f"login {name}"): PER_LOGIN,
    }


def _digest(text: str) -> str:
    """People do type their password into the name's box."""
    return salted_hmac(__name__, text, algorithm="sha256").hexdigest()
