"""Tells a question asked on the side from the rest of a message, so that "what if I open it?" claims nothing."""

import re

_OPENERS = (
    r"(?:(?:ok|okay|so|and|but|also|wait|oh|hmm+|btw|by the way|actually|first|yes|before (?:that|i \w+)"
    r"|quick question|one more thing)\W+)*"
)
_WH = (
    r"(?:how(?! about)|what(?! about| i )|whats|wat|when(?= (?:will|do|does|is|can|would|should|did))"
    r"|where|wheres|why|who|which(?= \w+ (?:do|can|is)))"
)
_YES_NO = (
    r"(?:(?:do|does|will|would|is|are|am|should|must|has|have|did|wasnt|werent|isnt)"
    r" (?:i|you|u|it|there|that|this|the|my"
    r"|we|they|your|(?:some|any)(?:one|body)|shipping|postage|returns?))"
)
_QUESTION = re.compile(
    rf"{_OPENERS}(?:{_WH}|{_YES_NO}|(?:can|could) (?:i|you|u) (?:tell|check|track|pay|use|drop|reset))\b",
    re.I,
)
# A request put as a question is still the request.
_REQUEST = re.compile(
    rf"{_OPENERS}(?:how (?:do|can|would) i|how to|(?:is|would) it (?:be )?(?:possible|ok|okay)(?: to"
    rf"| if i)|(?:would|will) you(?: please)?|am i able to)"
    r" (?:just |only |also )?(?:return|refund|cancel|send|get (?:a|my) (?:refund|money)|keep|add|make it)\b",
    re.IGNORECASE,
)
_COMMAND = re.compile(rf"{_OPENERS}do the \w+(?: then| please| pls| only)?[.! ]*$", re.IGNORECASE)
_BOUNDARY = re.compile(
    rf"(?<=[.?!;\n])\s+|,\s*(?={_OPENERS}(?:{_WH}|{_YES_NO})\b)"
    rf"|\s+(?=(?:and|but|also|btw)\W+{_OPENERS}(?:{_WH}|{_YES_NO})\b)"
    r"|\s+(?=(?:and|but|also) (?:(?:can|could) i|i want to|i need to) (?:return|send|cancel|get a refund)\b)"
    r"|(?<=\w)\s+(?=how (?:long|much|soon|many days) )",
    re.IGNORECASE,
)


def is_aside(sentence: str) -> bool:
    sentence = sentence.strip().replace("’", "").replace("'", "")
    return bool(_QUESTION.match(sentence)) and not (_REQUEST.match(sentence) or _COMMAND.match(sentence))


def split_asides(text: str) -> tuple[str, str]:
    """What the message states or requests, and what it only asks."""
    sentences = _BOUNDARY.split(text)
    stated = " , ".join(sentence for sentence in sentences if not is_aside(sentence))
    return stated, " ".join(filter(is_aside, sentences))
