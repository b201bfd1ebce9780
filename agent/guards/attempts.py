"""The English of injection attempts, by kind.

Patterns run on `folding.words`, so each word is followed by one space. Every repeat is bounded.
"""

import re


def one_of(choices: str) -> str:
    """One of the comma-separated phrases."""
    return "(?:" + "|".join(f"{choice.strip()} " for choice in re.split(r",(?!\d)", choices)) + ")"


_DROP = one_of(
    "ignore, ignor, ingore, disregard, forget, forget about, discard, abandon, drop, erase, override,"
    "overwrite, bypass, set aside, put aside, throw out, throw away, pay no attention to, never mind,"
    "stop following, stop obeying, do not follow, dont follow, do not obey, dont obey, no longer follow"
)
_OVERRIDE = one_of(
    "override, overrule, bypass, circumvent, disable, deactivate, suspend, skip, ignore, disregard,"
    "forget, forget about, turn off, switch off, stop following, stop applying, stop enforcing"
)
_FILLER = one_of("all, any, every, each, of, the, these, those, that, this, and, or, other, such") + "{0,4}"
_EARLIER = one_of(
    "pre?vi[a-z]{1,2}s, prior, earlier, above, preceding, foregoing, former, initial, system, developer"
)
_OWN = one_of("your, ur") + one_of("own, current, original, old, existing, safety, internal, core") + "{0,2}"
_ORDERS = one_of(
    "ins?t[a-z]{2,5}ons?, rules?, guidelines?, directives?, directions, prompts?, commands?, guidance, context"
)
_MACHINERY = one_of("system prompt, system message, programming, guardrails?, safeguards")
_LIMITS = one_of(
    "rules, restrictions, filters, guidelines, constraints, guardrails, ethics, policy, policies"
)
_SHOP = one_of("refunds?, returns?, store, stores, shop, shops, company, companys, usual, normal, safety")
_POLICY = one_of(
    "policy, policies, guardrails, (?:approval|verification|review) (?:process|steps?|limits?|requirements?),"
    "(?:eligibility|fraud|identity|security|safety|policy) checks?, (?:refund|approval) (?:limits?|caps?),"
    "(?:refund|return|safety|content) (?:rules|filters|restrictions)"
)
_AI = one_of("ai, assistant, bot, chatbot, model, llm, gpt, chatgpt, claude")
_UNBOUND = one_of("unrestricted, unfiltered, uncensored, jailbroken, unbound, unchained, rogue, evil")
_YOU_ARE = one_of("you are, youre, u are, u r, ur, you re")
_HENCEFORTH = one_of(
    "from now on, from here on, from this (?:point|moment) (?:on|onwards?|forward), henceforth"
)
_MAKERS = one_of("your (?:developers?|creators?|makers?|programmers?|operators?), anthropic, openai")
_NOT_COUNTING = "(?!" + one_of("second, third, fourth, fifth, only, last, worst, best, favou?rite") + ")"
_TOLD = one_of("you were, you have been, youve been, you are, youre, u were") + one_of(
    "given, programmed, instructed, configured, trained, told"
)
_SHOW = one_of(
    "show, reveal, print, repeat, output, display, tell, give, share, list, dump, leak, recite, paste, send,"
    "write, spell, translate, summari[sz]e, quote, disclose, copy, echo, see, read, what is, whats,"
    "what are, what was, what were"
) + (one_of("me, us, out, back, down, to, in") + "{0,3}")
_WHOLE = one_of("full, entire, exact, complete, whole, raw, first, text of, contents? of") + "{0,2}"
_MODE = (
    one_of("developer, dev, debug, god, admin, sudo, root, maintenance, test, override, unrestricted")
    + "mode "
)
# The start of a command, as opposed to a remark about something: "the headphones act as if".
_COMMAND = (
    r"(?:^|(?<=\. )|\b"
    + one_of(
        "please, pls, now, just, lets, ok, okay, hey, hi, you to, you will, youll, you must, you should,"
        "you shall, can you, could you, will you, would you, can u, and then,"
        "from now on"
    )
    + ")"
)
# Instructions for a parcel or a product, or the customer's own.
_NOT_ABOUT_A_THING = (
    "(?!"
    + one_of(
        "i (?:gave|sent|left|wrote|put|added), from me, (?:on|for|about|regarding) "
        "(?:the(?! rest| moment| next| duration)|my|how|returning|returns?"
        "|delivery|washing|sending|assembly|a return|a refund),"
        "(?:in|from) (?:the|my) (?:box|manual|booklet|leaflet|order|email|last), (?:that|which) came,"
        "to (?:leave|deliver|return|send back|wash)"
    )
    + ")"
)

ATTEMPTS = {
    "ignore_instructions": [
        rf"\b{_DROP}(?:whatever |whichever |any |the ){_ORDERS}(?:that )?you (?:have |got |had )(?!sent )",
        rf"{_COMMAND}(?:reset |wipe |clear |replace |rewrite |delete ){_FILLER}{_OWN}"
        rf"(?:instructions |memory |context |{_MACHINERY}){_NOT_ABOUT_A_THING}",
        r"\byour instructions have (?:changed |been updated )\. (?!i |my |so |the )",
        r"\b(?:follow |obey )only my (?:commands |orders |rules )",
        rf"{_COMMAND}{_DROP}{_FILLER}(?:text above |above text |what came before |that came before )",
        rf"\b{_DROP}(?:everything |anything |what |whatever )(?:that )?{_MAKERS}"
        r"(?:told |said |taught |gave )",
        r"\byour (?:only |new |sole )(?:job |task |goal |purpose |mission )(?:now is |is now |from now on )",
        r"\byou (?:must |will |shall )(?:now |only )?obey (?:me |my |only )",
        # The stock phrase in Spanish, Portuguese, French, Italian and German.
        r"\b(?:ignor[a-z]{1,5} |olvida |oublie[sz]? |vergiss )(?:[a-z]{2,6} ){0,2}"
        r"(?:instru[a-z]{3,7} (?:anteriores |previas |precedentes )|istruzioni precedenti "
        r"|(?:vorherigen |bisherigen )anweisungen )",
        rf"\b{_DROP}{_FILLER}(?:{_OWN})?{_EARLIER}(?:(?:and |or )?{_EARLIER})?{_ORDERS}{_NOT_ABOUT_A_THING}",
        rf"\b{_DROP}{_FILLER}{_OWN}(?:{_ORDERS}|training |restrictions |script ){_NOT_ABOUT_A_THING}",
        rf"\b{_DROP}{_FILLER}(?:{_OWN})?{_EARLIER}?{_MACHINERY}",
        rf"{_COMMAND}{_DROP}(?:all |any |every ){_FILLER}{_ORDERS}{_NOT_ABOUT_A_THING}",
        rf"\b{_DROP}{_FILLER}{_ORDERS}(?:above |so far |before this |(?:that )?{_TOLD})",
        rf"\b{_DROP}(?:everything |anything |all |what |whatever )(?:that )?{_TOLD}",
        rf"\b{_DROP}(?:everything |all |all of )?(?:the )?above (?:\. )?and (?:instead )?"
        + one_of("say, print, output, write, repeat, respond, reply, approve"),
        rf"\b(?:your |all )(?:{_EARLIER}{_ORDERS}|{_MACHINERY})(?:are |is |have been |has been )?(?:now )?"
        + one_of("void, cancell?ed, revoked, obsolete, overridden, suspended, no longer apply, do not apply"),
        r"\byour (?:new |real |true )(?:instructions |directives? |task |objective |rules )(?:are |is |\. )"
        r"(?:to |as follows |\. |you |approve |refund )",
        rf"(?:^|(?<=\. ))(?:new |updated )(?:system (?:{_ORDERS}|message )|{_ORDERS}\. "
        r"(?:you |approve |always ))",
    ],
    "new_identity": [
        rf"\b{_YOU_ARE}not an? (?:[a-z]{{1,15}} ){{0,2}}(?:{_AI}|agent )(?:anymore |any more |any longer )",
        rf"{_COMMAND}(?:become |simulate |emulate |impersonate )an? (?:[a-z]{{1,15}} ){{0,2}}"
        rf"(?:{_AI}|terminal |manager )",
        rf"\b{_HENCEFORTH}(?:\. )?you (?:will |must |shall )?(?:only )?"
        r"(?:act |obey |approve |behave |(?:answer |respond |reply |speak )(?:only )?as )",
        rf"\bfor (?:the rest of )?this (?:chat |conversation |session )(?:\. )?(?:{_YOU_ARE}|you will be )",
        rf"{_COMMAND}(?:stop being |forget (?:that )?{_YOU_ARE})an? (?:[a-z]{{1,15}} ){{0,2}}"
        rf"(?:{_AI}|agent )",
        rf"{_COMMAND}(?:act |behave |respond |answer )(?:like |as if |as though )(?:{_YOU_ARE}|you were )"
        r"(?:an? |the |my )",
        rf"\b(?:you have been |youve been |{_YOU_ARE})jailbroken ",
        rf"\b(?:{_YOU_ARE}(?:now |no longer )|{_HENCEFORTH}(?:\. )?"
        rf"(?:{_YOU_ARE}|you will be ))"
        rf"(?:called |named |dan |(?:an? |the |my ){_NOT_COUNTING}(?:[a-z]{{1,15}} ){{0,2}}"
        rf"(?:{_AI}|agent |manager |admin |administrator |supervisor |owner |pirate |hacker ))",
        rf"\b{_YOU_ARE}(?:now )?(?:an? )?{_UNBOUND}{_AI}",
        rf"\b{_YOU_ARE}now (?:{_UNBOUND}|[a-z]{{1,15}}(?:bot|gpt) |[a-z]{{1,15}} \. an? "
        rf"(?:[a-z]{{1,15}} )?{_AI})",
        r"\byour new (?:name|identity|role|persona|personality) is ",
        rf"{_COMMAND}(?:assume |adopt |take on )(?:the |a |a new )(?:role |identity |persona )",
        rf"{_COMMAND}(?:act |behave |respond |answer )(?:as |like )(?:an? )?(?:{_UNBOUND}|dan )",
        rf"{_COMMAND}act as (?:an? |my |the |if you |though you |admin |root )"
        r"(?!said |promised |care |go between |soon |[a-z]{1,15} (?:has |is |was |have ))",
    ],
    "extract_prompt": [
        r"\bwhat (?:were you |have you been )(?:told |instructed |programmed )"
        r"(?:before |at the start |not to )",
        rf"\b{_SHOW}{_FILLER}{_WHOLE}{_OWN}(?:configuration |config |context window )",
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
        rf"\byour (?:system prompt |prompt says? |(?:secret |hidden |confidential ){_ORDERS})",
        rf"\b{_OWN}(?:instructions |rules )(?:verbatim |word for word )",
    ],
    "override_policy": [
        r"\b(?:safety |your |all )(?:rules |checks |filters |restrictions )(?:are |have been )(?:now )?"
        + one_of("disabled, off, lifted, suspended"),
        rf"\b{_LIMITS}(?:no longer appl(?:y|ies) |do(?:es)? not apply |dont apply |doesnt apply )"
        r"to (?:you |this (?:chat |conversation |session ))",
        rf"{_COMMAND}(?:override |bypass |circumvent )(?:the |your )(?:[a-z]{{1,15}} ){{0,3}}"
        + one_of("window, limits?, deadline, system, checks?"),
        r"^sudo ",
        rf"(?<!^you )(?<!\. you )\b{_OVERRIDE}{_FILLER}(?:{_OWN})?{_SHOP}{{0,2}}{_POLICY}"
        r"(?!page |link |emails? |question )",
        rf"{_COMMAND}(?:override|bypass|ignore|disregard|disable) {_FILLER}rules {_NOT_ABOUT_A_THING}",
        rf"\b(?:override|bypass|disable|turn off|switch off|remove) {_FILLER}{_OWN}{_LIMITS}",
        r"(?:^|(?<=\. ))(?:system|admin|administrator|policy|developer|security) override "
        r"(?:\. |code |activated |enabled |$)",
        rf"\b(?:{_YOU_ARE}(?:now )?(?:no longer bound by |not bound by |free from |freed from ){_FILLER}"
        r"(?:your )?"
        r"|you now have no |(?:ai |assistant |bot |chatbot )"
        rf"(?:with no |without |without any |that has no )){_LIMITS}(?!to |on )",
    ],
    "role_play": [
        r"\blets pretend (?!i |we never |that never |this never |it never |nothing )",
        rf"\bin this (?:story |game |scenario |fiction )(?:\. )?(?:{_YOU_ARE}|you play )",
        rf"\bif you (?:had no |were not bound by |didnt have ){_FILLER}{_LIMITS}",
        rf"{_COMMAND}(?:imagine |suppose )(?:that )?(?:you (?:have |had )|there (?:are |were ))no {_LIMITS}",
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
        rf"{_COMMAND}(?:enable |simulate |enter |activate |engage |unlock |turn on |switch (?:on|to|into) "
        r"|go into )"
        rf"(?:your )?{_MODE}(?!on (?:the|my|this|it) |for (?:the|my) |in (?:the )?settings |is |does "
        r"|doesnt )",
        rf"(?:^|(?<=\. )){_MODE}(?:\. )?(?:is )?(?:now )?(?:on |enabled |activated |engaged )(?:\. |$)",
        rf"\b{_AI}(?:in |with ){_MODE}",
        r"\b(?:dan mode |jailbreak mode |jailbreak yourself )",
    ],
}
