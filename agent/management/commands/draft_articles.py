from typing import Any

from django.core.exceptions import ImproperlyConfigured
from django.core.management.base import CommandParser
from django.utils.translation import gettext as _

from agent.brains import vendor_brain
from agent.brains.protocol import BrainFailure
from agent.knowledge.drafting import draft, usual_topics
from crm.errors import DeskError
from crm.management.base import DeskCommand


class Command(DeskCommand):
    help = "Have the vendor's model write draft articles from the catalogue and the policy."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "topics",
            metavar="TOPIC",
            nargs="*",
            help="by default, the policy's main points and each category",
        )

    def handle(self, *args: Any, **options: Any) -> None:
        try:
            brain = vendor_brain()
        except ImproperlyConfigured as error:
            raise DeskError(str(error)) from None
        if brain is None:
            raise DeskError(
                _("The local brain cannot write. Set REFUNDDESK_BRAIN to claude or openai, and its key.")
            )
        failures = 0
        for topic in options["topics"] or usual_topics():
            try:
                article = draft(topic, brain)
            except BrainFailure as error:
                raise DeskError(
                    _("The model gave no answer: %s. Run this again to carry on from here.") % error
                ) from None
            except DeskError as error:
                failures += 1
                outcome = _("not saved. %s") % error
            else:
                outcome = _("drafted as %s.") % article.slug if article else _("already has an article.")
            self.write_text(f"{topic}: {outcome}")
        if failures:
            raise DeskError(_("Some drafts were not saved. Run this again to retry them."))
        self.stdout.write(_("Check and publish drafts under Articles in the admin."))
