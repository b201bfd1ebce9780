"""Finds which of an order's lines a message names."""

import re
from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import pairwise

from agent.brains.local.marks import Passage
from agent.brains.local.sizes import ADJECTIVES, COMPARATIVES, LABELS, Sizes
from agent.brains.local.synonyms import KINDS, SHADES, SIZES, SYNONYMS
from agent.brains.local.words import (
    COMMON,
    DETERMINERS,
    NUMBER_WORDS,
    nearest,
    pattern,
    plain_words,
    spelt_by_ear,
    split,
    stem,
    unabridged,
    word_set,
)
from agent.scene import LineView, OrderView

FEW_ITEMS = 8
COLOURS = word_set(
    "red blue green yellow black white pink purple orange grey brown navy cream ivory silver gold"
)
_QUALITIES = COLOURS | word_set("small medium large big little mini jumbo new old set pack pair")
_MEASURES = word_set("l ml cl g kg oz lb m cm mm ft inch w v gb tb tog month year x pc pcs piece pieces")
_ACCESSORIES = word_set(
    "case sleeve cover charger stand cable bag strap holder cosy lid filter refill shade mount"
)
# "The tiles" are the tile box.
_CONTAINERS = word_set("box packet tub tin roll ream ball bottle jar kit panel")
_OCCASIONS = word_set("night party trip class lesson club season room")  # "Game night" names no game.
_NO_NAME_AFTER = word_set("no i we you it they will would could should very really too")
_LINKS = word_set("of with and in the a for on to size colour , .")
_PRICE = r"(?:[$£€] \d[\d.]*|\d[\d.]* (?:[$£€]|dollars?|bucks?|pounds?|quid|euros?)|\d+\.\d\d)"
_PRICED = pattern(
    rf"""{_PRICE} (?:ones?|items?|thing)
    |(?:ones?|items?|thing) (?:that |which )?(?:was|were|is|costs?|for|at|i paid) (?:{_PRICE}|\d\d+)"""
)
_SIZED = pattern(r"(?<=the )\d+ \S+")


@dataclass(frozen=True, eq=False)
class Item:
    """The lines of an order that a customer could not tell apart. Usually there is one."""

    lines: tuple[LineView, ...]

    @property
    def name(self) -> str:
        return self.lines[0].name.strip()

    @property
    def units_left(self) -> int:
        return sum(line.units_left for line in self.lines)

    @property
    def price(self) -> float:
        """Only for telling items apart."""
        return float(re.sub(r"[^\d.]", "", self.lines[0].unit_price).strip(".") or 0)

    @cached_property
    def words(self) -> tuple[str, ...]:
        return tuple(stem(word.replace("gray", "grey")) for word in split(self.name) if word[0].isalnum())

    @cached_property
    def main(self) -> tuple[str, ...]:
        """The name without its variant."""
        return tuple(split(re.split(r",| - |\(| with | for ", self.name.lower())[0]))

    @cached_property
    def head(self) -> str:
        """The word most likely to say what the thing is."""
        nouns = [word for word in self.main if word.isalpha() and word not in _QUALITIES | _MEASURES]
        return stem(nouns[-1]) if nouns else ""


@dataclass(frozen=True)
class Mention:
    """Words that may name an item. With no candidates, they name something that is not in the order."""

    candidates: tuple[Item, ...]
    words: str = ""
    doubtful: bool = False  # Even a lone candidate must be checked with the customer.
    slight: bool = False  # One word of a long name, which may be there by chance.

    @property
    def is_plural(self) -> bool:
        return any(stem(word) != word for word in self.words.split())


class Catalogue:
    def __init__(self, lines: tuple[LineView, ...]) -> None:
        alike = defaultdict(list)
        for line in lines:
            alike[line.name.strip().casefold(), line.sku, line.unit_price, line.shipped].append(line)
        self.items = tuple(Item(tuple(group)) for group in alike.values())
        self.holding: dict[str, set[Item]] = defaultdict(set)
        self._named: dict[tuple[str, ...], list[Item]] = defaultdict(list)
        for item in self.items:
            self._named[item.words].append(item)
            for word in item.words:
                self.holding[word].add(item)
        self.vocabulary = frozenset(self.holding)
        self.heads = frozenset(item.head for item in self.items if not item.head.endswith("ed"))
        self._variants = {word for item in self.items for word in item.words[len(item.main) :]}
        most_units = max((item.units_left for item in self.items), default=0)
        self.sizes = Sizes([(item.words, item.main) for item in self.items], self.vocabulary, most_units)
        for term, names in self.sizes.compared.items():
            self.holding[term] = {item for item in self.items if item.words in names}
        self._measured = {  # "10 inch" and "6-18 months" count nothing.
            (figure, unit)
            for item in self.items
            for figure, unit in pairwise(item.words)
            if figure.isdigit() and (unit.isdigit() or unit in _MEASURES - {"x", "pc", "pcs", "piece"})
        }
        self._compounds = {
            a + b: [a, b] for item in self.items for a, b in pairwise(item.words) if b.isalpha()
        }

    @property
    def returnable(self) -> tuple[Item, ...]:
        return tuple(item for item in self.items if item.units_left) or self.items

    def at(self, position: int | None) -> Item | None:
        return next((item for item in self.items for line in item.lines if line.position == position), None)

    def label(self, item: Item) -> str:
        """The name, with whatever tells it from a namesake."""
        namesakes = [other for other in self._named[item.words] if other is not item]
        if not namesakes:
            return item.name
        line = item.lines[0]
        if all(other.price != item.price for other in namesakes):
            return f"{item.name} ({line.unit_price})"
        return f"{item.name} (line {line.position})"

    def words_of(self, text: str) -> list[str]:
        """The message's words, joined or parted as the order's names have them: "tea pot", "doormat"."""
        words: list[str] = []
        for word in plain_words(text, self.vocabulary):
            joined = stem(words[-1] + word) if words and len(word) > 2 and words[-1] not in COMMON else ""
            if joined == "tealight" and "tlight" in self.vocabulary:
                words[-1] = "tlight"
            elif joined in self.vocabulary and joined not in self._compounds:
                words[-1] += word
            elif stem(word) not in self.vocabulary and word not in COMMON and word.isalpha():
                words += self._compounds.get(stem(word), [word])
            else:
                words.append(word)
        return words

    def mark_names(self, passage: Passage) -> None:
        """Whole names and SKUs. They go first, since a name may hold words such as "open" or "set of 3"."""
        places = [index for index, word in enumerate(passage.words) if word[0].isalnum()]
        text = f" {' '.join(stem(passage.words[index]) for index in places)} "
        named = defaultdict(list)
        for item in self.items:
            line = item.lines[0]
            if len(item.words) > 1:
                named[item.words].append(item)
            sku = tuple(stem(word) for word in split(line.sku) if word[0].isalnum())
            if sku != item.words and len(line.sku) >= 4 and not line.sku.isalpha():
                named[sku].append(item)
            named[*item.words, "line", str(line.position)].append(item)
            named["line", str(line.position)].append(item)
        for name in sorted(filter(None, named), key=len, reverse=True):
            if (phrase := f" {' '.join(name)} ") not in text:
                continue
            for match in re.finditer(f"(?={re.escape(phrase)})", text):
                first = text.count(" ", 0, match.start())
                start, end = places[first], places[first + len(name) - 1] + 1
                if passage.is_free(start, end) and not self._goes_on(passage, start, end, name):
                    passage.mark(start, end, self._mention(passage, start, end, set(named[name])))

    def _goes_on(self, passage: Passage, start: int, end: int, name: tuple[str, ...]) -> bool:
        """Whether a neighbouring word makes this part of another line's longer name."""
        neighbours = [self._known(passage.word(index)) for index in (start - 1, end)]
        return any(
            self._with([*name, word]) for word in neighbours if word and word not in COMMON and word.isalpha()
        )

    def mark_figures(self, passage: Passage) -> None:
        """Items picked out by a figure, which is then no count: "the $40 one", "the 24 piece"."""
        for start, end in passage.find(_SIZED):
            pair = (passage.words[start], stem(passage.words[start + 1]))
            if pair[1] in COMMON and (found := {item for item in self.items if pair in pairwise(item.words)}):
                passage.mark(start, end, self._mention(passage, start, end, found))
        for start, end in passage.find(_PRICED):
            price = next(float(word) for word in passage.words[start:end] if word[0].isdigit())
            if found := {item for item in self.items if item.price == price}:
                passage.mark(start, end, self._mention(passage, start, end, found))

    def mark_loose_names(self, passage: Passage) -> None:
        runs = []
        start = 0
        while start < len(passage.words):
            end, terms = self._run(passage, start)
            if terms:
                runs.append((start, end, terms))
            start = max(end, start + 1)
        for index, (start, end, terms) in enumerate(runs):
            if _QUALITIES.issuperset(terms):  # "The red and the blue mug", "the red mug and the blue one".
                nouns = [run[2][-1] for run in runs[index + 1 : index + 2] + runs[:index][-1:]]
                named = [m.meaning for m in passage.marks if isinstance(m.meaning, Mention)]
                nouns += [mention.candidates[0].head for mention in named if mention.candidates]
                terms = next(([*terms, noun] for noun in nouns if self._with([*terms, noun])), terms)
            self._mark_run(passage, start, end, terms)

    def _run(self, passage: Passage, start: int) -> tuple[int, list[str]]:
        """The longest stretch from `start` whose words all belong to one name."""
        end = start
        terms: list[str] = []
        for index in range(start, len(passage.words)):
            word, previous = passage.words[index], passage.word(index - 1)
            everyday = word in COMMON and not self._is_named_by(word, previous, passage.word(index + 1))
            counts = word.isdigit() and not (previous in LABELS and word in self.sizes.written)
            counts = counts and (word, stem(passage.word(index + 1))) not in self._measured
            if not passage.is_free(index) or (not terms and (everyday or counts)):
                break
            if word == "size" and passage.word(index + 1) in self.sizes.written:
                continue
            if terms and word in _LINKS:
                if word in (",", ".") or (word == "and" and not self._with([*terms, word])):
                    break
                continue
            if word in COMPARATIVES and previous not in ("the", "."):  # "I need something bigger."
                break
            term = self._compared(word, previous, terms) or self._known(word)
            if not term or not self._with([*terms, term]):
                break
            terms.append(term)
            end = index + 1
        return end, terms

    def _compared(self, word: str, previous: str, terms: list[str]) -> str | None:
        """Of an L and an XL, "the larger" is the XL, whereas "the large" is the L."""
        term = COMPARATIVES.get(word) or ADJECTIVES.get(word)
        is_a_size = word in self.vocabulary or (word in ("small", "large") and self._known(word))
        points = previous in ("the", ".") and not is_a_size
        return term if term and points and self._with([*terms, term]) else None

    def _is_named_by(self, word: str, previous: str, following: str) -> bool:
        """An everyday word names a product only as "the case" names a phone case."""
        is_head = any(item.head == word for item in self.holding.get(word, ()))
        listed = previous in (".", ",", "and") and following not in ("i", "we", "you", "it", "they", "the")
        return is_head and (listed or previous in ("the", "my")) and len(self.items) <= FEW_ITEMS

    def _mark_run(self, passage: Passage, start: int, end: int, terms: list[str]) -> None:
        found = self._with(terms)
        previous, following = passage.word(start - 1), passage.word(end)
        if NUMBER_WORDS.issuperset(terms) or (
            set(terms) <= {"set", "pack", "pair", "box"} and following == "of"
        ):
            return
        if previous.isdigit() and passage.is_free(start - 1):
            numbered = {item for item in found if (previous, terms[0]) in pairwise(item.words)}
            if numbered == found or (numbered and passage.word(start - 2) in ("the", "of")):
                start, found = start - 1, numbered
        lead = " ".join(passage.word(index) for index in (start - 2, start - 1))
        if passage.is_free(start - 2, start) and all(
            f" {lead} {terms[0]}" in f" {' '.join(i.words)}" for i in found
        ):
            start -= 2  # The "one" of "table for one sign" counts nothing.
        elif (
            previous in COMMON - DETERMINERS - _LINKS - NUMBER_WORDS
            and passage.is_free(start - 1)
            and all((previous, terms[0]) in pairwise(item.words) for item in found)
        ):
            start -= 1  # The everyday "first" of "first aid kit".
        exact = {item for item in found if set(item.words) - _LINKS == set(terms)}
        # "The laptop" is not the laptop sleeve.
        principal = {item for item in found if item.head == terms[-1]} or {
            item
            for item in found
            if item.head in _CONTAINERS and (terms[-1], item.head) in pairwise(item.words)
        }
        # Yet "the oven gloves" may not be the Dutch oven, if the order also has oven mitts.
        qualifies_another = principal < found
        if exact and len(terms) > 1:
            found = exact
        elif principal and len(self.items) <= FEW_ITEMS:
            found = principal
        if len(terms) == 1 and not exact:  # "The shoes" may be the trainers.
            found = found | {item for item in self.items if item.head in KINDS.get(terms[0], ())}
            qualifies = following in ("thing", "one", "stuff") or stem(following) in _ACCESSORIES
            if len(terms[0]) > 3 and not (principal or qualifies):
                # "The watch" is the smartwatch and not the watch strap, whereas "the watch thing" is the strap.
                found = {item for item in self.items if item.head[3:].endswith(terms[0])} or found
        is_head = any(item.head in terms for item in found)
        other_colour = previous in COLOURS and passage.is_free(start - 1)
        other_colour = other_colour and all(COLOURS.intersection(item.words) for item in found)
        ends_the_name = passage.word(end + 1) in (".", ",", "please", "from") and previous in ("the", "my")
        other_thing = (
            passage.is_free(end)
            and _is_content(following)
            and not (is_head and stem(following) in self.heads - _ACCESSORIES)  # A list with no commas.
            and terms[0].isalpha()  # "The 30 waist."
            and (
                not is_head
                or qualifies_another
                or (ends_the_name and len(self.items) > 1)
                or stem(following) in _ACCESSORIES | _OCCASIONS
            )
        )
        # Among many lines, almost any word is in one name or another.
        pointed_at = is_head or previous in DETERMINERS or previous in NUMBER_WORDS or previous.isdigit()
        as_typed = stem(passage.words[end - 1]) in terms
        by_chance = len(self.items) > FEW_ITEMS and not (as_typed and pointed_at)
        # An English word may be one letter from a product's: "no point" names no print.
        by_chance = by_chance or (not as_typed and previous in _NO_NAME_AFTER)
        doubtful = other_colour or (len(terms) == 1 and not exact and (other_thing or by_chance))
        slight = len(terms) == 1 and not exact and (not is_head or len(self.items) > FEW_ITEMS)
        passage.mark(start, end, self._mention(passage, start, end, found, doubtful, slight))

    def _mention(
        self,
        passage: Passage,
        start: int,
        end: int,
        found: set[Item],
        doubtful: bool = False,
        slight: bool = False,
    ) -> Mention:
        prices = {float(word) for word in passage.words if re.fullmatch(r"\d+\.\d+", word)}
        found = {item for item in found if item.price in prices} or found
        if len({item.words for item in found}) == 1:
            found = {item for item in found if item.units_left} or found
        candidates = tuple(item for item in self.items if item in found)
        return Mention(candidates, " ".join(passage.words[start:end]), doubtful, slight)

    def _with(self, terms: list[str]) -> set[Item]:
        return set.intersection(*(self.holding.get(term, set()) for term in terms))

    def _known(self, word: str) -> str | None:
        """The order's own word for this one."""
        root = stem(word)
        if root in self.vocabulary:
            return root
        if root.endswith("se") and root[:-2] in self.vocabulary:  # The stem of "lens" is "len".
            return root[:-2]
        if sizes := [size for group in SIZES if word in group for size in group & self.vocabulary]:
            return min(sizes)
        if len(shades := SHADES.get(word, frozenset()) & self._variants) == 1:
            return min(shades)
        if word in COMMON or word in COLOURS or word in NUMBER_WORDS:
            return None
        akin = {other for group in SYNONYMS if root in group for other in group & self.vocabulary}
        if len(akin) == 1:
            return akin.pop()
        if len(word) < 3 or root in _CONTAINERS:  # "Rolls" of tape are no slip for a roller.
            return None
        if slip := nearest(root, self.vocabulary) or nearest(word, self.vocabulary):
            return slip
        if root != word and (slip := nearest(word, [f"{known}s" for known in self.vocabulary])):
            return slip[:-1]
        if fuller := unabridged(root, self.vocabulary) or spelt_by_ear(root, self.vocabulary):
            return fuller
        longer = [other for other in self.vocabulary if len(root) >= 4 and other.startswith(root)]
        longer += [other for other in self.vocabulary if len(other) >= 4 and root == f"{other}er"]
        if not (longer or akin):  # "The cases", of pillowcases.
            longer = [head for head in self.heads if head[3:].endswith(root)]
        return longer[0] if len(longer) == 1 and len(self.items) <= FEW_ITEMS else None


def _is_content(word: str) -> bool:
    return word.isalpha() and len(word) > 2 and word not in COMMON and not word.endswith(("ly", "ed"))


def mark_strangers(passage: Passage) -> None:
    """Things asked for that the order does not hold: "return the toaster"."""
    for index, word in enumerate(passage.words):
        if not (passage.is_free(index) and _is_content(word)):
            continue
        end = index
        while passage.is_free(end) and _is_content(passage.word(end)):
            end += 1
        if isinstance(passage.meaning_at(end), Mention) or isinstance(passage.meaning_at(end + 1), Mention):
            continue
        previous = passage.word(index - 1)
        if previous not in DETERMINERS and not previous.isdigit():
            continue
        asked_for = re.search(
            r"\b(?:return|returning|refund|back|cancel)(?: for| on)?$", passage.before(index - 1)
        )
        listed = passage.word(index - 2) == "and" and isinstance(passage.meaning_at(index - 3), Mention)
        if asked_for or (listed and passage.word(end) in (".", ",", "from", "please")):
            passage.mark(index, end, Mention((), " ".join(passage.words[index:end])))


@lru_cache(maxsize=32)
def catalogue_of(order: OrderView | None) -> Catalogue:
    return Catalogue(order.lines if order else ())
