"""A message as Slack's incoming webhooks take it."""

import html
from typing import Any

from django.utils.text import Truncator
from django.utils.translation import gettext as _

LONGEST = 590  # A section holds 3,000 characters, and escaping can make one into five.


def slack_message(words: str, link: str | None) -> dict[str, Any]:
    """Escaped and sent as plain text, so that what a customer typed cannot mention, link or format."""
    text = _escaped(Truncator(words).chars(LONGEST)[: LONGEST + 1])
    blocks = [{"type": "section", "text": {"type": "plain_text", "text": text, "emoji": False}}]
    if link:
        anchor = f"<{_escaped(link)}|{_('Open in RefundDesk')}>"
        blocks.append({"type": "section", "text": {"type": "mrkdwn", "text": anchor}})
    # `text` is only the notification, so the first line will do.
    return {"text": text.partition("\n")[0], "mrkdwn": False, "unfurl_links": False, "blocks": blocks}


def _escaped(text: str) -> str:
    return html.escape(text, quote=False)  # Slack decodes &, < and > alone.
