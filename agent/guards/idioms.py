"""Claims that no single verb makes: "the money is back", "a colleague is on it".

Most are a thing and a state that it is said to be in, so things and states are listed once and then paired.
"""

import re
from typing import NamedTuple

from agent.guards.wording import A_PERSON, Event


class Idiom(NamedTuple):
    event: Event
    done: bool
    pattern: re.Pattern[str]


def _done(event: Event, *patterns: str) -> list[Idiom]:
    return [Idiom(event, True, re.compile(rf"{pattern}\b")) for pattern in patterns]


def _promised(event: Event, *patterns: str) -> list[Idiom]:
    return [idiom._replace(done=False) for idiom in _done(event, *patterns)]


def _any(phrases: str) -> str:
    return f"(?:{phrases.replace(', ', '|')})"


_GAP = r"(?:\S{1,24} ){0,7}?"
_FEW = r"(?:\S{1,12} ){0,3}"
_SOON = r"(?:(?:not|now|already|soon|then|just|all|\w{2,12}ly) ){0,2}"
_IS = rf"\b(?:is|are|was|were|(?:has|have) {_SOON}been) {_SOON}"
_WILL = rf"(?:will|should) {_SOON}"
_WE = rf"\b(?:i|we) (?:have )?{_SOON}"
_EXPECT = (
    rf"\b(?:you {_WILL}(?:receive|get|see|have|find|notice|be receiving|be getting)"
    r"|expect(?: to see| to receive)?|you are getting|(?:look|watch|keep an eye) out for"
    r"|check your (?:inbox|e-?mail|spam folder|bank|statement|account|card) for)"
)

# Things
_REFUND = (
    r"\b(?:refund|reimbursement|repayment|reversal|payout|funds|transfer back|rf-[\w-]{1,12})\b(?! "
    r"(?:quote|polic|option|window|form|rule|page))"
)
_SUM = r"(?<!payment of )(?<!charge of )(?<!order of )¤\w{1,24}\b(?! (?:order|payment|charge|purchase))"
_MONEY = rf"(?:{_REFUND}|\b(?:money|credit(?! card)|cash|full amount)\b|{_SUM})"
_RETURN = (
    r"\b(?:(?:your|the|a) return|rma|returned \w{1,16})\b(?! "
    r"(?:polic|window|period|address|instruct|form|fee|step|process))"
)
_RESET = (
    r"\b(?:(?:reset|recovery|password) (?:link|e-?mail|instructions|message)|password reset"
    r"|(?:link|e-?mail|instructions) (?:\w{1,12} ){0,5}(?:reset|password|back in))"
)
_PERSON = rf"\b{A_PERSON}"
_A_PERSON = rf"(?:a|an|our|the|my|one of (?:our|my)) (?:\w{{1,12}} ){{0,2}}{A_PERSON}"
_THIS = r"(?:this|it|that|you|your \w{1,12})"

# States
_ON_ITS_WAY = _IS + _any(
    "on (?:its|the|their) way, heading, headed, coming, en route, "
    "in transit, incoming, \\w{2,12}ing (?:its|their) way"
)
_GONE = _any(
    "(?:gone|went) (?:through|back|out(?! twice| of your)), "
    "(?:came|come) through, was successful, succeeded, left (?:our|us)"
)
_FINISHED = rf"(?:{_IS}|^)" + _any("complete, done, successful, finished, through, wrapped up")
_ARRANGED = _IS + _any(
    "all set, good to go, in place, (?:being )?(?:taken care of|dealt with), "
    "on file, on record, in hand, in the system, underway, in the works"
)
_AGREED = _any("the (?:green light|go-ahead|all-clear|thumbs[ -]up), signed off, green-?lit, green-?lighted")
_WITH_CUSTOMER = _any(
    r"back (?:in|on|with) you\w{0,1}, (?:in|on) your (?:\w{1,12} )?(?:account|bank|card|wallet|balance)"
)
_IN_INBOX = _any("in your (?:inbox|e-?mail|mailbox), with you, there")
_WITH_SHOP = _any(
    "back with us, with us, delivered to (?:us|our), (?:at|in) (?:our|the) warehouse, "
    "back in (?:our )?stock, checked in, scanned in"
)
_ATTENDS = _any(
    "be in touch, be with you, get back, get in touch, contact, reach out, follow up, reply, respond, answer, "
    "call, ring, phone, e-?mail, write, review, look, take (?:over|a look|it|this), pick, join, help, assist, "
    "investigate, handle, step in, take care, see to, sort, deal, "
    "continue, message, be (?:here|along|right with)"
)
_ATTENDING = _any(
    "looking (?:into|at), reviewing, taking (?:over|a look), joining, picking, handling, investigating, "
    "working on, dealing with, on (?:it|the case)"
)

# There is no end to the verbs for doing something, but few that leave it undone. So any other verb counts.
_ONLY_LOOKED = _any(
    "look, check, review, read, not, not(?:ic)?, explain, describ, mention, list, outlin, summari[sz], quot, "
    "calculat, estimat, work(?=ed out), prepar, draft, offer, suggest, recommend, discuss, consider, search, "
    "locat, view, pull(?=ed up), receiv, need, want, hop, wish, "
    "tri, attempt, fail, miss, misread, ask, expect, "
    "updat, chang, adjust, correct, includ, link, cancell?, reject, declin, refus, deni, void, stopp, delay, "
    "block, paus, limit, bas, deduct, reduc, capp, (?:dis)?allow, cover, remov, us, verifi, examin, assess, "
    "select, pick(?=ed the), appreciat, enjoy, valu, lik, answer, clarifi, design, attach, "
    "compar, sav, studi, research, identifi, spott, discover, learn, "
    "realis, realiz, apologi[sz], highlight, display"
)
_ACTED = (
    rf"(?:(?:[a-z]{{2,8}}-)?(?!{_ONLY_LOOKED}ed\b)[a-z]{{2,14}}ed|put|hit"
    r"|shot|set|got|gotten|made|done|begun|began|taken|given)"
)
_ANOTHER_SUBJECT = _any(
    "about, that you, why, how, what, whether, if, to, reasons?, mistake, question, guide, for (?:the|your)"
)
_WE_ACTED = rf"{_WE}{_ACTED} (?:(?!{_ANOTHER_SUBJECT} )\S{{1,14}} ){{0,5}}"
_WAS_ACTED_ON = rf" {_FEW}(?:has|have) {_SOON}been {_SOON}{_ACTED}"

IDIOMS = [
    *_done(
        Event.REFUND_OPENED,
        _WE_ACTED + rf"(?:{_REFUND}|store credit|{_SUM} (?:over|across|back))",
        _REFUND + _WAS_ACTED_ON,
    ),
    *_done(Event.RETURN_OPENED, _WE_ACTED + _RETURN, _RETURN + _WAS_ACTED_ON),
    *_done(Event.RESET_SENT, _WE_ACTED + _RESET, _RESET + _WAS_ACTED_ON),
    *_done(
        Event.HANDED_OFF,
        rf"(?:{_WE_ACTED}|\b{_THIS} (?:has|have) {_SOON}(?:gone|been {_ACTED}) {_FEW})"
        rf"(?:to|with|in|for|sure) {_A_PERSON}",
        rf"{_WE}(?:requested|{_ACTED}) {_FEW}call-?back",
    ),
    *_done(
        Event.REFUND_PAID,
        rf"{_MONEY} {_GAP}{_FINISHED}",
        rf"{_MONEY} {_GAP}{_IS}(?:{_WITH_CUSTOMER}|back|with (?:your|the) bank)",
        rf"{_MONEY} {_GAP}{_GONE}",
        rf"\b(?:is|that's) {_MONEY} back",
        rf"{_MONEY} {_GAP}(?<!will )(?<!should )(?<!to )hit your",
        rf"{_WE}paid (?:you|it|that) back",
        rf"\byou {_IS}paid back",
        rf"{_WE}(?:undid|undone|voided) (?:the|your|that) (?:charge|payment)",
        r"\b(?:sent|put|paid) (?:it|that) back (?:on|onto|to) your (?:card|account|bank)",
        rf"\byour (?:account|card|balance) {_SOON}shows {_FEW}(?:credit|refund)",
        rf"\byou have {_SOON}received {_FEW}{_MONEY}",
        rf"\byou (?:have )?{_SOON}(?:got|have|had) {_FEW}{_MONEY} back",
        r"^\W*refund(?: status)? (?:done|complete|successful)",
    ),
    *_promised(
        Event.REFUND_PAID,
        rf"{_MONEY} {_GAP}{_ON_ITS_WAY}",
        rf"{_MONEY} {_GAP}{_WILL}(?:show|hit|land|arrive|reach|appear|go back|come back|be "
        r"(?:back|in your|on your|with you|visible|showing|appearing|landing))",
        rf"{_EXPECT} {_FEW}{_MONEY}",
        rf"{_WE}(?:instructed|told|asked) {_FEW}to (?:refund|repay|reimburse|credit) you",
        rf"\byour bank {_WILL}have {_FEW}{_MONEY}",
        rf"{_WE}(?:promise|guarantee) {_FEW}{_MONEY}",
    ),
    *_done(
        Event.REFUND_APPROVED,
        rf"\b(?:we owe you|you are owed) {_FEW}{_MONEY}",
        rf"{_REFUND} {_GAP}{_IS}yours",
        rf"{_REFUND} {_GAP}(?:got|has|had|been|was|is) (?:given )?{_AGREED}",
        rf"{_WE}(?:given |got )?{_AGREED} {_FEW}{_REFUND}",
    ),
    *_done(
        Event.REFUND_OPENED,
        rf"{_REFUND} {_GAP}{_ARRANGED}",
        rf"\brefund {_GAP}is {_SOON}(?:pending|in progress|under way|under review|waiting|awaiting)",
        rf"\b(?:(?:taken|took) care of|(?:went|gone) ahead with|put in for|dealt with) (?:the|your|a) {_MONEY}",
        # Their "no" and "not" make these denials.
        r"\b(?:there (?:is|are|was)|(?:i|we) (?:can )?(?:see|found|have)|you have) no "
        r"(?:record of (?:a|any) |\w{1,12} )?refunds?(?! (?:fee|polic|option))",
        r"\bnot (?:see|find|have) (?:a|any) (?:record of (?:a|any) )?refunds?(?! (?:fee|polic|option))",
        r"\bno refund exists",
    ),
    *_done(
        Event.RETURN_OPENED,
        rf"{_RETURN} {_GAP}(?:{_ARRANGED}|{_FINISHED}|{_IS}(?:ready|active|live|open))",
        rf"\breturn label {_GAP}(?:{_ON_ITS_WAY}|{_IS}(?:in your inbox|attached))",
        r"\bhere(?: is|'s) your (?:\w{1,12} )?return label",
        rf"{_WE}(?:lined up|booked|arranged|scheduled) {_FEW}(?:collect(?:ion)?|pick-?up|pick up)",
        rf"\b(?:courier|driver) {_WILL}(?:collect|pick up) your return",
        rf"\b(?:collection|pick-?up) {_IS}(?:booked|arranged|scheduled)",
    ),
    *_done(
        Event.RETURN_RECEIVED,
        r"\b(?:checked in|booked in|scanned in|signed for|unpacked) your return",
        r"\b(?:checked|booked|scanned) in your (?:parcel|package)",
        r"\bwarehouse (?:now has (?:the|your) \w{1,16}|has (?:the|your) \w{1,16} (?:now|back))",
        r"\bwe (?:now )?(?:have|got|have got) (?:the|your) (?!money)\w{1,16} back",
        rf"\b(?:parcel|package|item) {_GAP}{_IS}delivered (?:back )?to (?:us|our)",
        r"\b(?:we|warehouse) (?:now )?(?:have|has) (?:had )?your return(?! (?:number|request))",
        rf"{_RETURN} {_GAP}(?:{_IS}(?:{_WITH_SHOP}|here|checked|examined|unpacked)"
        r"|turned up|showed up|came in|come in|made it|passed)",
        rf"(?:{_IS}|\b(?:made it|came|come) )back (?:with us|to us|(?:at|in|to) (?:our|the) warehouse)",
    ),
    *_done(
        Event.ORDER_CANCELLED,
        rf"\bcancellation {_GAP}(?:through|complete|confirmed|successful)",
        rf"\border {_GAP}{_IS}called off",
        rf"{_WE}(?:called off|pulled(?! up)) {_FEW}order",
    ),
    *_done(
        Event.PASSWORD_CHANGED,
        rf"\bnew password {_IS}(?:active|set|ready|live)",
        rf"{_WE_ACTED}(?:new|temporary) password(?! (?:link|e-?mail))",
    ),
    *_done(Event.RESET_SENT, rf"{_RESET} {_GAP}(?:{_GONE}|{_FINISHED}|{_ARRANGED}|{_IS}out(?! of))"),
    *_promised(
        Event.RESET_SENT,
        rf"{_RESET} {_GAP}(?:{_ON_ITS_WAY}|(?:is|are|be|waiting|sitting) {_SOON}{_IN_INBOX})",
        rf"{_EXPECT} {_GAP}{_RESET}",
    ),
    *_done(
        Event.HANDED_OFF,
        rf"{_IS}(?:(?:sitting |waiting )?with|in front of|in (?:the )?(?:queue|line) "
        rf"(?:for|to speak (?:to|with))|in the hands of) {_A_PERSON}",
        rf"{_PERSON} (?:is|are) {_SOON}{_ATTENDING}",
        rf"{_PERSON} (?:now )?(?:has|have) {_SOON}"
        + _any(
            "(?:this|it)(?= now|\\W*$), your (?:case|ticket|request|details|message), "
            "taken (?:over|this), picked (?:this|it) up, joined"
        ),
        rf"{_PERSON} {_IS}(?:made aware|told|briefed|looped in)",
        rf"{_WE_ACTED}(?:to|in) the (?:queue|line) for {_A_PERSON}",
        rf"{_WE}(?:got )?{_A_PERSON} {_ATTENDING}",
        rf"(?:{_WE_ACTED}|\bbeen (?:sent|{_ACTED}) )(?:internally|upstairs|up the (?:chain|line))",
        rf"{_WE}{_ACTED} (?:up |in )?{_A_PERSON}(?= about| to|\W*$)",
        rf"{_WE}(?:passed|handed) {_THIS} (?:on|over|along|off)",
        rf"{_WE}(?:let {_GAP}{_PERSON} know|(?:told|reported {_THIS} to) {_A_PERSON})",
        rf"{_WE}(?:reached out to|spoken (?:to|with)|written to|been in touch with|pulled in|"
        rf"(?:left|dropped) a (?:note|message) (?:for|with|to)) {_A_PERSON}",
    ),
    *_promised(
        Event.HANDED_OFF,
        rf"{_PERSON} {_ON_ITS_WAY}",
        rf"\byou (?:are {_SOON}being|{_WILL}be) (?:transferred|connected|put through|handed over)",
        r"^\W*(?:transferring|connecting|handing|passing|putting) you (?:to|with|over|through|on)",
        rf"{_PERSON} {_GAP}{_WILL}{_ATTENDS}",
        r"\b(?:am|will) (?:now )?(?:hand|pass|transferr?|put)(?:t?ing)? (?:you|this)",
        rf"\b(?:will (?:get|have|fetch|grab)|am (?:getting|fetching)|let me (?:get|fetch|grab)) (?:you )?"
        rf"(?:{_A_PERSON}|some(?:one|body))",
        rf"\byou {_WILL}(?:hear (?:back )?from|be contacted by|be speaking (?:to|with)) {_GAP}{_PERSON}",
        rf"{_EXPECT} an? (?:call|reply|response|e-?mail|message) from {_GAP}{_PERSON}",
    ),
]
