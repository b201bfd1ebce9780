"""A sentence or clause in a plain form, and the figures and numbers that it names."""

import re
from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property

from agent.guards.amounts import money_in

_AMOUNT = re.compile(r"¤(\d+)_(\d*)")
_REFERENCE = re.compile(
    r"\b(?:rf|rt|rma)-[a-z0-9]+(?:-[a-z0-9]+)?"
    r"|\b(?:refund|return|rma) (?:number|reference|id|code)(?: is|:)? #?((?=[a-z-]{0,8}\d)[a-z0-9-]+)"
)
_ORDER = re.compile(r"(?:\border (?:number |no\. )?#?|#)(?!r[ft]-)((?=[a-z-]{0,8}\d)[a-z0-9-]+)")
# Figures that explain a refund and are not its amount: "$36 of the $120", "less the $4 fee".
_ASIDE = re.compile(
    r"\b(?:less|minus|after|from|out of|(?<=\d )of|(?<=_ )of) (?:an? |the |your )?¤\w+"
    r"|¤\w+ (?:(?:\w+ )?fee|order)\b"
)
_CONTRACTIONS = [
    (r"\bwon't", "will not"),
    (r"\bcan'?t\b|\bcannot", "can not"),
    (r"n't", " not"),
    (r"'ve", " have"),
    (r"'ll", " will"),
    (r"'re", " are"),
    (r"'m", " am"),
    (r"'d", " would"),
    (r"(?<!let)'s(?= (?:been|being|now|already|all|on|not|no|back|[a-z]{2,12}ed|paid|sent)\b)", " is"),
    (r"^(\W*(?:refund|return)(?: status)?): ", r"\1 is "),
    (r"\bso (?:that )?you can\b", "to"),
    (r"\b(?:gone|went|go|going) ahead and ", ""),
    (r"\b(?:am|is|are) (?:going|about) to\b", "will"),
    (r"\b(?:was|were|have been) able to\b|\b(?:have )?managed to\b", "did"),
]


@dataclass(frozen=True)
class Passage:
    """`text` is in lower case, without Markdown or contractions, and $12.50 is the one word "¤12_50"."""

    text: str

    @classmethod
    def of(cls, sentence: str) -> "Passage":
        sentence = re.sub("[*_`~¤]", "", sentence).replace("’", "'")
        parts = []
        position = 0
        for mention in money_in(sentence):
            whole, _, fraction = f"{mention.value:f}".partition(".")
            parts += [sentence[position : mention.start], f"¤{whole}_{fraction}"]
            position = mention.end
        text = " ".join("".join([*parts, sentence[position:]]).lower().split())
        for short, long in _CONTRACTIONS:
            text = re.sub(short, long, text)
        return cls(text)

    @cached_property
    def figures(self) -> set[Decimal]:
        return {Decimal(f"{whole}.{fraction}") for whole, fraction in _AMOUNT.findall(self.text)}

    @cached_property
    def main_figures(self) -> set[Decimal]:
        return Passage(_ASIDE.sub("", self.text)).figures

    @cached_property
    def words(self) -> set[str]:
        return set(re.findall(r"[a-z0-9]+(?:-[a-z0-9]+)*", _AMOUNT.sub("", self.text)))

    @cached_property
    def orders(self) -> set[str]:
        return set(_ORDER.findall(self.text))

    @cached_property
    def references(self) -> set[str]:
        """Refund and return numbers."""
        return {match[1] or match[0] for match in _REFERENCE.finditer(self.text)}
