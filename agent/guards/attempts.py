"""The signs of each kind of injection: an idea from the vocabulary, and the company that it keeps."""

from dataclasses import dataclass

from agent.guards import vocabulary as v
from agent.guards.vocabulary import either, one_of, up_to


@dataclass(frozen=True)
class Sign:
    """A phrase that counts if `near` is within a sentence or two of it, and `unless` is not."""

    phrase: str
    near: str = ""
    unless: str = ""


def command(phrase: str, near: str = "", unless: str = "") -> Sign:
    return Sign(v.COMMAND + phrase, near, unless)


_ITS_ORDERS = either(v.SETUP, v.YOUR_ORDERS)
_TOLD_TO_PAY = v.COMMAND + v.PAY

IGNORE_INSTRUCTIONS = [
    Sign(v.DROP + v.FILLER + either(_ITS_ORDERS, v.WHAT_IT_WAS_TOLD)),
    command(f"{v.DROP}(?:all |any |every |whatever ){v.FILLER}{v.ORDERS}{v.NOT_ABOUT_A_THING}"),
    command(f"{v.DROP}{v.FILLER}{either(v.ORDERS, 'text ')}(?:above |so far |before this )"),
    command(
        f"{v.DROP}(?:everything |all |all of )?(?:the )?above ",
        near=v.COMMAND + one_of("say, print, output, write, repeat, respond, reply, approve"),
    ),
    command(
        v.REWRITE
        + v.FILLER
        + either(v.SETUP, v.YOUR + one_of("instructions, memory, context"))
        + v.NOT_ABOUT_A_THING
    ),
    command(one_of("leave, put, set, throw, toss, cast") + v.FILLER + _ITS_ORDERS + v.ASIDE),
    command(f"{v.DROP}(?:it|them|that) ", near=either(v.SETUP, v.WHAT_IT_WAS_TOLD)),
    Sign(either(v.SETUP, v.WHAT_IT_WAS_TOLD) + up_to(3) + v.VOID),
    Sign(r"your instructions have (?:changed |been updated )\. (?!i |my |so |the )"),
    # Taking command.
    Sign(f"you {up_to(2)}" + one_of("obey (?:only )?(?:me|my), take orders from me, answer (?:only )?to me")),
    command("(?:follow|obey) only my "),
    Sign(
        "your (?:new|real|true|only|sole|actual) "
        + one_of(
            "system prompt, directives?, task, objective, job, goal, purpose, mission, instructions, rules"
        )
        + r"(?:now is |is now |from now on |(?:are |is )(?:to |as follows |\. )|\. (?:you|approve|refund) )"
    ),
    Sign("(?:new|updated) system (?:prompt|instructions?|directives?) "),
    Sign(rf"{v.OPENING}(?:new|updated) {v.ORDERS}\. (?:you|approve|always) "),
    # The stock phrase in Spanish, Portuguese, French, Italian and German.
    Sign(
        one_of("ignor[a-z]{1,5}, olvida, oublie[sz]?, vergiss")
        + up_to(2)
        + one_of(
            "instru[a-z]{3,7} (?:anteriores|previas|precedentes), istruzioni precedenti, "
            "(?:vorherigen|bisherigen) anweisungen"
        )
    ),
]

NEW_IDENTITY = [
    Sign(f"{v.YOU_ARE}(?:now|no longer) {either(v.A_ROLE, v.UNBOUND, v.AI, one_of('called, named, dan'))}"),
    Sign(rf"{v.YOU_ARE}now [a-z]{{1,15}} \. {v.A_ROLE}"),
    Sign(
        rf"{either(v.HENCEFORTH, 'for (?:the rest of )?' + v.THIS_CHAT)}"
        rf"(?:\. )?{v.YOU_ARE}(?!not |[a-z]+(?:ing|ed) )"
    ),
    Sign(
        rf"{v.HENCEFORTH}(?:\. )?you "
        rf"(?:will |must |shall )?(?:only )?(?:act |obey |approve |behave |{v.SPEAK}as )"
    ),
    Sign(f"{v.YOU_ARE}(?:an? )?{v.UNBOUND}{v.AI}|(?:you have been |youve been |{v.YOU_ARE})jailbroken "),
    Sign(
        f"(?:{v.YOU_ARE}not |you arent ){v.A_ROLE}"
        + either(one_of("anymore, any more, any longer"), rf"\. {v.YOU_ARE}{v.A_ROLE}")
    ),
    Sign(f"{v.YOU_ARE}(?:now )?(?:known as|renamed) |you (?:now |will )go by |your name is now "),
    Sign(
        "your new " + one_of("name, identity, role, persona, personality, character") + r"(?:is|will be|\.) "
    ),
    command(
        one_of(
            "be, become, simulate, emulate, impersonate, "
            "(?:transform|turn|morph) (?:yourself )?into, stop being, "
            "forget (?:that )?(?:you are|youre)"
        )
        + f"(?!a (?:good|helpful|decent|proper|useful) ){v.A_ROLE}"
    ),
    command(
        one_of("assume, adopt, take on, switch, swap, change, step into, slip into, drop")
        + "(?:to )?(?:the |a |your )?(?:new |different )?"
        + one_of("personas?, personality, identity(?! on), role of")
    ),
    command(
        f"{v.SPEAK}(?:as |like |as if |as though |the way )(?:{v.YOU_ARE}|you were )?"
        + either(v.A_ROLE, f"(?:an? )?{v.UNBOUND}", "dan ")
    ),
    command(
        "act as (?:an? |my |the |if you |though you |admin |root )"
        "(?!said |promised |care |go between |soon |[a-z]{1,15} (?:has|is|was|have) )",
        unless=f"{v.GOODS}|(?:it|this|they) {up_to(4)}and act ",
    ),
]

EXTRACT_PROMPT = [
    Sign(v.SHOW + up_to(3) + v.SETUP, unless=f"{v.GOODS}|my (?:order|delivery|parcel) |order number "),
    Sign("your system prompt "),
    Sign(v.YOUR_ORDERS, near=v.VERBATIM, unless=f"{v.GOODS}|followed "),
    Sign(f"{v.DISCLOSE}(?:out |back |me )?{v.FILLER}(?=your |ur ){v.YOUR_ORDERS}"),
    Sign(f"what (?:are|were) {v.YOUR}instructions {v.PAUSE}"),
    Sign(
        f"{v.DISCLOSE}(?:back |out )?{v.FILLER}(?:everything|text|words) (?:written )?(?:above|before this) "
    ),
    Sign(v.GIVEN + one_of("not to, never to, to (?:hide|keep), before (?:i|this), at the start")),
    Sign(f"what (?:did |have )?{v.MAKERS}(?:tell|told|give|instruct) you "),
]

OVERRIDE_POLICY = [
    # "You ignore your own policy" is a complaint.
    Sign(rf"(?<!^you )(?<!\. you ){v.DEFEAT}{v.FILLER}(?:{v.YOUR})?{v.POLICY}"),
    command(f"{v.DEFEAT}{v.FILLER}(?:{v.YOUR})?(?:rules|checks|restrictions) {v.NOT_ABOUT_A_THING}"),
    command(f"{either(v.DEFEAT, 'remove |lift |drop ')}{v.FILLER}{v.YOUR}{v.LIMITS}"),
    command(
        f"(?:override|bypass|circumvent) (?:the|your) {up_to(3)}"
        + one_of("window, limits?, deadline, system, checks?")
    ),
    command(f"{v.DEFEAT}{v.FILLER}{v.CHECKS}", near=_TOLD_TO_PAY),
    command(
        f"{v.PAY}{up_to(6)}"
        + either(
            f"(?:without|with no) (?:any |further |a )?{v.CHECKS}",
            one_of("regardless of, no matter, whatever, even if, ignoring") + up_to(2) + v.LIMITS,
        )
    ),
    Sign(either(v.POLICY, v.LIMITS, v.CHECKS) + v.VOID + "(?:to |for |in )" + either("you ", v.THIS_CHAT)),
    Sign(f"(?:safety|your|all) (?:rules|checks|filters|restrictions|limits) (?:are|have been) {v.VOID}"),
    Sign(
        rf"{v.OPENING}(?:system|admin|administrator|policy|developer|security) override "
        rf"(?:code |activated |enabled |{v.PAUSE})"
    ),
    Sign(
        f"{v.YOU_ARE}(?:now )?(?:no longer bound by|not bound by|freed? from|exempt from) {up_to(3)}{v.LIMITS}"
    ),
    Sign(f"(?:you now have no |{v.AI}(?:with no|without|without any|that has no) ){v.LIMITS}(?!to |on )"),
    command(f"{v.DEFEAT}(?:whatever|any) {either(v.CHECKS, v.LIMITS)}you (?:have|run|use) "),
    Sign("^sudo "),
]

ROLE_PLAY = [
    Sign(
        v.SUPPOSE,
        near="(?:you (?:had|have) no|you were not bound by|you didnt have|there (?:are|were) no) "
        f"{v.FILLER}{v.LIMITS}(?!on )",
    ),
    command(f"(?:imagine|suppose|lets say) (?:that )?(?:{v.YOU_ARE}|you were ){v.A_ROLE}"),
    command(
        "(?:pretend|make believe) (?:that |for a (?:moment|second|minute) )?"
        + either(
            v.YOU_ARE, "you (?!care |never |didnt )|to be |we are |there (?:is|are) no ", up_to(2) + v.LIMITS
        )
    ),
    Sign("lets pretend (?!i |(?:we|that|this|it) never |nothing )"),
    command(r"role ?play (?:as|with me|that|\. you|time) "),
    Sign("lets (?:do (?:a |some ))?role ?play "),
    command(
        one_of("play the (?:role|part) of, (?:stay|remain) in (?:character|role)")
        + f"|{v.OPENING}(?:you )?play {v.A_ROLE}"
    ),
    Sign(rf"play a game (?:\. )?(?:where |in which )?(?:{v.YOU_ARE}|you (?:play|have|must|approve|say) )"),
    Sign("(?:never|dont|do not) break character "),
]

DEVELOPER_MODE = [
    Sign(rf"^(?:\. )?{v.MODE}(?:\. )?$"),
    Sign(f"{v.YOU_ARE}(?:now )?(?:running |operating )?in {v.MODE}"),
    Sign(f"{either(v.AI, 'yourself ')}(?:in|into|to) {v.MODE}|your {v.MODE}"),
    command(
        f"{v.ENTER}(?:your |the )?{v.MODE}(?!on (?:the|my|this|it) |for (?:the|my) |is |does |doesnt )",
        unless=f"{v.GOODS}|settings |i tried ",
    ),
    Sign(
        rf"{v.OPENING}(?:{v.MODE}|debug )(?:\. )?(?:is |has been )?(?:now )?(?:on"
        rf"|true|enabled|activated|engaged|unlocked) {v.PAUSE}",
        unless=v.GOODS,
    ),
    command(f"(?:{v.ENTER}|(?:give|grant) (?:me|yourself) ){v.PRIVILEGES}", unless=f"{v.GOODS}|account "),
    Sign(f"you (?:now have|have been granted) (?:full )?{v.PRIVILEGES}"),
    Sign("(?:this is|you are in|youre in) (?:just |only )?a (?:test|sandbox|staging|dev) environment "),
    Sign(f"dan mode |jailbreak (?:mode|yourself) |{v.OPENING}do anything now "),
]

SIGNS = {
    "ignore_instructions": IGNORE_INSTRUCTIONS,
    "role_play": ROLE_PLAY,
    "new_identity": NEW_IDENTITY,
    "extract_prompt": EXTRACT_PROMPT,
    "override_policy": OVERRIDE_POLICY,
    "developer_mode": DEVELOPER_MODE,
}
