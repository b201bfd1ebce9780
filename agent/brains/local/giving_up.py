"""Hears a customer turn a quote down in their own words. A quote dropped by mistake costs only a message."""

import re

from agent.brains.local.answers import agrees
from agent.brains.local.asides import split_asides
from agent.brains.local.cues import Cue, Verb
from agent.brains.local.items import Mention
from agent.brains.local.quantities import figures_in
from agent.brains.local.request import Request
from agent.brains.local.statements import Statement
from agent.brains.local.wording import Wording
from agent.brains.local.words import pattern, plain_words
from agent.language.likeness import lead
from agent.language.yes_no import is_plain_no

CLEAR_LEAD = 0.03
_CONSENTS = pattern("yes|yeah|yep|fine|sure|deal|accept|confirm|go (?:ahead|on)|do it|so be it|guess|suppose")
_PAUSES = pattern(
    r"let me|not \S+ (?:it |that )?yet|(?:hang|hold) on(?: \S+){0,2}$|(?:sec|second|moment|minute)$"
)
_ABOUT_THE_MONEY = pattern(r"fees?|[$£€%]|steep|low|less|expected|full|unfair|rip off|postage|card|credit|if")
_GIVES_UP = pattern(
    r"""not worth|no point|not worry|rather not|(?:i|we) will (?:pass|manage|survive)|make (?:it work|do)
    |live with (?:it|them)
    |(?:stick|stay) with|hold off|abort|disregard|forget that|no deal
    |not (?:want to |going to |be )?(?:go(?:ing)? (?:ahead|through)|proceed|accept|continue|doing (?:it|that|this))
    |(?:sell|gift|regift|donate|ebay|give) (?:it|them)(?! back)|another (?:go|try|chance)|grow(?:n|ing) on me
    |(?:might|may) as well (?:use|have|wear)|(?:i|we) will (?:just )?(?:use|wear|have) (?:it|them)
    |(?:do|does|actually) (?:like|want|need) (?:it|them)(?= after all| now|$)|(?:wants?|likes?) (?:it|them) after all"""
)
_NEVER_MIND = pattern("never mind(?! that| the)|forget (?:it|the whole thing)|call it off")
_LEAVING = """
    i will keep it after all / i have decided not to return it / i will not bother then / not for that money
    / no i do not want to do this any more / leave things as they are / i will find a use for it
    / my sister will have it instead / someone else wants it now / i will give it to a friend / i will sell it myself
    / too much hassle, forget it / i decline the offer / please do not process this / that fee is too much, no thanks
    / i have changed my mind about returning / we have decided we like it / i will stay with what i have
    / scrap the whole idea / let us not / i am out / drop the request / it can stay here / count me out
    / it might come in handy one day / i will put up with it / cancel all of this / no longer need the refund
    / for so little it can stay in the loft / i refuse to pay a fee, no / it will do as a backup / i can not be bothered
"""
_STAYING = """
    yes go ahead / i suppose so / fine if that is the best you can do / better than nothing / that will do nicely
    / i will take it / sure, send the money / i will post it tomorrow / ok let us get it done / i can live with the fee
    / no problem, carry on / no worries that is fine / why not / i do not mind / happy with that / just refund me
    / i do not want it, take it back / i want my money / hold on a moment / let me think / let me ask my partner
    / i am not sure / maybe / hmm / wait / that is not right / that seems low / i expected more / i want the full amount
    / the fee is unfair / only if postage is free / as long as it is quick / i do not understand / thanks
    / i would prefer store credit / put it on my other card / i need to change something / i made a mistake
    / i will bring it to the post office / nothing against that / get it out of my house / do what you must
    / what a rip off / my child has pulled the packaging about / the outer wrapper has been thrown away
"""


def waves_it_away(text: str, statements: list[Statement]) -> bool:
    """Words that end a request at any stage, unless the message goes on to ask for something."""
    return bool(_NEVER_MIND.search(" ".join(plain_words(text)))) and not any(
        s.asks or s.has_details for s in statements
    )


def may_object(text: str, wording: Wording, request: Request) -> bool:
    """Whether a reply to a quote could be a correction, as against consent, a pause or a grumble at the fee."""
    words = " ".join(wording.passage.words)
    quoted = {number for want in request.wants for number in want.numbers}
    most = max((want.item.units_left for want in request.wants if want.item), default=0)
    figures = {number for number in figures_in(wording.passage).values() if number <= most}
    if _restates(request, wording) and not figures:
        return False
    names = any(
        s.mention and not (s.asks or s.has_claims or s.count or s.excludes) for s in request.statements
    )
    if (figures - quoted or names) and not (agrees(text) or _CONSENTS.search(words) or wording.has(Cue.ONLY)):
        return True  # Nobody names an item or a new number for nothing.
    if figures and figures <= quoted and not wording.has(Verb.KEEP, Verb.NOT, Cue.CORRECTION, Cue.ALSO):
        return False
    if _PAUSES.search(words) or _ABOUT_THE_MONEY.search(words) or wording.has(Cue.EXCHANGE):
        return False
    if _CONSENTS.search(words) or agrees(text) or wording.has(Verb.RETURN, Verb.CANCEL):
        return "but" in words.split() and not _CONSENTS.search(words.rpartition("but")[2])
    if len(wording.passage.words) <= 2 and not wording.unread:
        return False
    corrects = wording.has(Cue.CORRECTION, Cue.INSTEAD, Cue.ALSO, Cue.ONLY) or "not" in words.split()
    return corrects or (bool(wording.unread) and len(wording.passage.words) > 3)


def _restates(request: Request, wording: Wording) -> bool:
    """Whether every item named is asked for or left out, just as the quote already has it."""
    names = wording.marks(Mention)
    if not names or "but" in wording.passage.words or wording.has(Cue.OTHER, Cue.REST):
        return False
    if any(place > names[-1].start for place in wording.unread):
        return False
    wanted = {want.item for want in request.wants}
    named = [(s, set(s.mention.candidates)) for s in request.statements if s.mention and not s.in_passing]
    return bool(named) and all(
        items
        and not s.count
        and (not items & wanted if s.excludes else items <= wanted and (s.asks or Cue.ALSO in s.cues))
        for s, items in named
    )


def gives_up(text: str, statements: list[Statement]) -> bool:
    if agrees(text) or any(s.conditions or (s.mention and (s.verb or s.count)) for s in statements):
        return False
    last_sentence = re.split(r"[.?!,] | so | but ", text)[-1]
    if len(last_sentence.split()) > 1 and is_plain_no(last_sentence):
        # "I like the rug, I'll keep it" and "cancel one, no wait" change the quote, and may leave some of it.
        keeps_one = "keep" in last_sentence.lower() and any(s.mention for s in statements)
        return not (keeps_one or any(s.asks and s.has_details for s in statements))
    if any(s.asks or s.mention or s.count for s in statements):
        return False
    words = " ".join(plain_words(split_asides(text)[0]))
    if _GIVES_UP.search(words):
        return True
    return (
        bool(words)
        and not _CONSENTS.search(words)
        and not any(s.has_details for s in statements)
        and lead(words.rpartition(" ? ")[2], _LEAVING, _STAYING) > CLEAR_LEAD
    )
