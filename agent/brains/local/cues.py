"""The small words that say what to do with an item, and how the parts of a message hang together."""

from collections.abc import Sequence
from enum import Enum, auto

from agent.brains.local.items import COLOURS, Mention
from agent.brains.local.marks import Passage
from agent.brains.local.words import pattern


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
    PART = auto()
    ONLY = auto()
    INSTEAD = auto()
    CORRECTION = auto()
    ALSO = auto()
    SAME = auto()
    FINE = auto()
    SINGULAR = auto()
    PLURAL = auto()
    EXCHANGE = auto()
    NEGATED = auto()  # The "not" that ends "the lamp is opened, the rug is not".


class Break(Enum):
    AND = auto()
    COMMA = auto()
    STOP = auto()


# The first phrase to match a word takes it.
_CUES: Sequence[tuple[Enum, str]] = (
    (
        Verb.CANCEL,
        r"""(?<!i )(?<!we )do not (?:send|ship|dispatch)(?= the| my)(?! (?:\S+ ){1,4}(?:back|refund|money|label))
        |stop(?= (?:the |my |this )?order)
        |(?:take|leave|knock)(?= (?:\S+ ){1,5}(?:off|out) before (?:it|you) (?!refund|process|confirm))""",
    ),
    (
        Verb.KEEP,
        """(?:not|no longer|never) (?:really |actually )?
        (?:(?:want|need|wish|going|like|trying|asking|looking) (?:to |for )?)?
        (?:a |the |any |my )?(?:return|returning|refund|cancel|send|sending|money back)(?<!can not return)
        |no refund|not (?:after|looking for) (?:a|any) (?:refund|return)|not worth (?:it|the (?:hassle
        |bother))|(?:not|never) bother(?! to)""",
    ),
    (
        Verb.RETURN,
        "(?:not|no longer) (?:(?:want|going|allowed|able) to )?keep(?:ing)?|get rid of|(?<=mind about )keeping",
    ),
    (Verb.KEEP, "(?<=mind about )(?:returning|sending|cancell?ing)"),
    (
        Verb.CANCEL,
        r"(?:remove|drop|take|knock)(?= (?:\S+ ){1,5}(?:from|off|off of) (?:my |the |this |our )?order)",
    ),
    (
        Verb.KEEP,
        r"""still (?:want|need)(?= (?:the|my|it|them|those|these)(?: |$)| [,.]|$)
        (?! (?:\S+ ){1,3}(?:refund|refunded|money|return|returned|cancell?ed|back))
        |(?:(?:but|still) (?:send|ship|deliver)(?= the| my| it| them)|(?:send|ship)(?= \S+ anyway))
        (?! (?:\S+ ){1,3}(?:back|refund|money|label))
        |(?:take|knock|cross)(?= the (?!tag|seal|wrap|plastic|lid|label|fee|\S+ fee)(?:\S+ ){1,3}(?:off|out|away))
        |scratch(?= the| that)|not (?:include|add)|not worry about""",
    ),
    (
        Verb.KEEP,
        r"""cancel (?:the|my|this|that) (?:return|refund|request)|forget(?: about)?|keep|keeping|kept|remove
        |(?:hold|hang) on to|leave(?: out| off)?|drop(?! (?:\S+ )?off)|skip|scrap|take off|exclude|(?:lose
        |ditch|delete|ignore|stick with)(?= the)
        |only (?:need|needed|wanted|meant to (?:buy|order))(?= \d| one| two)""",
    ),
    (
        Verb.EXCEPT,
        """except(?: for)?|apart from|other than|besides|excluding|minus
        |(?:(?<=all )|(?<=thing )|(?<=all of them )|(?<=all of it )|(?<=lot ))(?:but|bar)(?! i )""",
    ),
    (
        Verb.NOT,
        rf"""instead of|rather than|without
        |not(?= (?:the|my|that|those|all|both|everything|one|two|three|\d+|{"|".join(sorted(COLOURS))})(?: |$))""",
    ),
    (
        Cue.EVERYTHING,
        r"""(?:(?<=cancel )|(?<=stop ))(?:the|my) order
        (?! (?:[,.] )?(?:for|of|on|line|item|order|the|but|except|\d+)(?: |$))(?!.* (?:just|only) )""",
    ),
    (Verb.CANCEL, "cancel|cancell?ing|cancell?ation|cancell?ed"),
    (
        Verb.RETURN,
        """return|returning|returned|refund|refunded|refunding|send|sending|back(?! to (?:the|my) re)
        |(?:^|(?<=[,.] )|(?<=just )|(?<=ok )|(?<=please )|(?<=lets ))(?:do|process)(?= (?:just |only )?the )""",
    ),
    (
        Verb.BOUGHT,
        r"bought|ordered|purchased|received|(?<=i )got|^got(?= \d| two)|(?<=i )have(?= \d)|there (?:are|were)",
    ),
    (
        Cue.EVERYTHING,
        """everything|(?:whole|entire|full|complete) (?:order|lot|purchase|invoice)|the lot|all of it
        |(?:whole|entire) (?:of (?:the |my )?order|parcel|package|delivery|shipment)(?! is | was | has )
        |(?<!make )it all
        |all (?:of )?(?:the |my )?(?:items|things|stuff|products|order|goods)|every (?:item|thing|line)
        |whole thing(?! is| was| has| fell| broke)""",
    ),
    (Cue.PART, r"part of|partial|partially|some|something|a few|(?:an|one|\d+|two|three) (?:items?|things?)"),
    (
        Cue.REST,
        r"(?:the )?(?:rest|others|remainder|(?<!had )(?<!has )(?<!have )(?<!with )(?:extras|spares)"
        r"|other (?:ones|stuff|things|items)|remaining(?! \d))|else|what is left",
    ),
    (
        Cue.OTHER,
        r"the other(?: one| item| thing)?(?! \d| two| three| four| five| day| order| week)|other one"
        r"|other(?= (?:is|was|still|sealed|unopened|opened|used|not)(?: |$))",
    ),
    (Cue.ALL, "all|every(?: single)? one|none"),
    (Cue.EACH, "(?:of )?each|(?<=all )of both"),
    (Cue.BOTH, r"both(?! (?:the|my) (?:\S+ ){1,4}and (?:the|my) )|neither"),
    (Cue.HALF, "half(?! a dozen)"),
    (Cue.ONLY, "only|just"),
    (Cue.INSTEAD, "instead|meant?|rather|switch to|change (?:it|that) to|make (?:it|that)"),
    (Cue.NEGATED, "(?<=[a-z] )(?<!actually )(?<!oh )(?<!wait )no$"),  # "The lamp is opened, the rug no."
    (Cue.CORRECTION, "actually|sorry|oops|wait|no|nope"),
    (Cue.ALSO, "also|too|as well|add|plus|include|forgot"),
    (Cue.SAME, "same|ditto|likewise"),
    (
        Cue.FINE,
        """(?:is|are|was|were) (?:fine|ok|okay|great|good|perfect|lovely|staying|(?:an? |the )?keepers?)|stays?
        |still (?:wanted|needed|required)|(?<=i )(?:love|like)(?= the)""",
    ),
    (Cue.EXCHANGE, "exchange|replacement|replace|replaced|swap"),
)
_GRAMMAR: Sequence[tuple[Enum, str]] = (
    (Cue.NEGATED, "not(?= [,.]|$)"),
    (Cue.SINGULAR, "it|is|was|which|has|that(?= [,.]|$)"),
    (Cue.PLURAL, "they|them|are|were|these|those"),
    (Break.AND, "and|or"),
    (Break.COMMA, ","),
    (Break.STOP, "[.;!?]|but|because|so|though|however|while|whereas"),
)


def mark_cues(passage: Passage) -> None:
    _mark(passage, _CUES)


def mark_grammar(passage: Passage) -> None:
    """Goes last, since names and numbers may run across these words."""
    for start, end in passage.find(pattern("not")):
        # "Oak not ash", "the one that is not ash".
        contrast = isinstance(passage.meaning_at(start - 1), Mention) or passage.before(start).endswith(
            "that is"
        )
        if contrast and isinstance(passage.meaning_at(end), Mention):
            passage.mark(start, end, Verb.NOT)
    _mark(passage, _GRAMMAR)


def _mark(passage: Passage, phrases: Sequence[tuple[Enum, str]]) -> None:
    for meaning, source in phrases:
        for start, end in passage.find(pattern(source)):
            passage.mark(start, end, meaning)
