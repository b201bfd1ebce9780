"""Cuts a message into statements, each about one item or some of its units."""

import re
from dataclasses import dataclass, field
from enum import Enum, auto

from agent.brains.local.claims import UNCLEAR_STATES, State, Unclear, Why, mark_claims
from agent.brains.local.items import Catalogue, Mention, mark_strangers
from agent.brains.local.marks import Mark, Passage
from agent.brains.local.quantities import Count, mark_counts
from agent.brains.local.words import pattern
from agent.brains.local.asides import split_asides
from agent.language.references import EMAIL
from crm.policy.terms import Condition, Reason


class Verb(Enum):
    RETURN = auto()
    CANCEL = auto()
    KEEP = auto()
    EXCEPT = auto()
    NOT = auto()
    BOUGHT = auto()


class Cue(Enum):
    EVERYTHING = auto()
    ALL = auto()
    BOTH = auto()
    EACH = auto()
    REST = auto()
    OTHER = auto()
    HALF = auto()
    ONLY = auto()
    INSTEAD = auto()
    CORRECTION = auto()
    ALSO = auto()
    SAME = auto()
    FINE = auto()
    SINGULAR = auto()
    PLURAL = auto()
    EXCHANGE = auto()


class Break(Enum):
    AND = auto()
    COMMA = auto()
    STOP = auto()


_PHRASES = [
    (pattern(source), meaning)
    for source, meaning in (
        (
            """(?:not|no longer|never) (?:really |actually )?(?:(?:want|need|wish|going|like|trying|asking|looking) (?:to |for )?)?
            (?:a |the |any |my )?(?:return|returning|refund|cancel|send|sending|money back)|no refund""",
            Verb.KEEP,
        ),
        ("(?:not|no longer) (?:want to |going to )?keep(?:ing)?|get rid of", Verb.RETURN),
        (
            "cancel (?:the|my|this|that) (?:return|refund|request)|never mind(?= the)|forget(?: about)?",
            Verb.KEEP,
        ),
        (
            "keep|keeping|kept|hold on to|hang on to|leave(?: out| off)?|remove|drop|skip|scrap|take off|exclude",
            Verb.KEEP,
        ),
        (
            "except(?: for)?|apart from|other than|besides|excluding|minus|(?<=all )(?:but|bar)|(?<=thing )(?:but|bar)",
            Verb.EXCEPT,
        ),
        (
            "instead of|rather than|without|not(?= (?:the|my|that|those|all|both|everything|one|two|three|\\d+)(?: |$))",
            Verb.NOT,
        ),
        ("cancel|cancell?ing|cancell?ation|cancell?ed", Verb.CANCEL),
        ("return|returning|returned|refund|refunded|refunding|send|sending|back", Verb.RETURN),
        ("bought|ordered|purchased|received|(?<=i )got|(?<=i )have(?= \\d)|there (?:are|were)", Verb.BOUGHT),
        (
            """everything|(?:whole|entire|full|complete) (?:order|lot|thing|purchase|invoice)|the lot|all of it|it all
            |all (?:of )?(?:the |my )?(?:items|things|stuff|products|order|goods)|every (?:item|thing|line)""",
            Cue.EVERYTHING,
        ),
        ("(?:the )?(?:rest|others|remainder|other ones|remaining(?! \\d))|else|what is left", Cue.REST),
        ("(?:the )?other(?: one| item| thing)?(?! \\d| two| three| four| five| day| order| week)", Cue.OTHER),
        ("all|every(?: single)?(?: one)?|none", Cue.ALL),
        ("both|neither", Cue.BOTH),
        ("(?:of )?each", Cue.EACH),
        ("half(?! a dozen)", Cue.HALF),
        ("only|just", Cue.ONLY),
        ("instead|meant?|rather|switch to|change (?:it|that) to|make (?:it|that)", Cue.INSTEAD),
        ("actually|sorry|oops|wait|no|nope", Cue.CORRECTION),
        ("also|too|as well|add|plus|include|forgot", Cue.ALSO),
        ("same|ditto|likewise", Cue.SAME),
        (
            "(?:is|are|was|were) (?:fine|ok|okay|great|good|perfect|lovely|staying)|stays?|(?<=i )(?:love|like)(?= the)",
            Cue.FINE,
        ),
        ("exchange|replacement|replace|replaced|swap", Cue.EXCHANGE),
    )
]
_GRAMMAR = [
    (pattern(source), meaning)
    for source, meaning in (
        ("it|is|was|which|has", Cue.SINGULAR),
        ("they|them|are|were|these|those", Cue.PLURAL),
        ("and|or", Break.AND),
        (",", Break.COMMA),
        ("[.;!?]|but|because|so|though|however|while|whereas", Break.STOP),
    )
]
_BY_THE_WAY = re.compile(
    r"\b(?:(?<!back )(?<!refund )(?:on|for(?= (?:my|a|her|his|our)))|(?<!wrong )(?<!problem )(?<!issue )(?<!help )(?<!along )with|"
    r"in|into|than|match|fit|suit|under|at|(?<!switch )(?<!it )(?<!that )to(?= ))(?: (?:the|my|a|an|our|her|his))$"
)


@dataclass
class Statement:
    joined_by: Break | None = None
    verb: Verb | None = None
    mention: Mention | None = None
    count: Count | None = None
    reasons: list[Why] = field(default_factory=list)
    conditions: list[State] = field(default_factory=list)
    cues: set[Cue] = field(default_factory=set)
    in_passing: bool = False  # The laptop of "it won't fit my laptop".

    @property
    def has_claims(self) -> bool:
        return bool(self.reasons or self.conditions)

    @property
    def excludes(self) -> bool:
        return self.verb in (Verb.KEEP, Verb.EXCEPT, Verb.NOT)

    @property
    def asks(self) -> bool:
        return self.verb in (Verb.RETURN, Verb.CANCEL)

    @property
    def has_details(self) -> bool:
        scope = {Cue.EVERYTHING, Cue.ALL, Cue.BOTH, Cue.REST, Cue.OTHER, Cue.HALF, Cue.SAME}
        return bool(self.mention or self.count or self.has_claims or self.cues & scope)


def read(text: str, catalogue: Catalogue, *, order_number: str = "", awaiting: str = "") -> list[Statement]:
    text = EMAIL.sub(" , ", split_asides(text)[0])
    if number := re.escape(order_number.lstrip("#")):
        called = "" if len(number) > 3 or awaiting in ("order", "email") else r"(?:order\W*|#|number\W*)"
        text = re.sub(rf"(?i){called}#?(?<!\d){number}(?!\d)", " order ", text)
    passage = Passage(catalogue.words_of(text))
    catalogue.mark_names(passage)
    for start, end in passage.find(pattern(r"if (?:i|it|they) [^,.?!]*[^,.?! ]")):
        if not re.search(r"\b(?:can|could|may)\b", " ".join(passage.words[start:end])):
            passage.mark(start, end, None)
    mark_claims(passage)
    _mark(passage, _PHRASES)
    catalogue.mark_loose_names(passage)
    mark_strangers(passage)
    mark_counts(passage, asked=awaiting == "quantity")
    _mark(passage, _GRAMMAR)
    return _carry_verbs(_cut(passage))


def _mark(passage: Passage, phrases: list[tuple[re.Pattern[str], Enum]]) -> None:
    for phrase, meaning in phrases:
        for start, end in passage.find(phrase):
            passage.mark(start, end, meaning)


def _cut(passage: Passage) -> list[Statement]:
    marks = sorted((mark for mark in passage.marks if mark.meaning is not None), key=lambda mark: mark.start)
    statements = [Statement()]
    for mark, following in zip(marks, [*marks[1:], None], strict=False):
        meaning = mark.meaning
        if isinstance(meaning, Break):
            statements.append(Statement(joined_by=meaning))
            continue
        if isinstance(meaning, Mention) and _BY_THE_WAY.search(passage.before(mark.start)):
            statements.insert(-1, Statement(mention=meaning, in_passing=True))
            continue
        if _starts_afresh(statements[-1], mark, following):
            statements.append(Statement())
        _add(statements[-1], meaning)
    return [s for s in statements if s.has_details or s.verb or s.cues]


def _starts_afresh(current: Statement, mark: Mark, following: Mark | None) -> bool:
    """People leave out the commas: "2 mugs one opened one sealed keep the lamp"."""
    meaning = mark.meaning
    leads_to_item = bool(
        following and isinstance(following.meaning, Mention) and following.start - mark.end <= 2
    )
    has_subject = bool(current.mention or current.count or current.cues & {Cue.EVERYTHING, Cue.ALL, Cue.REST})
    if isinstance(meaning, Mention):
        return current.mention is not None
    if isinstance(meaning, Count):
        return current.count is not None or bool(current.mention and leads_to_item)
    if isinstance(meaning, Verb):
        if meaning in (Verb.EXCEPT, Verb.NOT):
            return has_subject or current.has_claims
        if meaning is Verb.KEEP and not current.verb:
            return current.has_claims or (
                has_subject and following is not None and not isinstance(following.meaning, Break)
            )
        return current.verb not in (None, meaning) and (has_subject or meaning is Verb.KEEP)
    if meaning in (Cue.REST, Cue.OTHER):
        return bool(current.count or current.mention)
    if meaning in (Cue.ALL, Cue.BOTH):
        return bool(current.mention and current.count)
    return isinstance(meaning, Condition) and bool(current.conditions and current.mention and leads_to_item)


def _add(statement: Statement, meaning: object) -> None:
    match meaning:
        case Mention():
            statement.mention = meaning
        case Count():
            statement.count = meaning
        case Verb():
            # "Back" and "bought" trail other verbs: "don't send it back", "return the one I bought".
            if statement.verb is None or (statement.verb is Verb.BOUGHT and meaning is not Verb.BOUGHT):
                statement.verb = meaning
        case Cue():
            statement.cues.add(meaning)
        case Condition():
            statement.conditions.append(meaning)
        case Unclear() if meaning in UNCLEAR_STATES:
            statement.conditions.append(meaning)
        case Reason() | Unclear():
            statement.reasons.append(meaning)


def _carry_verbs(statements: list[Statement]) -> list[Statement]:
    """One verb serves a whole list: "everything except the mug, the lamp and the rug"."""
    previous = Statement()
    for statement in statements:
        if statement.mention and not statement.verb:
            listed = statement.joined_by is Break.AND or (
                statement.joined_by is Break.COMMA and previous.verb not in (Verb.NOT, Verb.KEEP)
            )
            if Cue.FINE in statement.cues and not statement.has_claims:
                statement.verb = Verb.KEEP
            elif (
                listed
                and previous.mention
                and not statement.has_claims
                and Cue.SINGULAR not in statement.cues
            ):
                statement.verb = previous.verb
        previous = statement
    return statements
