"""Searches the published articles, as they are now, under the policy as it is now."""

from dataclasses import dataclass
from typing import Literal

import numpy as np

from agent.knowledge.lexical import Bm25
from agent.knowledge.markup import chunks_of
from agent.knowledge.placeholders import figures, fill
from agent.models import Article
from crm.models import Policy

MAX_HITS = 4
THRESHOLD = 0.25


@dataclass(frozen=True)
class Hit:
    slug: str
    title: str
    heading: str
    text: str
    score: float


@dataclass(frozen=True)
class Found:
    hits: list[Hit]  # Best first, and kept for the trace even when none is good enough.
    answered: bool
    confidence: float  # 0.5 at the threshold.
    method: Literal["hybrid", "lexical"]


def search(query: str) -> Found:
    values = figures(Policy.objects.current().rules)
    chunks = [
        chunk
        for article in Article.objects.filter(published=True)
        for chunk in chunks_of(article.slug, fill(article.title, values), fill(article.body, values))
    ]
    scores = Bm25([f"{chunk.title} {chunk.heading} {chunk.text}" for chunk in chunks]).scores(query)
    hits = [Hit(**vars(chunks[row]), score=float(scores[row])) for row in np.argsort(-scores)[:MAX_HITS]]
    best = hits[0].score if hits else 0.0
    return Found(hits, best >= THRESHOLD, best / (best + THRESHOLD), "lexical")
