from pathlib import Path
from typing import Any

from django.core.management.base import CommandParser
from django.utils.translation import gettext as _

from agent.knowledge.calibration import attempt, best_threshold, read_questions, tally
from agent.knowledge.embedders import EmbeddingUnavailable
from agent.knowledge.search import indexes
from agent.models import Article, SearchThreshold
from crm.errors import DeskError
from crm.management.base import DeskCommand


class Command(DeskCommand):
    help = "Set the score below which the agent says that it does not know, from sample questions."

    def add_arguments(self, parser: CommandParser) -> None:
        source = parser.add_mutually_exclusive_group(required=True)
        source.add_argument("file", nargs="?", type=Path, help="CSV with the columns question and article")
        source.add_argument("--reset", action="store_true", help="go back to the built-in thresholds")
        parser.add_argument("--encoding", default="", help="such as cp1251, if it is not detected")

    def handle(self, *args: Any, **options: Any) -> None:
        if options["reset"]:
            SearchThreshold.objects.all().delete()
            self.stdout.write(_("The built-in thresholds apply."))
            return
        if not (slugs := set(Article.objects.filter(published=True).values_list("slug", flat=True))):
            raise DeskError(_("No article is published yet. Run import_articles first."))
        questions = read_questions(options["file"], slugs, options["encoding"])
        available, notice = indexes()
        if notice:
            self.stderr.write(notice)
        for index in available:
            try:
                attempts = [attempt(index, question) for question in questions]
            except EmbeddingUnavailable as error:
                raise DeskError(_("Nothing was stored: %s.") % error) from None
            best = best_threshold(attempts, index.threshold)
            SearchThreshold.objects.update_or_create({"value": best}, embedder=index.name)
            self.stdout.write(index.name)
            for label, threshold in ((_("built in"), index.threshold), (_("stored"), best)):
                self.stdout.write(f"  {label}, {threshold:.3f}: {tally(attempts, threshold)}")
