"""Reads what only makes sense as an answer to the question just asked: "the second one", "yes"."""

import re
from dataclasses import replace

from agent.brains.local import questions
from agent.brains.local.claim_phrases import Unclear
from agent.brains.local.items import Catalogue, Item, Mention
from agent.brains.local.statements import Statement, read
from agent.brains.local.words import plain_words
from agent.language.yes_no import is_plain_no, is_plain_yes
from agent.scene import Said
from agent.terms import Awaiting, Outcome
from crm.policy.terms import Condition, Reason

_ORDINALS = {
    "first": 0,
    "1st": 0,
    "top": 0,
    "second": 1,
    "2nd": 1,
    "third": 2,
    "3rd": 2,
    "fourth": 3,
    "4th": 3,
    "last": -1,
}
_ORDINAL = re.compile(
    rf"\bthe ({'|'.join(_ORDINALS)})(?: one| item| option)?(?: please| [,.]|$)"
    rf"|^({'|'.join(_ORDINALS)})(?: one)?$"
)
_CHEAPEST = re.compile(
    r"\b(?:the |^)(?:cheap(?:er|est)?|less expensive) (?:one|ones|item)\b|^(?:the )?cheap(?:er|est)$|\bcheapest thing"
)
_DEAREST = re.compile(
    r"\b(?:the |^)(?:(?:more |most )?expensive|dearer|dearest|pric(?:ey|ier|iest))(?: (?:ones?|item|thing|of the)\b|$)"
)
_HINTS_AT_A_FAULT = re.compile(
    r"\b(?:yes|problem|issue|missing|noise|stuck|sticks|loose|marks?|stop\w*|fail\w*|keeps|fake|expired|dirty"
    r"|error|freez\w+|crash\w*|split(?! up)|seam|sparks?|smok(?:es|ing)|losing|drain\w*|jam(?:s|med)|wonky"
    r"|warped|drips?"
    r"|wobbl\w+|rattl\w+|buzz\w+|rust\w*|frayed|peeling|(?:something|is) wrong|(?:smells?|tastes?) (?:off|funny|bad))\b"
    r"|(?:^|\b(?:it|they|the \w+) )(?:will|does) not (?!really|go|look|feel|use|be|get|wear|have|do|sell|seem|need)"
)
_AGREES = re.compile(r"(?:yes|yeah|yep|yup|correct|right|that one|that is (?:it|the one|right))\b")


def read_answer(
    text: str, question: Said, catalogue: Catalogue, candidates: tuple[Item, ...], order_number: str
) -> list[Statement]:
    """`candidates` are the items that the customer was asked to choose between, if any."""
    typed = text.strip().casefold()
    if named := [each for each in catalogue.items if catalogue.label(each).casefold() == typed]:
        return [Statement(mention=Mention(tuple(named)))]
    for reason in Reason:
        if typed == str(reason.label).casefold():
            return [Statement(reasons=[reason])]
    for condition in Condition:
        if typed == str(condition.label).casefold():
            return [Statement(conditions=[condition])]

    statements = read(text, catalogue, order_number=order_number, awaiting=question.awaiting)
    words = " ".join(plain_words(text))
    if _CHEAPEST.search(words) or _DEAREST.search(words):  # "The priciest thing" is no unknown product.
        statements = [
            s if s.mention and s.mention.candidates else replace(s, mention=None) for s in statements
        ]
    names_item = any(statement.mention for statement in statements)
    if not names_item and (picked := _picked(words, question, catalogue, candidates)):
        excluded = next((s for s in statements if s.excludes), None)
        if excluded:
            excluded.mention = Mention(picked)
            return statements
        return [
            Statement(mention=Mention(picked)),
            *(s for s in statements if not words.isdecimal() or not s.count),
        ]
    if questions.offered(question) == questions.opened_or_not() and (is_plain_yes(text) or is_plain_no(text)):
        return [Statement(conditions=[Condition.OPENED if is_plain_yes(text) else Condition.UNOPENED])]
    if question.awaiting == Awaiting.REASON and not any(statement.reasons for statement in statements):
        statements += _vague_reason(text, words, question)
    return statements


def agrees(text: str) -> bool:
    words = plain_words(text)
    return bool(_AGREES.match(" ".join(words))) and "but" not in words


def _picked(
    words: str, question: Said, catalogue: Catalogue, candidates: tuple[Item, ...]
) -> tuple[Item, ...]:
    among = candidates or catalogue.returnable
    if among and (_CHEAPEST.search(words) or _DEAREST.search(words)):
        price = (min if _CHEAPEST.search(words) else max)(item.price for item in among)
        return tuple(item for item in among if item.price == price)
    if question.awaiting != Awaiting.ITEM:
        return ()
    offered = [
        [item for item in among if choice.strip() in (catalogue.label(item), item.name)]
        for choice in question.choices
    ]
    offered = [items for items in offered if items]
    if len(offered) == 1 and (is_plain_yes(words) or _AGREES.match(words)):
        return tuple(offered[0])
    if (ordinal := _ORDINAL.search(words)) and (index := _ORDINALS[ordinal[1] or ordinal[2]]) < len(offered):
        return tuple(offered[index]) if offered else ()
    kinds = {word[:6] for word in words.split() if len(word) >= 6}  # "The electrical one."
    if of_a_kind := tuple(item for item in among if item.lines[0].category.lower()[:6] in kinds):
        return of_a_kind
    prices = {float(price) for price in re.findall(r"\d+\.\d+|(?<=[$£€] )\d+", words)}
    return tuple(item for item in among if item.price in prices)


def _vague_reason(text: str, words: str, question: Said) -> list[Statement]:
    if questions.offered(question) == questions.kinds_of_damage():
        if re.search(r"\b(?:not know|not sure|no idea|no clue|unsure|can not (?:tell|say))\b", words):
            return [Statement(reasons=[Reason.DAMAGED_UNKNOWN])]
        if re.search(
            r"\b(?:arrived|came|delivery|shipping|courier|post|already|when i (?:opened|got))\b", words
        ):
            return [] if " not " in words else [Statement(reasons=[Reason.DAMAGED_IN_TRANSIT])]
        if re.fullmatch(r"(?:it was )?me|i did(?: it)?", words):
            return [Statement(reasons=[Reason.DAMAGED_BY_CUSTOMER])]
        if question.outcome == Outcome.STUCK:  # Twice unclear, so a person looks into it.
            return [Statement(reasons=[Reason.DAMAGED_UNKNOWN])]
    elif re.fullmatch(
        r"other|none|nothing|something else|none of (?:those|these|them|the above)|because", words
    ):
        return [Statement(reasons=[Reason.OTHER])]
    elif re.fullmatch(r"(?:a bit |very )?(?:tight|baggy|snug|huge|massive|tiny|big|small)", words):
        return [Statement(reasons=[Reason.DIDNT_FIT])]
    elif question.outcome == Outcome.STUCK and questions.offered(question) == tuple(
        str(label) for label in Reason.labels
    ):
        return _whether_wrong(text, words)
    return []


def _whether_wrong(text: str, words: str) -> list[Statement]:
    """Asked whether anything is wrong with it, they either hint at a fault or name none."""
    if re.match(r"(?:no|nope|nothing|not really)\b", words):
        return [Statement(reasons=[Unclear.SOUND])]
    if is_plain_yes(text) or _HINTS_AT_A_FAULT.search(words):
        return [Statement(reasons=[Unclear.DAMAGE])]
    return [Statement(reasons=[Unclear.SOUND])] if re.search("[aeiou]", words) and "?" not in words else []
