"""How people word a reason or a condition, after `words.plain_words`."""

from dataclasses import dataclass
from enum import Enum, auto

from crm.policy.terms import Condition, Reason


class Unclear(Enum):
    """Said, but not enough to claim anything by."""

    DAMAGE = auto()  # Who broke it, and when?
    MIX_UP = auto()  # Sent wrong, or ordered wrong?
    SIZE = auto()
    SOUND = auto()  # Nothing is wrong with it.
    UNUSED = auto()  # Opened or not?
    BOXED = auto()
    CONDITION = auto()  # Hedged, or contradicted.


@dataclass(frozen=True)
class Phrase:
    means: Reason | Condition | Unclear | None
    source: str
    denied: Reason | Condition | Unclear | None = None  # What it means after "not".


def gap(words: int) -> str:
    return rf"(?: (?!but|then|now|later|not|after)[^\s.?!]+){{0,{words}}}"


ARRIVED = "(?:arrived|arrive|came|turned up|showed up|delivered|received|got here)"
_ITS = "(?:(?:the|its|it is|their|there|a) )?(?:original )?"
_BOX = f"{_ITS}(?:box|boxes|packaging|packets?|package|packs?|bags?|cartons?|wrappers?)"
_WRAP = f"{_ITS}(?:shrink ?wrap|plastic|cellophane|wrappers?|wrapping|wrap|film|foil|poly ?bag)"
_SEAL = "(?:seals?|tags?|tape|wrapping|wrappers?|wrap|plastic|film|cellophane|shrink ?wrap)"
HARM = """
    (?:broken|broke|damaged?|cracked|cracks?|smashed|shattered|chipped|dented|dents?|scratched
    |scratch(?:es)?(?! the| that)
    |torn|ripped|stained|stains?|crushed|bent|snapped|bust(?:ed)?(?! size)|knackered
    |leaking|leaked|scuffed|ruined|destroyed|squashed
    |in (?:(?:about |like )?(?:\\d+|two|three|a million) )?(?:pieces|bits)
    |(?:a|with) (?:hole|tear|rip|chip)|(?<!\\d )holes|melted|mouldy|moldy|spoiled|rotten|wrecked)
""".strip()
_MISHAP = """
    (?:dropped|broke|cracked|smashed|damaged|scratched|ripped|tore|spilled|spilt|stained|knocked|chewed
    |sat on|stepped on|shrank|shrunk|(?:wrecked|ruined|destroyed|shredded)(?= it| them)
    |(?:threw|kicked)(?= (?:\\S+ ){1,3}(?:down|across|against|at) ))
""".strip()
_CULPRIT = "(?:i|we|(?:my|our|the) (?:kids?|son|daughter|child|toddler|baby|dog|puppy|cat|wife|husband))"

# The first phrase to match a word takes it.
PHRASES = (
    Phrase(
        None,
        rf"""used to|used (?:my|a|the wrong|the same|another) (?:\S+ )?(?:card|code|coupon|voucher|email
        |account)
        |(?:(?<=email i )|(?<=address i )|(?<=card i )|(?<=that is the one i )|(?<=that is what i ))used
        |used (?:paypal|klarna|(?:my|the|an) old)
        |(?<!box )(?<!it )(?<!them )open to|open a (?:return|ticket|case)
        |(?:wrong|different) (?:order number|number|email)
        |(?:opened|tore|took|ripped|removed) (?:off )?the (?:wrapping paper|gift ?wrap\S*|mailer|envelope
        |outer \S+)(?: off)?
        |opened (?:the|my) (?:parcel|(?:outer|shipping|delivery) \S+)|never mind|do not mind|am broke
        |on second thoughts?|(?:(?<=size )|(?<=size , )|(?<=colour )|(?<=colour , ))my (?:own )?fault
        |(?<=sorry )wrong (?:one|item|order)|(?<=oops )wrong (?:one|item|order)
        |wrong (?:one|item|thing|product|colour)(?= (?:[,.] )?(?:sorry )?(?:[,.] )?(?:i )?meant)
        |(?:said|typed|told you|gave you) the wrong \S+
        |(?:box|carton|packaging|parcel) (?:is
        |was) (?:a )?(?:bit |little |slightly )?{HARM}(?= (?:, )?but)""",
    ),
    Phrase(
        Reason.OTHER,
        r"""passed away|(?<=we )(?:broke|broken|split) up|dropped out
        |(?:group|plans?|deal|trip|band|club) fell apart
        |(?:broke|broken|tore|torn|damaged|cracked) (?:my|his|her|a) (?:leg|arm|wrist|ankle|knee|foot|hip|rib|toe)s?
        |broke (?:me )?out|(?:^|(?<=so )|(?<=too )|(?<=are ))broke(?= this| right| at| lol| now)
        |(?:old|previous) \S+ (?:has |had |was )?(?:broken?|died|stopped working|not working)""",
    ),
    Phrase(
        Condition.OPENED,
        f"""(?:broke|broken|break|cracked|popped|cut|removed|took off|taken off|tore|ripped|peeled) (?:the )?{_SEAL}
        |{_SEAL} (?:is |are |was |has been |have been )?(?:broken|off|removed
        |gone|cut)|(?:lid|{_SEAL}) came off for a (?:look|peek)
        |(?:tore|ripped|cut|torn) (?:it |them |the \\S+ )?open|no longer sealed
        |(?:was|were) sealed(?= (?:, )?(?:but|until))
        |sealed (?:[?] (?:, )?no|no$)|re ?(?:sealed|packed|packaged|boxed|wrapped|taped)
        |(?:sealed|taped|wrapped|boxed|packed|closed) (?:it |them )?(?:back up|up again|again)
        |back in(?:to)? (?:the|its|their|it is) (?:original )?(?:box|boxes|packaging|packet|bag)
        |(?:cracked|popped|sliced|slit|broke) (?:it |them |the \\S+ )?open
        |(?:took|taken|cut|pulled|peeled|ripped|tore) (?:the |its )?{_SEAL} off
        |(?:threw|thrown|binned|tossed|chucked|recycled|ripped|tore) (?:away |out )?the (?:box|packaging|packet)""",
        denied=Condition.UNOPENED,
    ),
    Phrase(Unclear.UNUSED, "(?:used|worn) (?:[?] (?:, )?)?no(?= [,.]|$)"),
    Phrase(
        Condition.UNOPENED,
        f"""(?:seals?|{_WRAP}) (?:is |are )?(?:all |still ){{0,2}}(?:intact|in place|unbroken|on(?! the| my
        | it is)|not broken)
        |opened (?:[?] (?:, )?(?:no|never|not yet)|no$)|{_BOX} (?:is |are )?still (?:intact|closed|shut|taped)""",
        denied=Condition.OPENED,
    ),
    Phrase(
        Unclear.SOUND,
        """nothing (?:is )?(?:wrong|broken)(?: with (?:it|them))?|undamaged
        |works (?:fine|well|ok|perfectly|great)
        |no (?:damage|holes|marks|stains|scratches|cracks|faults?|defects?|problems? with it|issues?)""",
    ),
    Phrase(
        Reason.DAMAGED_UNKNOWN,
        r"""(?:damaged|broken) (?:, )?(?:but )?(?:i am |i )?(?:not sure|do not know|no idea) how
        |damaged unknown
        |(?:not sure|do not know|no idea) (?:how|when) (?:it|that|they) (?:happened|broke|got \S+)""",
    ),
    Phrase(
        Reason.DAMAGED_BY_CUSTOMER,
        rf"""{_CULPRIT} (?:have |has |had )?(?:accidentally |kind of |just )?{_MISHAP}(?! off| by| the seal)
        |my (?:own )?fault|(?<!courier )(?<!driver )(?<!they )dropped (?:it|them)(?! off)
        |fell off (?:the|my) \S+|{HARM} afterwards|{HARM} by (?:me|customer|accident)""",
    ),
    Phrase(
        Reason.NOT_RECEIVED,
        rf"""(?:never|not|not yet|not even|not been) (?:arrived?|came|come|delivered|turn(?:ed)? up
        |show(?:ed|n)? up)
        (?! {HARM}| (?:in|on) time| with| until| out| on)
        |(?<!could )(?<!can )(?:never|not|not yet) (?:received?|got|get|gotten)
        (?= (?:it|them|my|the|this|anything|[,.])|$)(?! (?:it|them) (?!delivered)\S+ed(?: |$))
        (?! (?:the|my) (?:\S+ )?(?:number|email|receipt|box|right|refund|chance|colour|size)| \S+ (?:to|out))
        |lost in (?:the )?(?:post|mail|transit)|missing from (?:the|my) (?:box|parcel|package|order)
        |(?:was|were) not in the (?:parcel|package)|stolen|no sign of(?= (?:it|them|my|the)(?: |$))
        |(?:have had|received|got) nothing(?= [,.]|$| yet| at all)
        |nothing (?:has |had )?(?:ever |actually )?(?:arrived|came|come|turned up|showed up|was delivered)""",
    ),
    Phrase(
        Reason.DAMAGED_IN_TRANSIT,
        rf"""{HARM} (?:on|upon) (?:arrival|delivery)|(?:was|were) already {HARM}|{HARM} by the \S+
        |{HARM} (?:in|during) (?:the )?(?:transit|shipping|post|mail|delivery|box)
        |{HARM}(?={gap(2)} when (?:it|they|i|we) (?:{ARRIVED}|got|opened|unpacked|unboxed))
        |{HARM} (?:straight |right )?out of the box|{ARRIVED} (?:like (?:that|this)|that way)
        |(?:was|were) like (?:that|this)|(?:courier|driver|postman) {_MISHAP}""",
        denied=Unclear.SOUND,
    ),
    Phrase(
        Reason.OTHER,
        """(?:does|do|did) not (?:really )?work (?:for|out|in my|in our)|not working (?:out|for)
        |(?:does|do|did) not (?:really )?(?:work|go) with|not compatible|incompatible""",
    ),
    Phrase(
        Reason.DEFECTIVE,
        rf"""(?:not|never|no longer|stopped|stops|quit|barely) (?:even |really )?(?:works?|worked(?! out in)|working
        |charge
        |function(?:ing)?|charging|(?:turn|switch|power|come)(?:s|ing)? (?:on|up)|boot(?:ing)?|connect(?:ing)?
        |pair(?:ing)?|heat(?:ing)?|boil(?:ing)?|light(?:ing)? up|hold (?:a )?charge)
        |will not (?:start|open|close(?! on| round| around| over)|light|spin|play)
        |not get (?:it|them) to \S+|no (?:sound|power|picture)
        |keeps (?:on )?(?!(?:every|no|some|any)?thing|slip|slid|falling (?!apart))\S+ing
        |keep (?:cutting|dropping|disconnecting)
        |{HARM} (?:after|within) \S+ \S+|(?:fell|falling|came|coming) (?:apart|off|loose|undone)
        |(?:cuts?|shuts?|turns?|switch(?:es)?) (?:itself )?(?:off|out|down)(?= after| by| every| random| on its)
        |packed (?:up|in)(?= after| already| on)|conked out|(?:went|gone|go) wrong|burning smell
        |smells? of burning|kaput|bricked|gave up(?= after| the ghost)""",
    ),
    Phrase(
        Reason.DEFECTIVE,
        """faulty|defective|defects?|a fault|malfunction(?:s|ing|ed)?|dead|died(?= after| on| within| already)
        |(?:^|(?<=it )|(?<=they )|(?<=battery )|(?<=just ))died|doa
        |flicker(?:s|ing)?|dud
        |glitch(?:y|es|ing)|overheat(?:s|ing)|leaks?
        |(?:seams?|zip|sole|(?:has|have)(?: \\S+)?) split(?! up)|crackl(?:es|ing)|(?:is|gets|got) (?:stuck|jammed)""",
        denied=Unclear.SOUND,
    ),
    Phrase(
        Reason.CHANGED_MIND,
        """(?:ordered|bought|picked|chose|selected|clicked) (?:the |a )?wrong(?: (?:ones?|size|colour
        |item|thing))?
        |wrong (?:colour|model|version|style|ones?|kind|type|shade)
        (?= for|(?: \\S+){0,3} my (?:bad|error|mistake|choice))|my (?:bad|error|choice)
        |prefer(?:red|s)?(?! to| an?)(?: the other(?: ones?)?)?
        |by (?:mistake|accident)|in error|my mistake|accidentally (?:ordered|bought)
        |(?:ordered|bought) (?:it )?(?:twice|too many)""",
    ),
    Phrase(
        Reason.WRONG_ITEM,
        r"""(?:sent|shipped|received|(?<!i )got|delivered|gave|given|came in
        |arrived in) (?:me |us )?(?:the |a )?
        (?:completely |totally )?(?:wrong|different|incorrect)(?: (?:ones?|size|colour|items?|thing
        |product|model))?
        |(?:wrong|incorrect) (?:\S+ )?(?:was |were )?(?:sent|shipped|delivered|arrived|came|received)
        |(?:wrong|incorrect) (?:items?|products?|things?)|(?:sent|received) (?:me )?something else
        |not (?:what|the \S+) (?:i|we) (?:ordered|asked for|bought)|your (?:mistake|error)""",
        denied=Unclear.SOUND,
    ),
    Phrase(Unclear.SIZE, "wrong sized?|size is wrong"),
    Phrase(
        Unclear.MIX_UP,
        """wrong (?:colour|model|version|style|ones?)|colour is wrong|not as (?:described|pictured|advertised)
        |missing (?:a |some )?(?:parts?|pieces?)|(?:is|are) missing|(?<=got the )wrong|got something else""",
    ),
    Phrase(
        Reason.DIDNT_FIT,
        """not (?:really |quite |even )?fit(?:ting)?|(?:too|to|bit|little|runs?|way|very) (?:big|small
        |large|tight
        |loose|long|short|narrow|wide|snug|baggy|tall|tiny)|(?:bad|poor|wrong|no) fit
        |not (?:my|the right) size
        |not (?:close|do up|fasten|zip up)(?= on| round| around| over)
        |sizing|(?:bigger|smaller|larger) (?:size|than)|size (?:issue|problem)
        |fits? (?:badly|poorly|is off)|(?:is|are) (?:\\S+ )?(?:massive|huge|enormous|tiny|tight|baggy)
        |pinch(?:es)?|(?:be|need(?: a| it| them)?) (?:bigger|smaller|larger)""",
    ),
    Phrase(None, "fits?|fitted", denied=Reason.DIDNT_FIT),
    Phrase(
        Reason.CHANGED_MIND,
        r"""chang(?:ed?|ing) (?:of )?(?:my |our |her |his |me )?(?:minds?|heart)|mind changed?|second thoughts
        |(?:not|no longer|never) (?:really |actually |even )?(?:want|need|like|love|fancy|suit|match
        |required?)(?:ed|s)?
        (?! (?:to|i|we|(?:a |an |any |the )?(?:refund|return|replacement|exchange|voucher|store credit)
        |my money)(?:ed|ing|s)?(?: |$))
        |unwanted|unneeded|unnecessary|overstock(?:ed)?|skint|boring|doubled up|lost interest|(?:is
        |are) (?:plenty|enough)
        |hates?|hated|dislikes?|regret|can not afford|decided against|reconsidered
        |(?:stick(?:ing)?|stay(?:ing)?|go(?:ing)?|went|make do|making do) with
        (?: (?:my|our|the) (?:old|current|existing)(?: ones?)?| something else| (?:another|a different) (?:one|brand))
        |not (?:really |quite |very )?(?:for me|my (?:style|thing|taste|colour|vibe|cup of tea)|a fan
        |keen|into it
        |happy with|impressed|satisfied|to my \S+|feeling it|necessary|suitable)
        |not (?:quite |really )?(?:what|as) (?:i |we )?(?:expected|wanted|needed|hoped|thought|imagined
        |had in mind|was \S+)
        |(?:found|saw|got|bought) (?:it |one |them |a |an |something |the )?(?:cheaper|better|another
        |elsewhere|same)
        (?: one| price| deal)?|cheaper elsewhere|already (?:have|has|had|own|owns|got)(?: one| some| it
        | them)?
        (?! opened| used| been)|too (?:many|much(?! hassle| trouble| effort| bother)|expensive|pricey)
        |no (?:use|need|room|space)|impulse(?: buy)?
        |duplicate|ugly|over ?ordered|surplus|(?:not|never) (?:sell|selling)|(?:went|gone) off (?:it|them|the idea)
        |buyers remorse|(?:got|have|given) (?:one|two) (?:already|as a (?:gift|present))
        |need the (?:money|cash)""",
    ),
    Phrase(
        Reason.OTHER,
        f"""(?:another|other|different|personal|no|no particular|no real) reasons?|rather not say|just because
        |(?:{ARRIVED}|was|is|too) (?:too |very |so )?late|took (?:too long|ages|forever)|late delivery
        |not (?:arrive|come) (?:in|on) time|(?:poor|bad|low|cheap) quality|uncomfortable
        |not (?:very )?(?:comfortable|comfy)|scratchy
        |(?:too )?itchy|too (?:heavy|loud|noisy|bright|dark|bulky|firm|soft|hard|thin|thick|strong|sweet)
        |(?:was|were|is) a (?:gift|present)|moving (?:house|home|abroad|away)|none of your business
        |(?:looks?|feels?) (?:cheap|awful|bad|terrible|tacky)
        |(?:event|party|wedding|trip|holiday|vacation|plans?|project|job|class|course
        |gig) (?:was |were |got |is |has been )?
        (?:cancell?ed|called off|off|changed|fell through)|allergic""",
    ),
    Phrase(Unclear.DAMAGE, HARM, denied=Unclear.SOUND),
    Phrase(
        Condition.UNOPENED,
        f"""unopened|unopen|(?:factory )?sealed|shrink ?wrapped|vacuum packed|still (?:wrapped|closed|shut|taped)
        |(?:still )?in {_WRAP}|bnib|nib""",
        denied=Condition.OPENED,
    ),
    Phrase(
        Condition.OPENED,
        f"""(?:opened|open|opening)(?: {_BOX})?|unsealed|unbox(?:ed)?|unwrap(?:ped)?|unpack(?:ed)?
        |(?:took|taken|take|been|left|got|came|come
        |removed) (?:it |them )?(?:out of |out |outta |from )?(?=the|its|their|it is|box){_BOX}
        |(?:took|taken)(?={gap(3)} out(?: |$))|(?<!not )(?<!never )(?:tried|did try|slipped
        |popped)(?={gap(3)} on(?: |$))
        |(?:is|are|had (?:it|them)) out of {_BOX}|(?:look|looked|peek|peeked) (?:inside|in {_BOX})""",
        denied=Condition.UNOPENED,
    ),
    Phrase(
        Condition.USED,
        rf"""used|worn|wore|washed|been (?:using|wearing)|(?:using|wearing) (?:it|them)
        |(?<=not )(?:use|wear)|(?<=did )(?:use|wear)
        |(?:tested|tried|ran)(?={gap(2)} for (?:\S+ ){{1,3}}(?:days|weeks?|months?))""",
        denied=Unclear.UNUSED,
    ),
    Phrase(
        Unclear.BOXED,
        f"""(?:still )?in {_BOX}|still (?:boxed|packed|packaged)|untouched
        |(?:never|not) (?:even |been )?touched|(?:exactly|just) (?:as|how) (?:it|they) {ARRIVED}
        |(?:with )?tags (?:are )?(?:still )?(?:on|attached)|with (?:the )?tags""",
    ),
    Phrase(
        Unclear.UNUSED,
        "unused|unworn|(?:brand|like|as|still|is|are) new|(?:perfect|mint|new|good|original) condition",
    ),
)
# Everyday phrases whose words would otherwise be taken for items, or for "all of them".
LOOKALIKES = (
    Phrase(
        None,
        f"""out of {_BOX}|{_BOX}(?= (?:is|was|has|still|open|opened|sealed|unopened)(?: |$))
        |(?<=i )get back(?= [,.?!]|$)|as a (?:gift|present)|for (?:christmas|xmas|a birthday)|at home
        |(?:at|after|first of|that is|that will be|is that) all(?! of| \\d| the)
        |for (?:everything|all your \\S+)(?! in| on| but| except)
        (?<!refund for everything)(?<!back for everything)|all (?:my money|the money|the time|good|right
        |day|i)""",
    ),
)

_HOW_OFTEN = r"""(?:once|twice|daily|every (?:day|night|morning)|all (?:week|weekend)
    |(?:a|an|one|two|three|\d+|few|couple|several) (?:of )?(?:times?|nights?|days?|weeks?|weekend|month|hours?))"""
_NOT_USE = """(?!(?:open|unopen|seal|unseal|look|check|tried|try|arriv|deliver|receiv|order|stor|unbox|unwrap|unpack
    |unroll|unfold|sitting|sat|stay|lying|wait|chang|want|need|decid|realis|realiz|noth|anyth|everyth|someth|thing|packag
    |wrap|tap|clos|box|pack|touch|unus|return|refund|send|keep|inspect|peek|mov|sitt))"""
SIGNS_OF_USE = rf"""{_NOT_USE}(?:\S{{2,}}(?:ed|ing)|slept|ran|rode|took|made|drove|read|had it on)
    (?={gap(4)} {_HOW_OFTEN}(?! ago)(?: |$))
    |cooked|fried|boiled|seasoned|baked|brewed|slept|played|ate|eaten|drank|drunk|tasted|lit|burned
    |burnt|rode|ridden|hiked|sprayed
    |(?:cut|trimmed|hemmed|altered|painted|drilled|glued|installed)(?= (?:it|them)(?! open| out| free)(?: |$))
    |applied|(?:ran|run|running|walked|walking) in|(?<=i )(?:use|wear)|(?<=we )(?:use|wear)|in use
    |half (?:empty|gone|full)|through the wash|second hand
    |(?:{_NOT_USE}\S{{2,}}(?:ed|ing)|put up|made|cut|built|went|sat|ran)(?={gap(4)} (?:with|in
    |on) (?:it|them)(?: [,.]|$))"""

# These mean a condition only when one has been asked for.
CONDITION_ANSWERS = (
    Phrase(Condition.USED, SIGNS_OF_USE, denied=Unclear.UNUSED),
    Phrase(
        Condition.OPENED,
        f"""(?:out of|out|outta) {_BOX}|(?:had|took) a (?:quick |little )?(?:look|peek)|no (?:box|packaging)""",
        denied=Condition.UNOPENED,
    ),
    Phrase(
        Condition.OPENED,
        "(?:put|had) (?:it|them) on|(?:checked|inspected) (?:it|them|the contents)|unrolled|unfolded|unzipped",
        denied=Unclear.UNUSED,
    ),
    Phrase(
        Condition.UNOPENED,
        rf"""{_BOX} (?:is |are |has |have )?not (?:even |been )?(?:cut|slit)
        |intact|closed|shut|wrapped|taped|boxed|(?:as|how|way) (?:it|they|you) (?:{ARRIVED}|sent)|as {ARRIVED}
        |still (?:has|have|got) (?:{_WRAP}|{_ITS}seals?)|still in {_ITS}(?:sleeve|tube|envelope|mailer|blister)""",
        denied=Condition.OPENED,
    ),
)
