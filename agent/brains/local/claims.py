"""Reads why something is coming back, and what state it is in."""

import re
from enum import Enum, auto

from agent.brains.local.marks import Passage
from agent.brains.local.words import pattern
from crm.policy.terms import SHOP_FAULTS, Condition, Reason


class Unclear(Enum):
    """Said, but not enough to claim anything by."""

    DAMAGE = auto()  # Who broke it, and when?
    MIX_UP = auto()  # Sent wrong, or ordered wrong?
    SIZE = auto()
    SOUND = auto()  # Nothing is wrong with it.
    UNUSED = auto()  # Opened or not?
    BOXED = auto()
    CONTRADICTION = auto()


Why = Reason | Unclear
State = Condition | Unclear
UNCLEAR_STATES = frozenset({Unclear.UNUSED, Unclear.BOXED, Unclear.CONTRADICTION})

_GAP = r"(?: (?!but|then|now|later|not|after)[^\s.?!]+){0,%d}"
_BOX = r"(?:(?:the|its|it is|their|a) )?(?:original )?(?:box|boxes|packaging|packet|package|pack|bag|carton)"
_WRAP = (
    r"(?:(?:the|its|it is|their) )?(?:original )?(?:shrink ?wrap|plastic|cellophane|wrapper|wrapping|wrap)"
)
_HARM = """
    (?:broken|broke|damaged?|cracked|cracks?|smashed|shattered|chipped|dented|dents?|scratched|scratch(?:es)?
    |torn|ripped|stained|stains?|crushed|bent|snapped|busted|leaking|leaked|scuffed|ruined|destroyed|squashed
    |in (?:pieces|bits)|(?:a|with) (?:hole|tear|rip|chip)|holes|melted|mouldy|moldy|spoiled|rotten|wrecked)
"""
_ARRIVED = "(?:arrived|arrive|came|turned up|showed up|delivered|received|got here)"
_MISHAP = "(?:dropped|broke|cracked|smashed|damaged|scratched|ripped|tore|spilled|spilt|stained|knocked|chewed|sat on)"
_CULPRIT = (
    "(?:i|we|(?:my|our|the) (?:kids?|son|daughter|child|toddler|baby|dog|puppy|cat|wife|husband|partner))"
)

# The first to match a word takes it. Each row: the phrase, what it means, and what it means when denied.
_PHRASES: list[tuple[str, Why | State | None, Why | State | None]] = [
    (
        """used to|used (?:my|a|the wrong|the same|another) (?:\\S+ )?(?:card|code|coupon|voucher|email|account)
        |used (?:paypal|klarna)|open (?:to|a (?:return|ticket|case|dispute))|(?:wrong|different) (?:order number|number|email)
        |opened (?:the|my) (?:parcel|outer \\S+|shipping \\S+|delivery \\S+)|(?:sorry|oops|no) (?:, )?wrong (?:one|item|order)
        |(?:outer|shipping|delivery) (?:box|carton) (?:is|was) \\S+|never mind|do not mind""",
        None,
        None,
    ),
    (
        """(?:broke|broken|cut|removed|took off|tore|ripped) (?:the )?(?:seal|tags?|wrapping|plastic|shrink ?wrap)
        |(?:seal|tags?|wrapping|plastic) (?:is |are |was |has been |have been )?(?:broken|off|removed|gone|cut)
        |(?:tore|ripped|cut|torn) (?:it |them )?open|no longer sealed""",
        Condition.OPENED,
        Condition.UNOPENED,
    ),
    (
        "seals? (?:is |are )?(?:still )?(?:intact|unbroken|on|not broken)",
        Condition.UNOPENED,
        Condition.OPENED,
    ),
    (
        """nothing (?:is )?(?:wrong|broken)(?: with (?:it|them))?|no (?:damage|faults?|defects?|problems? with it|issues?)
        |undamaged|works (?:fine|well|ok|perfectly|great)""",
        Unclear.SOUND,
        None,
    ),
    (
        """(?:damaged|broken) (?:, )?(?:but )?(?:i am |i )?(?:not sure|do not know|no idea) how
        |(?:not sure|do not know|no idea) (?:how|when) (?:it|that|they) (?:happened|broke|got \\S+)""",
        Reason.DAMAGED_UNKNOWN,
        None,
    ),
    (
        f"""{_CULPRIT} (?:have |has |had )?(?:accidentally |kind of |just )?{_MISHAP}(?! off| by| the seal)
        |my (?:own )?fault|(?<!courier )(?<!driver )(?<!they )dropped (?:it|them)(?! off)|fell off (?:the|my) \\S+""",
        Reason.DAMAGED_BY_CUSTOMER,
        None,
    ),
    (
        f"""(?:never|not|not yet|not even|not been) (?:arrived?|came|come|delivered|turn(?:ed)? up|show(?:ed|n)? up)
        (?! {_HARM}| (?:in|on) time| with| until)
        |(?:never|not|not yet) (?:received?|got|get|gotten)(?= (?:it|them|my|the|this|anything|[,.])|$)
        (?! (?:the|my) (?:\\S+ )?(?:number|email|receipt|box|right|refund|chance|colour|size))
        |lost in (?:the )?(?:post|mail|transit)|missing from (?:the|my) (?:box|parcel|package|order)
        |(?:was|were) not in the (?:parcel|package)|stolen|nothing (?:arrived|came)""",
        Reason.NOT_RECEIVED,
        None,
    ),
    (
        f"""{_HARM} (?:on|upon) (?:arrival|delivery)|{_HARM} (?:in|during) (?:the )?(?:transit|shipping|post|mail|delivery|box)
        |{_HARM}(?={_GAP % 2} when (?:it|they|i|we) (?:{_ARRIVED}|got|opened|unpacked|unboxed))
        |(?:was|were) already {_HARM}|{_HARM} (?:straight |right )?out of the box|{_HARM} by the \\S+
        |{_ARRIVED} (?:like (?:that|this)|that way|so(?= [,.]|$))|in transit|in the post|on arrival
        |(?:was|were) like (?:that|this)|(?:courier|driver|postman) {_MISHAP}""",
        Reason.DAMAGED_IN_TRANSIT,
        Unclear.SOUND,
    ),
    (
        """(?:does|do|did) not (?:really )?work (?:for|out for) (?:me|us|my \\S+)|did not work out|not working out
        |(?:does|do|did) not (?:work|go) with|not compatible|incompatible""",
        Reason.OTHER,
        None,
    ),
    (
        f"""(?:not|never|no longer|stopped|stops|quit|barely) (?:even |really )?(?:works?|worked|working|function(?:ing)?
        |charge|charging|(?:turn|switch|power|come)(?:s|ing|ed)? (?:on|up)|boot(?:ing)?|connect(?:ing)?|pair(?:ing)?
        |heat(?:ing)?|light(?:ing)? up|hold (?:a )?charge)|will not (?:start|open|close|light|spin|play)
        |keeps? (?:on )?(?!(?:every|no|some|any)?thing|string|ring)\\S+ing|no (?:sound|power|picture)
        |{_HARM} (?:after|within) \\S+ \\S+|(?:fell|falling|came|coming) (?:apart|off|loose)|dead on arrival""",
        Reason.DEFECTIVE,
        None,
    ),
    (
        """faulty|defective|defects?|a fault|malfunction(?:s|ing|ed)?|dead|died|doa|flicker(?:s|ing)?|glitch(?:y|es|ing)
        |overheat(?:s|ing)|leaks|crackl(?:es|ing)|(?:is|gets|got) (?:stuck|jammed)|dud""",
        Reason.DEFECTIVE,
        Unclear.SOUND,
    ),
    (
        """(?:ordered|bought|picked|chose|selected|clicked) (?:the |a )?wrong(?: (?:one|ones|size|colour|item|thing|model))?
        |by (?:mistake|accident)|my mistake|accidentally (?:ordered|bought)|(?:ordered|bought) (?:it )?(?:twice|too many)""",
        Reason.CHANGED_MIND,
        None,
    ),
    (
        """(?:sent|shipped|received|got|delivered|gave|given|came in|arrived in) (?:me |us )?(?:the |a )?(?:completely |totally )?
        (?:wrong|different|incorrect)(?: (?:one|ones|size|colour|item|items|thing|product|model))?
        |(?:wrong|incorrect) (?:\\S+ )?(?:was |were )?(?:sent|shipped|delivered|arrived|came|received)
        |(?:wrong|incorrect) (?:items?|products?|things?)|not (?:what|the one|the \\S+) (?:i|we) (?:ordered|asked for|bought)
        |(?:sent|got|received) (?:me )?something else|your (?:mistake|error)""",
        Reason.WRONG_ITEM,
        Unclear.SOUND,
    ),
    ("wrong sized?|size is wrong", Unclear.SIZE, None),
    (
        """wrong (?:colour|model|version|style|one|ones)|colour is wrong|not as (?:described|pictured|advertised)
        |missing (?:a |some )?(?:parts?|pieces?)|(?:is|are) missing""",
        Unclear.MIX_UP,
        None,
    ),
    (
        """not (?:really |quite |even )?fit(?:ting)?|(?:too|to|bit|little|runs?|way|very) (?:big|small|large|tight|loose
        |long|short|narrow|wide|snug|baggy|tall|tiny)|(?:bad|poor|wrong) fit|not (?:my|the right) size|no fit|sizing
        |(?:bigger|smaller|larger) (?:size|than)|size (?:issue|problem)|fits? (?:badly|poorly|is off)""",
        Reason.DIDNT_FIT,
        None,
    ),
    (
        """chang(?:ed?|ing) (?:of )?(?:my |our |her |his |me )?(?:minds?|heart)|mind changed?|second thoughts
        |(?:not|no longer|never) (?:really |actually |even )?(?:want|need|like|love|fancy|suit|match|require)(?:ed|s)?
        (?! (?:to|a refund|refund|my money|any refund|the refund|a return))|unwanted|hates?|hated|dislikes?|regret
        |not (?:for me|my (?:style|thing|taste|colour|cup of tea)|a fan|keen|happy with|impressed|satisfied|to my \\S+)
        |not (?:quite |really )?(?:what|as) (?:i |we )?(?:expected|wanted|hoped|thought|imagined|had in mind|was \\S+)
        |(?:found|saw|got|bought) (?:it |one |them |a |an |something )?(?:cheaper|better|another|elsewhere)(?: one| price)?
        |cheaper elsewhere|already (?:have|has|had|own|owns|got)(?: one| some| it| them)?|too (?:many|expensive|pricey)
        |can not afford|decided against|no (?:use|need|room|space) for|impulse(?: buy)?|duplicate|ugly|overordered
        |over ordered|surplus|(?:not|never) (?:sell|selling)|went off (?:it|them)|buyers remorse""",
        Reason.CHANGED_MIND,
        None,
    ),
    (
        f"""(?:another|other|different|personal|no|no particular|no real) reasons?|rather not say|just because
        |(?:{_ARRIVED}|was|is|too) (?:too |very |so )?late|took (?:too long|ages|forever)|late delivery|delayed
        |not (?:arrive|come) (?:in|on) time|(?:poor|bad|low|cheap) quality|uncomfortable|not comfortable|itchy
        |too (?:heavy|loud|noisy|bright|dark|bulky|firm|soft|hard|thin|thick|strong|sweet)|(?:was|were) a (?:gift|present)""",
        Reason.OTHER,
        None,
    ),
    (_HARM, Unclear.DAMAGE, Unclear.SOUND),
    (
        f"""unopened|(?:factory )?sealed|shrink ?wrapped|still (?:wrapped|closed|shut)|(?:still )?in {_WRAP}|bnib|nib""",
        Condition.UNOPENED,
        Condition.OPENED,
    ),
    (
        f"""opened(?: {_BOX})?|open(?: {_BOX})?|unsealed|unboxed|unwrapped|unpacked|out of {_BOX}
        |(?:took|taken|take)(?={_GAP % 3} out(?: |$))|(?:tried|try)(?={_GAP % 3} on(?: |$))""",
        Condition.OPENED,
        Condition.UNOPENED,
    ),
    (
        "used|worn|wore|washed|been (?:using|wearing)|(?<=not )(?:use|wear)|burned|burnt|drank|ate",
        Condition.USED,
        Unclear.UNUSED,
    ),
    (
        f"""(?:still )?in {_BOX}|still (?:boxed|packed|packaged)|untouched|(?:never|not) (?:even |been )?touched
        |(?:with )?tags (?:are )?(?:still )?(?:on|attached)|with (?:the )?tags""",
        Unclear.BOXED,
        None,
    ),
    (
        "unused|unworn|(?:brand|like|as|still|is|are) new|(?:perfect|mint|new|good|original) condition",
        Unclear.UNUSED,
        None,
    ),
    (
        f"{_BOX} (?=is|was)\\S+|(?:as )?a (?:gift|present)|for (?:christmas|xmas|a birthday)|at home|at all",
        None,
        None,
    ),
]
_COMPILED = [(pattern(source), stated, denied) for source, stated, denied in _PHRASES[:-1]]
_IDLE = pattern(_PHRASES[-1][0])
_DENIAL = re.compile(
    r"\b(?:not|never|neither|nor|none|without|nothing)(?: (?:been|even|yet|ever|really|actually|at all|be|being|is|are|was|"
    r"were|have|has|had|got|it|one|of them|of it|of these|arrived?|came|come|\S+ (?:it |them )?n?or))*$"
)
_ON_ARRIVAL = re.compile(rf"\b(?:{_ARRIVED}|opened (?:the|my) (?:box|parcel|package)){_GAP % 5}$")


def mark_claims(passage: Passage) -> None:
    for phrase, stated, denied in _COMPILED:
        for start, end in passage.find(phrase):
            before = passage.before(start)
            meaning = denied if _DENIAL.search(before) else stated
            if meaning is Unclear.DAMAGE and _ON_ARRIVAL.search(before) and "fine" not in before:
                meaning = Reason.DAMAGED_IN_TRANSIT
            passage.mark(start, end, meaning)
    for start, end in passage.find(_IDLE):
        passage.mark(start, end, None)


def one_reason(said: list[Why]) -> Why | None:
    """What several remarks about the same goods come to. Damage is never talked over by a change of mind."""
    if Reason.DAMAGED_BY_CUSTOMER in said:
        return (
            Unclear.DAMAGE
            if SHOP_FAULTS.intersection(said) - {Reason.DEFECTIVE}
            else Reason.DAMAGED_BY_CUSTOMER
        )
    ranking: list[Why] = [
        *(Reason.DAMAGED_UNKNOWN, Reason.DAMAGED_IN_TRANSIT, Reason.DEFECTIVE, Reason.WRONG_ITEM),
        *(Reason.NOT_RECEIVED, Unclear.DAMAGE, Reason.DIDNT_FIT, Unclear.MIX_UP, Reason.CHANGED_MIND),
        *(Reason.OTHER, Unclear.SIZE, Unclear.SOUND),
    ]
    return next((why for why in ranking if why in said), None)


def one_condition(said: list[State]) -> State | None:
    if Condition.UNOPENED in said and (Condition.OPENED in said or Condition.USED in said):
        return Unclear.CONTRADICTION
    if Condition.USED in said and Unclear.UNUSED in said:
        return Unclear.CONTRADICTION
    ranking: list[State] = [
        Condition.USED,
        Condition.OPENED,
        Condition.UNOPENED,
        Unclear.BOXED,
        Unclear.UNUSED,
    ]
    return next((state for state in ranking if state in said), None)
