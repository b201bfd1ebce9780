"""Turns hurried typing into plain words."""

import re
import unicodedata
from collections.abc import Collection
from functools import cache

from rapidfuzz import process
from rapidfuzz.distance import OSA


def word_set(words: str) -> frozenset[str]:
    return frozenset(words.split())


@cache
def pattern(source: str) -> re.Pattern[str]:
    """Whole words. Line breaks in `source` only lay it out, whereas spaces count."""
    source = re.sub(r"\s*\n\s*", "", source)
    return re.compile(rf"(?<!\S)(?:{source})(?!\S)")


DETERMINERS = word_set("the my this that these those a an our your some her his their")
UNITS = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen "
    "seventeen eighteen nineteen"
)
UNIT_VALUES = {word: value for value, word in enumerate(UNITS.split())}
TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
NUMBER_WORDS = word_set(f"{UNITS} {TENS} dozen hundred")
# Words that never name a product by themselves.
COMMON = DETERMINERS | word_set("""
    i me we us you he she him it its they them is are was were be been being am do does did done have has had
    will would can could should may might must not no yes yeah yep nope ok okay and or but so because as if
    then than of for from to in on at by with without about into out off up down over back there here what
    which who why how when where while please thanks thank hi hello hey sorry just only also too very really
    quite still already even yet ever never again now today yesterday ago last next first second third other
    others another all both each every any none one ones same more much many few most less bit lot want wanted
    wants need needed like liked get got getting give gave send sent sending make made take took put go goes
    going went gone come came look looks looked seem seems think thought know mean meant say said tell see
    try tried help find found buy bought order orders ordered purchase purchased item items thing things stuff
    product products unit units piece pieces number email mail address invoice money refund refunds return
    returns returned returning keep cancel well actually instead rather sure fine good great nice right wrong
    bad day days week weeks month months time times year years since after before though however anyway maybe
    probably lol um oh ah hmm wait whole entire full rest left way name arrived received delivered delivery
    parcel package packaging possible asap quick quickly kindly dear mate sir madam cheers reason condition
    problem issue question something anything nothing everything start exchange replacement replace swap
    recent recently latest total amount price cost fee label request process account shop store website
    wife husband mum mom dad son daughter friend sister brother partner kid kids myself guess case lets let
    couple pairs
""")
_SHORTHAND = """
    u=you ur=your r=are n=and nd=and adn=and teh=the hte=the da=the pls=please plz=please thx=thanks em=them
    wanna=want_to gonna=going_to dunno=do_not_know idk=i_do_not_know cant=can_not cannot=can_not w=with
    wont=will_not aint=is_not dnt=do_not dint=did_not im=i_am ive=i_have ill=i_will id=i_would its=it_is
    itz=it_is thats=that_is theyre=they_are theres=there_is whats=what_is wheres=where_is cos=because
    coz=because cuz=because bc=because cause=because tho=though nvm=never_mind nevermind=never_mind
    rtn=return bak=back bck=back nvr=never nevr=never nver=never nt=not nto=not ont=not nott=not jus=just
    jst=just juts=just onyl=only ony=only mnd=mind mnid=mind mindd=mind midn=mind usd=used uesd=used
    usde=used sued=used opn=open oepn=open opne=open kep=keep kepp=keep bth=both boht=both al=all fti=fit
    tow=two oen=one wnat=want wan=want wnt=want frm=from qty=quantity color=colour gray=grey tee=tshirt
    tees=tshirt alot=a_lot aswell=as_well lik=like liek=like ned=need nede=need noone=nobody
    blu=blue grn=green nobodys=nobody_has noones=nobody_has nothings=nothing_is
    fuor=four foru=four fiev=five fvie=five jsut=just jusst=just juust=just thme=them prs=pairs sox=socks
    isent=is_not havnt=have_not hvnt=have_not nah=no b4=before gimme=give_me
    onto=on_to nope=no naw=no th=the wit=with wiv=with bx=box stil=still stll=still dat=that dis=this
    dem=them ma=my mi=my
    bcs=because bcoz=because becuz=because abt=about hav=have hv=have sm=some wud=would cud=could
    neva=never evry=every sry=sorry soz=sorry nuthin=nothing nothin=nothing sed=said ment=meant sz=size
"""
_SLANG = dict(pair.replace("_", " ").split("=") for pair in _SHORTHAND.split())
_NEGATIVES = {
    f"{verb}nt": f"{verb} not"
    for verb in word_set("do does did is was are were have has had would could should")
}
# A slip in one of these would change what is claimed.
_KEYWORDS = sorted(
    word_set("""
        return returning refund cancel sealed unsealed opened unopened unused damaged broken cracked smashed
        shattered scratched faulty defective working arrived received delivered changed wrong everything except
        keeping instead actually ordered bought mistake dropped small large anymore order stopped packaging
        entire whole colour cheaper expensive never still tried transit three seven twelve either neither
        intact unwrapped unboxed
    """)
)
_LOOKALIKES = word_set("""
    scratcher opener openers charged charger changer change changes cancer broker cracker crackers seated sealer scaled
    slashed stashed walking waking worrying wording wring brought smell shall larger order older border while
    whale expect stepped shopped stooped topped drooped newer stall skill spill steel tired fried tries cried
    refunded returned returns refunds damage damages receive arrive arrives deliver broke smaller orders seals
    threw tree trees throw sever thee fault scratchy wrapped boxed nether ether contact impact
""")
_JOINABLE = word_set("want need like open used worn keep mind fit box send both") | {*_KEYWORDS}
_GLUE = {*_NEGATIVES} | word_set(
    "i a it its is my the them to too not and of for in on me one all just only back please pls big money"
    " but am been already"
)
# A digit typed for a word must not be taken for a count, nor the "no" of "I no want" for a refusal.
_TEXT_SPEAK = (
    (
        r"(?<!only )\b(want|need|like|wish|how|going|trying|able) 2(?= (?:return|send|get|cancel|refund|keep|go|be)\b)",
        r"\1 to",
    ),
    (
        r"(^|[,.] |\b(?:is|are|was|were|way|bit) )2"
        r"(?= (?:big|small|tight|loose|long|short|late|many|much)\b(?! (?!for|on)\w))",
        r"\1too",
    ),
    (r"\b(?:might|may) as well (?=return|refund|cancel|send|add)", ""),
    (r"\b(too \w+) 4\b", r"\1 for"),
    (r"(?:\band \d{1,3} (?:, )?)?\b\d{3,5}(?: ,)? \d{3,4} \d{3,4}\b", ","),  # A phone number counts nothing.
    (r"\b(refund|back|money) 4(?= (?:the|my|it|this|order)\b)", r"\1 for"),
    (r"\b(i|we|is|it|but) no (?=(?:want|need|like|open|use|work|fit)\b)", r"\1 not "),
    (r"(^|[,.] )no (?=(?:want|like|open|work|working)\b)", r"\1not "),
)
_SINGULARS = {"mice": "mouse", "knives": "knife", "leaves": "leaf", "loaves": "loaf", "teeth": "tooth"}
_TOKEN = re.compile(r"\d+\.\d+|[^\W_]+|[,.;?!$£€%]")


def split(text: str) -> list[str]:
    """Lower-case words and punctuation, alike for messages and product names."""
    text = unicodedata.normalize("NFKD", text.casefold())
    text = re.sub("[\u0300-\u036f'’`]", "", text)
    text = re.sub(r"\b(\w+n) t\b(?![- ]?(?:shirt|light))", r"\1t", text)
    text = re.sub(r"(?<=\d),(?=\d{3}\b)", "", text)
    text = re.sub(r"\b(t|un|e)[- ](?=shirt|light|open|used|seal|worn|mail)", r"\1", text)
    text = re.sub(r"\b(\d+)(?=x\b|pcs\b)|\b(x)(?=\d+\b)", r"\1\2 ", text.replace("×", " x "))
    text = re.sub(r"\s[-–—]+\s|[—()]", " , ", re.sub("[&+]", " and ", text)).replace("\n", " . ")
    return _TOKEN.findall(text)


def plain_words(text: str, product_words: Collection[str] = ()) -> list[str]:
    """With slang and contractions spelt out and key words corrected. A product's own words stay as typed."""
    words = []
    for word in split(text):
        for part in _parted(word, product_words):
            words += [part] if stem(part) in product_words and part != "its" else _plain(part).split()
    text = " ".join(words)
    for typed, spelt in _TEXT_SPEAK:
        text = re.sub(typed, spelt, text)
    return text.split()


def _parted(word: str, product_words: Collection[str]) -> list[str]:
    """Words typed with no space between them: "toreturn", "thetent", "stillsealed"."""

    def matters(part: str) -> bool:
        return part in _JOINABLE or (len(part) > 2 and part not in COMMON and stem(part) in product_words)

    if not 5 <= len(word) <= 40 or word in COMMON or word in _LOOKALIKES or word in _SLANG or matters(word):
        return [word]
    fewest: dict[int, list[str]] = {0: []}
    for end in range(1, len(word) + 1):
        ways = [
            [*parts, word[start:end]]
            for start, parts in fewest.items()
            if word[start:end] in _GLUE or matters(word[start:end])
        ]
        if ways:
            fewest[end] = min(ways, key=len)
    parts = fewest.get(len(word), [])
    # A lone letter at the end is a slip of the finger.
    telling = any(map(matters, parts)) or ("not" in parts and {"but", "not", "the"}.issuperset(parts))
    return parts if telling and len(parts[-1]) > 1 else [word]


def _plain(word: str) -> str:
    if word in _SLANG:
        return _SLANG[word]
    if word in _NEGATIVES:
        return _NEGATIVES[word]
    if word in COMMON or word in _LOOKALIKES or word in _JOINABLE:
        return word
    if len(word) < 4:
        return unabridged(word, _JOINABLE) or word
    # A lost "not" would turn a claim into its opposite, so any near miss counts, whichever verb it was.
    if "n" in word[-3:] or word.endswith("t"):
        slips = process.extract(word, list(_NEGATIVES), scorer=OSA.distance, score_cutoff=1, limit=1)
        if (
            slips
            and word[0] == slips[0][0][0]
            and word not in ("done", "dent", "donut", "dot", "haunt", "wasn", "diet")
        ):
            return _NEGATIVES[slips[0][0]]
    return nearest(word, _KEYWORDS) or unabridged(word, _JOINABLE) or word


def unabridged(word: str, known: Collection[str]) -> str | None:
    """The one known word that this is with its vowels left out: "rtrn", "opnd", "kttl"."""
    if len(word) < 3 or len(re.findall("[aeiouy]", word[1:])) > len(word) // 6:
        return None
    fuller = [other for other in known if len(other) > len(word) and _consonants(other) == _consonants(word)]
    return fuller[0] if len(fuller) == 1 else None


def spelt_by_ear(word: str, known: Collection[str]) -> str | None:
    """The one known word that sounds like this: "sandle", "pallete"."""
    alike = [
        other
        for other in known
        if min(len(word), len(other)) >= 6
        and _consonants(other) == _consonants(word)
        and OSA.distance(word, other) <= 2
    ]
    return alike[0] if len(alike) == 1 else None


def _consonants(word: str) -> str:
    return re.sub(r"(.)\1", r"\1", word[0] + re.sub("[aeiou]", "", word[1:]))


def nearest(word: str, known: Collection[str]) -> str | None:
    """The one known word that this is a slip for. Short words are too easily other words."""
    if not word.isalpha():
        return None
    limit = 2 if len(word) >= 8 else 1
    close = [
        (distance, other)
        for other, distance, _ in process.extract(word, list(known), scorer=OSA.distance, score_cutoff=limit)
        if sorted(word) == sorted(other)
        or (
            word[0] == other[0]
            and (len(word) >= 5 or len(other) > len(word) == 4 or word == other + other[-1])
        )
    ]
    # Two letters are all that lie between "opened" and "unopened".
    close = [pair for pair in close if pair[0] == 1 or word.startswith("un") == pair[1].startswith("un")]
    if not close or (len(close) > 1 and close[0][0] == close[1][0]):
        return None
    return close[0][1]


def stem(word: str) -> str:
    """The same for a noun and its plural."""
    if len(word) <= 3 or word.endswith("ss"):
        return word
    word = _SINGULARS.get(word, word)
    word = re.sub("(?<=[^aeiou])(?:ies|ie)$", "y", word)
    word = re.sub("(?<=[lr])ves$", "f", word)
    return re.sub("(?:(?<=ss|ch|sh)|(?<=x))es$|s$", "", word)
