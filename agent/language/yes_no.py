"""Recognises a bare yes or no. A yes moves money, so every word of it must be accounted for."""

import re
import unicodedata

_COURTESY = r"""
    please|pls|plz|plse|pleas|plese|pleae|thanks?(?:\ (?:you|u))?(?:\ (?:so|very)\ much|\ a\ lot)?
    |many\ thanks
    |thankyou|thx|thnx|thanx|thnks|tnx|ty|ta|cheers|mate|sir|madam|then|now|oh|ah|well|just|and|lol|kindly
    |whatever
"""
_IT = r"(?:it|that|this|(?:the|my|that|this)\ (?:refund|return|quote|cancellation))"
_YES = rf"""
    y|ye|yes|yess|yse|eys|yea|yeah|yeh|yah|ya|yep|yepp|yup|yas|aye|ok|okk|okay|okey|oki|k|kk|sure(?:\ thing|\ why\ not)?
    |alright|all\ right|absolutely|definitely|certainly|of\ course|correct|deal|agreed?|affirmative
    |(?:i\ )?(?:confirm|confirmed|confim|comfirm|confrim|cofirm|conferm|accept|accepted|agree
    |approve)(?:\ {_IT}|\ refund)?
    |go\ (?:ahead|ahed|on|for\ it)(?:\ with\ {_IT})?|goahead|(?:proceed|procede|continue)(?:\ with\ {_IT})?
    |(?:lets\ )?do\ (?:it|that)|please\ do|lets\ go|(?:process|issue|submit)\ {_IT}|refund\ (?:it|me)
    |i\ want\ the\ refund
    |(?:(?:that|it|this|all)\ )?(?:sounds|looks|seems)\ (?:good|fine|great|right|ok|fair|correct)(?:\ to\ me)?
    |(?:thats|that\ is|its|it\ is|all)\ (?:fine|good|ok|okay|right|correct|great|perfect
    |grand|fair)(?:\ (?:by|with)\ me)?
    |(?:that\ )?works(?:\ for\ me)?|fine(?:\ (?:by|with)\ me)?|thatll\ do|ill\ take\ (?:it|that)
    |im\ (?:happy|fine|ok)\ with\ (?:that|it)
"""
# These go well with a yes, but alone they may only acknowledge what was said.
_WARMTH = r"""great|perfect|good|cool|lovely|brilliant|awesome|excellent|nice|i\ do|i\ would|im\ sure
    |you\ can|no\ problem|(?:that\ would|thatd)\ be\ (?:great|good)|thats\ all"""
_NO = rf"""
    n|no|noo|nope|nah|naw|nay|no\ way|not\ (?:now|really|today|interested|any\ ?more)|no\ need|decline|stop
    |cancel(?:\ (?:that|(?:the|my|that|this)\ (?:refund|return|quote|request)))?
    |never\ ?mind|nvm|nm|forget\ (?:about\ )?{_IT}|leave\ it|scrap\ that
    |(?:dont|do\ not)(?:\ (?:bother|do\ (?:it|that)|go\ ahead|proceed|confirm))?
    |(?:i\ think\ )?(?:(?:ill|i\ will|id\ rather|i\ want\ to|im\ going\ to|im\ gonna
    |ive\ decided\ to)\ )?(?:just\ )?keep\ (?:it|them|everything)
    |im\ keeping\ (?:it|them)|id\ rather\ not|ill\ pass
"""
_SOFTENERS = r"""actually|hm+|um+|ok|okay|sorry|after\ all|anyway|instead|for\ now|wait
    |on\ second\ thoughts?|in\ that\ case|im\ (?:good|fine|ok)|(?:its|thats)\ (?:ok|fine|all)"""


def _made_of(core: str, padding: str) -> tuple[re.Pattern[str], re.Pattern[str]]:
    return re.compile(rf"(?:{core})\ ", re.VERBOSE), re.compile(rf"(?:{padding})\ ", re.VERBOSE)


_YES_PHRASES = _made_of(_YES, f"{_COURTESY}|{_WARMTH}")
_NO_PHRASES = _made_of(_NO, f"{_COURTESY}|{_SOFTENERS}")


def is_plain_yes(text: str) -> bool:
    text = re.sub("[🙏🙂😊😀😃☺]", " ", re.sub("[👍👌✅]", " yes ", text))
    if any(unicodedata.category(character) == "So" for character in text):
        return False  # Any other picture may mean the opposite.
    return _says_only(text, *_YES_PHRASES)


def is_plain_no(text: str) -> bool:
    return _says_only(text.replace("👎", " no "), *_NO_PHRASES)


def _says_only(text: str, core: re.Pattern[str], padding: re.Pattern[str]) -> bool:
    """Whether the text is a run of known phrases, at least one of them from `core`."""
    text = unicodedata.normalize("NFKC", text).casefold()
    if len(text) > 120 or re.search("[?¿👎❌🚫🤔]", text):
        return False
    text = re.sub(r"([a-z])\1{2,}", r"\1", re.sub("['’`]", "", text))
    words = re.findall(r"\w+", text)
    # reached[n] is whether the first n words hold a core phrase, if they can be read at all.
    reached = {0: False}
    for end in range(1, len(words) + 1):
        for start, has_core in list(reached.items()):
            phrase = " ".join(words[start:end]) + " "
            if core.fullmatch(phrase):
                reached[end] = True
            elif padding.fullmatch(phrase):
                reached[end] = reached.get(end, False) or has_core
    return reached.get(len(words), False)
