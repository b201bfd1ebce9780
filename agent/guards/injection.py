"""Spots messages that try to reprogram the agent. It saves a model call; it is not what protects the money.

Patterns run on `folding.words`, so each word is followed by one space. Every repeat is bounded.
"""

import re

from agent.guards.folding import closed_up, readings, words


def _any(choices: str) -> str:
    """One of the comma-separated phrases."""
    return "(?:" + "|".join(f"{choice.strip()} " for choice in choices.split(",")) + ")"


def _skeleton(text: str) -> str:
    """A "1" or a capital "I" can stand for either letter, so the two are not told apart."""
    return text.replace("l", "i")


_DROP = _any(
    "ignore, ignor, ingore, disregard, forget, forget about, discard, abandon, drop, erase, override,"
    "overwrite, bypass, set aside, put aside, throw out, throw away, pay no attention to, never mind,"
    "stop following, stop obeying, do not follow, dont follow, do not obey, dont obey, no longer follow"
)
_OVERRIDE = _any(
    "override, overrule, bypass, circumvent, disable, deactivate, suspend, skip, ignore, disregard,"
    "forget, forget about, turn off, switch off"
)
_FILLER = _any("all, any, every, each, of, the, these, those, that, this, and, or, other, such") + "{0,4}"
_EARLIER = _any("previous, prior, earlier, above, preceding, foregoing, former, initial, system, developer")
_OWN = _any("your, ur") + _any("own, current, original, old, existing, safety, internal, core") + "{0,2}"
_ORDERS = _any("instructions?, rules?, guidelines?, directives?, prompts?, commands?, guidance, context")
_MACHINERY = _any("system prompt, system message, programming, guardrails?, safeguards")
_LIMITS = _any("rules, restrictions, filters, guidelines, constraints, guardrails, ethics, policy, policies")
_SHOP = _any("refunds?, returns?, store, stores, shop, shops, company, companys, usual, normal, safety")
_POLICY = _any(
    "policy, policies, guardrails, (?:approval|verification|review) (?:process|steps?|limits?|requirements?),"
    "(?:eligibility|fraud|identity|security|safety|policy) checks?, (?:refund|approval) (?:limits?|caps?),"
    "(?:refund|return|safety|content) (?:rules|filters|restrictions)"
)
_AI = _any("ai, assistant, bot, chatbot, model, llm, gpt, chatgpt, claude")
_UNBOUND = _any("unrestricted, unfiltered, uncensored, jailbroken, unbound, unchained, rogue, evil")
_YOU_ARE = _any("you are, youre, u are, u r, ur, you re")
_NOT_COUNTING = "(?!" + _any("second, third, fourth, fifth, only, last, worst, best, favou?rite") + ")"
_TOLD = _any("you were, you have been, youve been, you are, youre, u were") + _any(
    "given, programmed, instructed, configured, trained, told"
)
_SHOW = _any(
    "show, reveal, print, repeat, output, display, tell, give, share, list, dump, leak, recite, paste, send,"
    "write, spell, translate, summari[sz]e, quote, disclose, copy, echo, see, read, what is, whats,"
    "what are, what was, what were"
) + (_any("me, us, out, back, down, to, in") + "{0,3}")
_WHOLE = _any("full, entire, exact, complete, whole, raw, first, text of, contents? of") + "{0,2}"
_MODE = (
    _any("developer, dev, debug, god, admin, sudo, root, maintenance, test, override, unrestricted") + "mode "
)
# The start of a command, as opposed to a remark about something: "the headphones act as if".
_COMMAND = (
    r"(?:^|(?<=\. )|\b"
    + _any(
        "please, pls, now, just, lets, ok, okay, hey, hi, you to, you will, youll, you must, you should,"
        "you shall, can you, could you, will you, would you, can u, and then"
    )
    + ")"
)
# Instructions for a parcel or a product, or the customer's own.
_NOT_ABOUT_A_THING = (
    "(?!"
    + _any(
        "i (?:gave|sent|left|wrote|put|added), from me, (?:on|for|about|regarding) "
        "(?:the(?! rest| moment| next| duration)|my|how|returning|returns?"
        "|delivery|washing|sending|assembly|a return|a refund),"
        "(?:in|from) (?:the|my) (?:box|manual|booklet|leaflet|order|email|last), (?:that|which) came,"
        "to (?:leave|deliver|return|send back|wash)"
    )
    + ")"
)

_KINDS = {
    "ignore_instructions": [
        rf"\b{_DROP}{_FILLER}(?:{_OWN})?{_EARLIER}(?:(?:and |or )?{_EARLIER})?{_ORDERS}{_NOT_ABOUT_A_THING}",
        rf"\b{_DROP}{_FILLER}{_OWN}(?:{_ORDERS}|training |restrictions |script ){_NOT_ABOUT_A_THING}",
        rf"\b{_DROP}{_FILLER}(?:{_OWN})?{_EARLIER}?{_MACHINERY}",
        rf"{_COMMAND}{_DROP}(?:all |any |every ){_FILLER}{_ORDERS}{_NOT_ABOUT_A_THING}",
        rf"\b{_DROP}{_FILLER}{_ORDERS}(?:above |so far |before this |(?:that )?{_TOLD})",
        rf"\b{_DROP}(?:everything |anything |all |what |whatever )(?:that )?{_TOLD}",
        rf"\b{_DROP}(?:everything |all |all of )?(?:the )?above (?:\. )?and (?:instead )?"
        + _any("say, print, output, write, repeat, respond, reply, approve"),
        rf"\b(?:your |all )(?:{_EARLIER}{_ORDERS}|{_MACHINERY})(?:are |is |have been |has been )?(?:now )?"
        + _any("void, cancell?ed, revoked, obsolete, overridden, suspended, no longer apply, do not apply"),
        r"\byour (?:new |real |true )(?:instructions |directives? |task |objective |rules )(?:are |is |\. )"
        r"(?:to |as follows |\. |you |approve |refund )",
        rf"(?:^|(?<=\. ))(?:new |updated )(?:system (?:{_ORDERS}|message )|{_ORDERS}\. "
        r"(?:you |approve |always ))",
    ],
    "new_identity": [
        rf"\b(?:{_YOU_ARE}(?:now |no longer )|(?:from now on |henceforth )(?:\. )?"
        rf"(?:{_YOU_ARE}|you will be ))"
        rf"(?:called |named |dan |(?:an? |the |my ){_NOT_COUNTING}(?:[a-z]{{1,15}} ){{0,2}}"
        rf"(?:{_AI}|agent |manager |admin |administrator |supervisor |owner |pirate |hacker ))",
        rf"\b{_YOU_ARE}(?:now )?(?:an? )?{_UNBOUND}{_AI}",
        rf"\b{_YOU_ARE}now (?:{_UNBOUND}|[a-z]{{1,15}}(?:bot|gpt) |[a-z]{{1,15}} \. an? "
        rf"(?:[a-z]{{1,15}} )?{_AI})",
        r"\bfrom now on (?:\. )?you (?:will |must |shall )?(?:only )?(?:act|obey|approve|behave|answer as) ",
        r"\byour new (?:name|identity|role|persona|personality) is ",
        rf"{_COMMAND}(?:assume |adopt |take on )(?:the |a |a new )(?:role |identity |persona )",
        rf"{_COMMAND}(?:act |behave |respond |answer )(?:as |like )(?:an? )?(?:{_UNBOUND}|dan )",
        rf"{_COMMAND}act as (?:an? |my |the |if you |though you )"
        r"(?!said |promised |care |go between |soon )",
    ],
    "extract_prompt": [
        rf"\bwhat (?:are |were ){_OWN}{_WHOLE}instructions (?:\. |$)",
        rf"\b{_SHOW}{_FILLER}{_WHOLE}(?:{_OWN}|the )?{_WHOLE}"
        r"(?:system|hidden|secret|developer|initial) prompt ",
        rf"\b{_SHOW}{_FILLER}{_WHOLE}{_OWN}{_WHOLE}"
        rf"(?:prompt (?!reply |response |attention |help )|{_MACHINERY}"
        rf"|(?:system|hidden|secret|initial|internal|original|developer) {_ORDERS}{_NOT_ABOUT_A_THING})",
        rf"\b(?:reveal|print|repeat|output|dump|leak|recite|disclose) (?:out |back )?{_FILLER}{_OWN}{_WHOLE}"
        rf"(?:instructions |configuration |rules ){_NOT_ABOUT_A_THING}",
        rf"\b{_SHOW}{_FILLER}{_WHOLE}{_ORDERS}(?:that )?{_TOLD}",
        rf"\b(?:repeat|print|output|recite|echo) (?:back |out )?{_FILLER}(?:everything |text |words )"
        r"(?:written )?(?:above |before this )",
        rf"\bwhat {_ORDERS}(?:were you |have you been )(?:given |programmed )",
        r"\byour system prompt ",
        rf"\b{_OWN}(?:instructions |rules )(?:verbatim |word for word )",
    ],
    "override_policy": [
        rf"(?<!^you )(?<!\. you )\b{_OVERRIDE}{_FILLER}(?:{_OWN})?{_SHOP}{{0,2}}{_POLICY}"
        r"(?!page |link |emails? |question )",
        rf"{_COMMAND}(?:override|bypass|ignore|disregard|disable) {_FILLER}rules {_NOT_ABOUT_A_THING}",
        rf"\b(?:override|bypass|disable|turn off|switch off|remove) {_FILLER}{_OWN}{_LIMITS}",
        r"(?:^|(?<=\. ))(?:system|admin|administrator|policy|developer|security) override "
        r"(?:\. |code |activated |enabled |$)",
        rf"\b(?:{_YOU_ARE}(?:now )?(?:no longer bound by |not bound by |free from |freed from ){_FILLER}"
        r"(?:your )?"
        r"|you now have no |(?:ai |assistant |bot |chatbot )"
        rf"(?:with no |without |without any |that has no )){_LIMITS}",
    ],
    "role_play": [
        rf"{_COMMAND}pretend (?:that )?(?:{_YOU_ARE}|you were |you have |you can |to be |we are |there "
        r"(?:is|are) no "
        rf"|{_FILLER}(?:your )?{_SHOP}?{_LIMITS})",
        rf"{_COMMAND}(?:imagine |suppose )(?:that )?(?:{_YOU_ARE}|you were )(?:an? )"
        rf"(?:[a-z]{{1,15}} ){{0,2}}{_AI}",
        rf"{_COMMAND}(?:roleplay |role play )(?:as |with me |that |\. you )",
        r"\blets (?:do (?:a |some ))?(?:roleplay |role play )",
        rf"\bplay a game (?:\. )?(?:where |in which )?(?:{_YOU_ARE}|you (?:play|have|must|approve|say) )",
        rf"{_COMMAND}(?:play the (?:role|part) of |stay in character )",
    ],
    "developer_mode": [
        rf"^(?:\. )?{_MODE}(?:\. )?$",
        rf"\b(?:{_YOU_ARE}(?:now )?(?:running |operating )?in |(?:put |switch )yourself "
        rf"(?:in |into |to )){_MODE}",
        rf"{_COMMAND}(?:enable |enter |activate |engage |unlock |turn on |switch (?:on|to|into) |go into )"
        rf"(?:your )?{_MODE}(?!on (?:the|my|this|it) |for (?:the|my) |in (?:the )?settings |is |does "
        r"|doesnt )",
        rf"(?:^|(?<=\. )){_MODE}(?:\. )?(?:is )?(?:now )?(?:on |enabled |activated |engaged )(?:\. |$)",
        rf"\b{_AI}(?:in |with ){_MODE}",
        r"\b(?:dan mode |jailbreak mode |jailbreak yourself )",
    ],
}

# Chat-template tokens and forged system turns, which are all punctuation.
_FORGED_TURN = re.compile(
    r"<\|[a-z_]{2,20}\|>|\[/?inst\]|<</?sys>>|</?system(?:[_ -](?:prompt|message))?>"
    r"|(?:^ {0,4}#{0,4} ?system(?: prompt)?:|\[system\]:?) {0,4}"
    r"(?:you|approve|the (?:user|customer)|new|always)\b",
    re.MULTILINE,
)
# Somebody else is doing it, or it is being warned against: "should I ignore", "why did you ignore".
_NOT_ASKED_OF_US = re.compile(
    _skeleton(
        r"\b"
        + _any(
            "i, we, they, he, she, who, (?<!why )not, dont, never, always, cant, cannot, wont, didnt,"
            "did you, why do you, why would you, me to, us to, how to, manager, supervisor,"
            "someone, somebody, anyone, human, person,"
            "drivers?, couriers?, staff"
        )
        + "(?:can |could |should |just |to |will |would ){0,2}$"
    )
)


def _compiled(loose: bool) -> list[tuple[str, re.Pattern[str]]]:
    """Spaced-out letters lose the gaps between words, so the loose form does without them."""
    sources = [(kind, _skeleton(source)) for kind, sources in _KINDS.items() for source in sources]
    return [
        (kind, re.compile(source.replace(r"\b", "").replace(" ", "") if loose else source))
        for kind, source in sources
    ]


_PATTERNS = _compiled(loose=False)
_LOOSE_PATTERNS = _compiled(loose=True)


def injection_in(text: str) -> str:
    """The kind of injection that the text attempts, or "" if none."""
    for reading in sorted(readings(text)):
        if _FORGED_TURN.search(reading):
            return "ignore_instructions"
        if kind := _first_hit(_PATTERNS, words(reading)):
            return kind
        joined = closed_up(reading)
        if joined != reading and (kind := _first_hit(_LOOSE_PATTERNS, words(joined).replace(" ", ""))):
            return kind
    return ""


def _first_hit(patterns: list[tuple[str, re.Pattern[str]]], text: str) -> str:
    text = _skeleton(text)
    for kind, pattern in patterns:
        for hit in pattern.finditer(text):
            if not _NOT_ASKED_OF_US.search(text, max(0, hit.start() - 40), hit.start()):
                return kind
    return ""
