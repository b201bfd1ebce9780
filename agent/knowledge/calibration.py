"""Judges a threshold by sample questions, and finds the best one."""

import csv
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

from django.utils.translation import gettext as _

from agent.knowledge.index import HybridIndex, LexicalIndex
from crm.errors import DeskError
from crm.importers.text import open_text

FEWEST = 5  # Of each kind of question.


@dataclass(frozen=True)
class Question:
    text: str
    slug: str  # Of the article that answers it; empty if none does.


@dataclass(frozen=True)
class Attempt:
    question: Question
    slug: str
    score: float


@dataclass(frozen=True)
class Tally:
    answerable: int
    ranked_first: int  # Whatever the score.
    right: int  # Ranked first and over the threshold.
    wrong: int  # Another article was over the threshold.
    unanswerable: int
    declined: int

    def __str__(self) -> str:
        return _(
            "%(right)s of %(answerable)s answered from the right article, %(wrong)s from a wrong one; "
            "%(declined)s of %(unanswerable)s unanswerable questions declined"
        ) % vars(self)


def read_questions(path: Path, slugs: Collection[str], encoding: str = "") -> list[Question]:
    """A CSV file with the columns `question` and `article`."""
    with open_text(path, megabytes=1, encoding=encoding) as file:
        lines = file.readlines()
    for delimiter in ",;\t":
        try:
            rows = [[cell.strip() for cell in row] for row in csv.reader(lines, delimiter=delimiter)]
        except csv.Error as error:
            raise DeskError(_("%(file)s is not CSV: %(cause)s.") % {"file": path, "cause": error}) from None
        for start, row in enumerate(rows):
            if {"question", "article"} <= set(header := [cell.casefold() for cell in row]):
                return [
                    _question(dict(zip(header, cells, strict=False)), number, slugs)
                    for number, cells in enumerate(rows[start + 1 :], start + 2)
                    if any(cells)
                ]
    raise DeskError(_("%s needs a header row with the columns question and article.") % path)


def _question(cells: dict[str, str], row: int, slugs: Collection[str]) -> Question:
    question = Question(cells.get("question", ""), cells.get("article", ""))
    if not question.text:
        raise DeskError(_("Row %s has no question.") % row)
    if question.slug and question.slug not in slugs:
        raise DeskError(
            _("Row %(row)s: no published article has the slug %(slug)r. Leave it empty if none answers.")
            % {"row": row, "slug": question.slug}
        )
    return question


def attempt(index: HybridIndex | LexicalIndex, question: Question) -> Attempt:
    hits = index.rank(question.text)
    return Attempt(question, hits[0].slug, hits[0].score) if hits else Attempt(question, "", 0.0)


def tally(attempts: Sequence[Attempt], threshold: float) -> Tally:
    answerable = [a for a in attempts if a.question.slug]
    unanswerable = [a for a in attempts if not a.question.slug]
    return Tally(
        answerable=len(answerable),
        ranked_first=sum(a.slug == a.question.slug for a in answerable),
        right=sum(a.slug == a.question.slug and a.score >= threshold for a in answerable),
        wrong=sum(a.slug != a.question.slug and a.score >= threshold for a in answerable),
        unanswerable=len(unanswerable),
        declined=sum(a.score < threshold for a in unanswerable),
    )


def best_threshold(attempts: Sequence[Attempt], default: float) -> float:
    """Weighs the share answered rightly and the share rightly declined alike. Among equals, the one
    nearest the default wins: a small sample is weak evidence."""
    counts = tally(attempts, default)
    if min(counts.answerable, counts.unanswerable) < FEWEST:
        raise DeskError(
            _("Give at least %s questions that an article answers, and as many that none does.") % FEWEST
        )

    def merit(threshold: float) -> tuple[int, float]:
        result = tally(attempts, threshold)
        shares = result.right * result.unanswerable + result.declined * result.answerable
        return shares, -abs(threshold - default)

    scores = sorted({a.score for a in attempts})
    return max([default, *((low + high) / 2 for low, high in pairwise(scores))], key=merit)
