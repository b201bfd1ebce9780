"""The `words` lookup: text that has every word typed, in any order and any case.

On PostgreSQL it is a full-text search, which `WordIndex` serves with no extension. SQLite reads every row.
"""

import re
from typing import Any

from django.contrib.postgres.indexes import GinIndex
from django.core.exceptions import EmptyResultSet
from django.db import models
from django.db.backends.ddl_references import Statement
from django.db.models.lookups import IContains, IRegex
from django.db.models.sql.where import WhereNode

# PostgreSQL's parser keeps addresses, paths and "-1001" whole and drops tags, so it is shown no punctuation.
PUNCTUATION = r"\u0021-\u002f\u003a-\u0040\u005b-\u0060\u007b-\u007e\u00a0-\u00bf\u2000-\u206f"
LETTER = rf"[^\s0-9{PUNCTUATION}]"
SHORTEST_START = 3  # The start of a word, if shorter, matches too much to be of use.


def _vector(column: Any) -> models.Func:
    breaks = models.Value(f"([0-9]+)|[{PUNCTUATION}]")
    spaced = models.Func(column, breaks, models.Value(r" \1 "), models.Value("g"), function="regexp_replace")
    return models.Func(spaced, template="to_tsvector('simple', %(expressions)s)", output_field=models.Field())


class WordIndex(GinIndex):
    """Exists only on PostgreSQL."""

    def __init__(self, field: str, *, name: str) -> None:
        self.field = field
        super().__init__(_vector(models.F(field)), name=name)

    def deconstruct(self) -> Any:
        return f"{__name__}.WordIndex", (self.field,), {"name": self.name}

    def create_sql(self, model: Any, schema_editor: Any, using: str = "", **options: Any) -> Statement:
        if schema_editor.connection.vendor != "postgresql":
            return Statement("")
        return super().create_sql(model, schema_editor, using, **options)

    def remove_sql(self, model: Any, schema_editor: Any, **options: Any) -> Any:
        if schema_editor.connection.vendor != "postgresql":
            return Statement("")
        return super().remove_sql(model, schema_editor, **options)


@models.CharField.register_lookup
@models.TextField.register_lookup
class Words(models.Lookup):
    lookup_name = "words"

    def terms(self) -> list[tuple[str, bool]]:
        """Each word, and whether its start will do. Numbers and addresses are meant whole."""
        words = re.findall(f"[0-9]+|{LETTER}+", self.rhs)
        if not words:
            raise EmptyResultSet
        prose = not re.search("[0-9@]", self.rhs)
        return [(word, prose and len(word) >= SHORTEST_START) for word in words]

    def as_postgresql(self, compiler: Any, connection: Any) -> Any:
        query = " & ".join(f"'{word}':*" if start else f"'{word}'" for word, start in self.terms())
        vector, params = compiler.compile(_vector(self.lhs).resolve_expression(compiler.query))
        return f"{vector} @@ to_tsquery('simple', %s)", [*params, query]

    def as_sqlite(self, compiler: Any, connection: Any) -> Any:
        tests: list[Any] = []
        for word, start in self.terms():
            if word.isascii():
                tests.append(IContains(self.lhs, word))  # Spares most rows the pattern, which runs in Python.
            kind = "[0-9]" if re.match("[0-9]", word) else LETTER
            tests.append(IRegex(self.lhs, f"(?<!{kind}){re.escape(word)}" + ("" if start else f"(?!{kind})")))
        return compiler.compile(WhereNode(tests))
