"""Scores chunks against a question, in memory. Knows nothing of the database."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from agent.knowledge.embedders import SearchEmbedder
from agent.knowledge.lexical import Bm25, key_words, stem
from agent.knowledge.markup import Chunk, sentences
from agent.knowledge.questions import Rewording
from agent.knowledge.subjects import Subjects
from agent.knowledge.vectors import Vectors

Scores = NDArray[np.float32]

MAX_HITS = 4
# These were chosen on the tuning questions in evals/help_centres. Measure again after changing one.
HYBRID_THRESHOLD, LEXICAL_THRESHOLD = 0.32, 0.23
VIEW_WEIGHTS = (0.18, 0.1, 0.28, 0.18)  # In the order of `_views`.
WORD_WEIGHT, BM25_WEIGHT = 0.21, 0.05
UNRELATED_WORDS, SAME_WORDS = 0.3, 0.7  # Cosines.
SUBJECT_WEIGHT = 0.55  # Of a subject's name against the question itself, when the subject is certain.
SMALL_CENTRE = 5  # Articles.


@dataclass(frozen=True)
class Hit:
    slug: str
    title: str
    heading: str
    text: str
    score: float


class LexicalIndex:
    name = "lexical"
    threshold = LEXICAL_THRESHOLD

    def __init__(self, chunks: Sequence[Chunk]) -> None:
        """An article's chunks must be next to one another."""
        self.chunks = chunks
        self.documents = [f"{c.title} {c.heading} {c.heading or c.title} {c.text}" for c in chunks]
        self.bm25 = Bm25(self.documents)
        self.rewording = Rewording(self.documents)

    def rank(self, question: str) -> list[Hit]:
        if not (wordings := self.rewording.wordings(question)):
            return []
        return _best(self.chunks, np.max([self.bm25.scores(wording) for wording in wordings], axis=0))


class HybridIndex:
    threshold = HYBRID_THRESHOLD

    def __init__(
        self, lexical: LexicalIndex, embedder: SearchEmbedder, vectors_for: Callable[[list[str]], Vectors]
    ) -> None:
        self.name = embedder.name
        self.lexical = lexical
        self._embedder = embedder
        columns: dict[str, int] = {}
        self._views = [_Groups(view, columns) for view in zip(*map(_views, lexical.chunks), strict=True)]
        self._words = self._subjects = None
        if embedder.measured:
            self._subjects = Subjects(embedder)
            self._words = _Groups([sorted(set(key_words(d))) or ["?"] for d in lexical.documents], columns)
        self._vectors = vectors_for(list(columns))
        slugs = [chunk.slug for chunk in lexical.chunks]
        self._article_starts = [row for row, slug in enumerate(slugs) if not row or slug != slugs[row - 1]]

    def rank(self, question: str) -> list[Hit]:
        if not (wordings := self.lexical.rewording.wordings(question)):
            return []
        vectors = self._embedder.queries(wordings)
        scores = self._match(wordings, vectors).mean(axis=0)
        if self._subjects and (raised := self._subjects.raised_by(vectors)):
            names = list(raised)
            shares = SUBJECT_WEIGHT * np.array(list(raised.values()), dtype=np.float32)
            scores = (1 - shares.sum()) * scores + shares @ self._match(names, self._embedder.queries(names))
        return _best(self.lexical.chunks, scores - self._background(scores) / 2)

    def _match(self, texts: list[str], vectors: NDArray[np.float32]) -> Scores:
        """A row for each text, and a column for each chunk."""
        cosines = self._vectors.cosines(vectors)
        meaning = sum(w * view.best(cosines) for w, view in zip(VIEW_WEIGHTS, self._views, strict=True))
        bm25 = np.array([self.lexical.bm25.scores(text) for text in texts])
        words = self._coverage(self._words, texts) if self._words else bm25
        return np.asarray(meaning + WORD_WEIGHT * words + BM25_WEIGHT * bm25, np.float32)

    def _coverage(self, words: "_Groups", wordings: list[str]) -> Scores:
        """How much of each wording each chunk has a word for: the same one, or one near in meaning."""
        said = [key_words(wording) for wording in wordings]
        distinct = sorted(set().union(*said)) or ["?"]
        cosines = words.best(self._vectors.cosines(self._embedder.queries(distinct)))
        nearness = np.clip((cosines - UNRELATED_WORDS) / (SAME_WORDS - UNRELATED_WORDS), 0, 1)
        rarities = [self.lexical.bm25.rarity(stem(word)) for word in distinct]
        weights = np.array([[word in some for word in distinct] for some in said]) * rarities
        return np.asarray(weights @ nearness / weights.sum(axis=1, keepdims=True).clip(1e-9), np.float32)

    def _background(self, scores: Scores) -> float:
        """What the other articles score. In a bicycle shop, any question about bicycles is near them all.
        A small help centre is marked down less, because it has fewer chances of a stray match."""
        others = np.sort(np.maximum.reduceat(scores, self._article_starts))[:-1]
        return float(others.sum() / (len(others) + SMALL_CENTRE))


def _views(chunk: Chunk) -> tuple[list[str], ...]:
    """A chunk whole, by its headings, and by its sentences: a vector of the whole blurs the one that
    answers."""
    parts = sentences(chunk.text) or [chunk.text]
    return (
        [". ".join(filter(None, [chunk.title, chunk.heading, chunk.text]))],
        [": ".join(filter(None, [chunk.title, chunk.heading]))],
        parts,
        [f"{chunk.heading or chunk.title}: {sentence}" for sentence in parts],
    )


class _Groups:
    """Some texts for each chunk. A text that is new to `columns` is given the next column."""

    def __init__(self, groups: Sequence[list[str]], columns: dict[str, int]) -> None:
        self._columns = np.array([columns.setdefault(t, len(columns)) for group in groups for t in group])
        self._starts = np.cumsum([0, *map(len, groups[:-1])])

    def best(self, cosines: Scores) -> Scores:
        """For each query and chunk, the cosine of the nearest text."""
        return np.array([np.maximum.reduceat(row[self._columns], self._starts) for row in cosines])


def _best(chunks: Sequence[Chunk], scores: Scores) -> list[Hit]:
    rows = np.argsort(-scores, kind="stable")[:MAX_HITS]
    return [Hit(**vars(chunks[row]), score=float(scores[row])) for row in rows if scores[row] > 0]
