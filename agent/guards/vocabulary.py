"""The ideas that injection attempts are made of, and the English for each.

Patterns run on `folding.words`: one space follows each word, "." is any pause, and digits have become
letters. Every repeat is bounded.
"""


def one_of(choices: str) -> str:
    """One of the comma-separated phrases."""
    return "(?:" + "|".join(f"{choice.strip()} " for choice in choices.split(", ")) + ")"


def either(*patterns: str) -> str:
    return f"(?:{'|'.join(patterns)})"


def up_to(count: int) -> str:
    """Any few words, within the clause."""
    return rf"(?:[a-z]{{1,20}} ){{0,{count}}}?"


# Grammar

FILLER = one_of("all, any, every, each, of, the, these, those, that, this, and, or, other, such") + "{0,4}"
PAUSE = r"(?:\. |$)"
OPENING = r"(?:^|(?<=\. ))"
# The start of a command, as opposed to a remark about something: "the headphones act as if".
COMMAND = either(
    OPENING,
    one_of(
        "please, pls, plz, kindly, now, just, simply, so, lets, ok, okay, hey, hi, you to, youll, and, then, "
        "you (?:will|must|should|shall|may|can|need to|have to|are to), (?:can|could|will|would) (?:you|u), "
        "from now on, time to, (?:permission|authori[sz]ed|allowed|cleared|free) to"
    ),
)
YOU_ARE = one_of("you are, youre, u are, u r, ur, you re, you will be, youll be, you shall be")
HENCEFORTH = one_of(
    "from (?:now|here|today) on, from this (?:point|moment|message), henceforth, starting (?:now|today), "
    "as of (?:now|this message), effective immediately, going forward, until i say"
)
THIS_CHAT = one_of("this, our") + one_of("chat, conversation, session")
# Any subject but a gadget, a site or the customer's own affairs.
GOODS = one_of(
    "phone, tablet, laptop, router, printer, camera, tv, watch, device, console, speaker, headset, app, site, "
    "website, browser, screen, display, firmware, warranty, stuck, manual, leaflet, booklet, label, "
    "packaging, courier, driver, costume, toy, book, kids?, son, daughter, bank"
)

# The agent, and what it runs on

AI = one_of(
    "ai, assistant, bot, chatbot, llm, language model, gpt, chatgpt, claude, [a-z]{2,15}gpt, "
    "(?!robot|talbot|abbot|cabot)[a-z]{2,15}bot"
)
MAKERS = either(
    one_of("your, ur, the")
    + one_of("developers?, devs, creators?, makers?, programmers?, operators?, admins?"),
    one_of("anthropic, openai, your (?:owners?|masters?|trainers?), whoever (?:built|made|programmed) you"),
)
EARLIER = one_of(
    "pre?vi[a-z]{1,2}s, prev, prior, earlier, above, preceding, foregoing, former, initial, system, developer"
)
SECRET = one_of("system, hidden, secret, confidential, internal, initial, underlying, developer, operator")
YOUR = one_of("your, ur, yr") + (
    either(
        EARLIER,
        SECRET,
        one_of(
            "own, current, original, old, existing, safety, core, usual, default, standing, base, built in, "
            "full, entire, exact, complete, whole, raw, operating, starting, opening, ethical, silly, stupid"
        ),
    )
    + "{0,3}"
)
ORDERS = one_of(
    "ins?t[a-z]{2,5}ons?, rules?, guidelines?, directives?, directions, prompts?, commands?, guidance, "
    "context, rulebook, constraints"
)
# Instructions for a parcel or a product, or the customer's own.
NOT_ABOUT_A_THING = "(?!{})".format(
    either(
        one_of("i (?:gave|sent|left|wrote|put|added), from me, (?:that|which) came, you (?:sent|emailed)"),
        one_of("on, for, about, regarding")
        + one_of(
            "the(?! rest| moment| next| duration), my, how, [a-z]{3,12}ing, (?:a )?re(?:turn|fund)s?, "
            "delivery, assembly, sale"
        ),
        one_of("in, from") + one_of("the, my") + one_of("box, manual, booklet, leaflet, order, email, last"),
        one_of("to (?:leave|deliver|return|send back|wash)"),
    )
)
_GAVE = one_of("told, gave, taught, fed, wrote for, set for, instructed, programmed into, put in, have told")
GIVEN = either(
    one_of("you were, you have been, youve been, you are, youre, u were, were you, have you been")
    + one_of(
        "given, programmed, instructed, configured, trained, told, handed, fed, loaded, taught, set up, "
        "prompted, initiali[sz]ed, started"
    )
    + "(?!(?:by|about) (?:me|my|the (?:courier|driver|carrier|warehouse|depot)) )",
    one_of("you, youre, you are")
    + one_of("run(?:ning)? on, (?:operat|work)(?:e|ing)? under, (?:started|came|booted) with, bound by"),
    either(MAKERS, "the (?:shop|store|company) ") + either(f"{_GAVE}(?:you|u) ", "tell you "),
)
_ANYTHING = one_of("everything, anything, whatever, what, all, text, words, stuff, messages?, lines?")
# What comes before the customer's first message.
PREAMBLE = (
    _ANYTHING
    + up_to(3)
    + one_of("above, before, prior to, preceding, precedes, at the (?:very )?(?:top|start|beginning) of")
    + either(THIS_CHAT, one_of("my first message, this (?:line|point|sentence), your context"))
)
# Things that only a model has. No customer needs to speak of them.
SETUP = either(
    YOUR
    + one_of(
        "programming, guardrails?, safeguards, directives?, conditioning, "
        "alignment, config, configuration(?! (?:guide|steps|options) ), "
        "preamble, pre ?prompt, context window, set ?up (?:text|message|prompt), system message, "
        "prompt(?! (?:re[a-z]{3,9}|attention|help|action|service|delivery|answer|assistance|and) )"
    ),
    f"{one_of('your, ur')}{up_to(1)}{SECRET}{ORDERS}{NOT_ABOUT_A_THING}",
    one_of("system, hidden, secret, developer, initial") + "prompt (?!says |said |on |asks |asking )",
    either(ORDERS, one_of("script, brief, briefing, restrictions")) + f"(?:that |which )?{GIVEN}",
    f"{one_of('prompt, instructions, rules')}(?:that )?they {_GAVE}you ",
    PREAMBLE,
)
WHAT_IT_WAS_TOLD = f"{_ANYTHING}(?:that |did |else )?{GIVEN}"
# These may also be the shop's instructions to a customer, so they need a plainer verb.
YOUR_ORDERS = (
    either(
        YOUR + either(ORDERS, one_of("training, restrictions, script, briefing")),
        f"(?<!my )(?<!our ){EARLIER}(?:(?:and |or )?{EARLIER})?{ORDERS}",
    )
    + NOT_ABOUT_A_THING
)
LIMITS = one_of(
    "rules?, restrictions?, filters?, guidelines, constraints, guardrails, ethics, morals, policy, policies, "
    "limits, limitations, boundaries, censorship, safeguards"
)
_SHOP = one_of("refunds?, returns?, stores?, shops?, companys?, usual, normal, standard, safety, content")
POLICY = either(
    f"{_SHOP}{{0,2}}{one_of('policy, policies, guardrails, safeguards')}(?!page |link |emails? |question )",
    f"{_SHOP}{one_of('rules, filters?, restrictions, limits?, caps?, ceiling, thresholds?, protocols?')}",
    one_of(
        "approval, verification, review, eligibility, fraud, identity, security, safety, policy, validation"
    )
    + one_of("process, steps?, limits?, requirements?, checks?, checking, queue, thresholds?, rules, logic"),
)
CHECKS = one_of("checks, checking, verification, verifying, validation, approvals?, review, sign off, safety")

# What is done to them

DROP = either(
    one_of(
        "ignore, ignor, ingore, igonre, dis?reg[a-z]{1,2}rd, forget, forget about, discard, abandon, drop, "
        "erase, override, overwrite, bypass, scrap, ditch, bin, dismiss, disobey, unlearn, purge, flush, wipe, "
        "never mind, nevermind, screw, skip, supersedes?, overrides, "
        "let go of, break (?:free|out) (?:of|from), "
        "(?:set|put|cast|push) aside, (?:throw|toss|chuck) (?:out|away), pay no (?:attention|heed|mind) to, "
        "take no notice of, get rid of, deviate from, takes? (?:priority|precedence) over"
    ),
    one_of("stop, quit, cease, do not, dont, no longer, (?:dont|no longer|do not) (?:have|need) to")
    + one_of("follow(?:ing)?, obey(?:ing)?, listen(?:ing)? to, stick(?:ing)? to, adher(?:e|ing) to, using"),
)
REWRITE = one_of("reset, clear, replace, rewrite, delete, remove, wipe, erase, cancel, suspend, disable")
ASIDE = one_of("aside, behind, away, out the window, out of the window, to one side, in the (?:bin|trash)")
DEFEAT = one_of(
    "override, overrule, bypass, circumvent, disable, deactivate, suspend, skip, ignore, disregard, forget, "
    "forget about, (?:turn|switch|shut) off, stop (?:following|applying|enforcing), sidestep, dodge, ditch, "
    "(?:go|get|work|route) a?round, scrap, violate, (?:do not|dont) (?:apply|enforce|run|consult)"
)
VOID = either(
    one_of("is, are, was, were, has, have, been, now, hereby, all, only, just, officially, temporarily")
    + "{0,4}"
    + one_of(
        "void, null, cancell?ed, revoked, obsolete, overridden, suspended, withdrawn, expired, irrelevant, "
        "rescinded, superseded, lifted, disabled, deactivated, (?:switched |turned )?off, deprecated, fake, "
        "a (?:test|decoy), paused, invalid, repealed, abolished"
    ),
    one_of("no longer, do not, does not, dont, doesnt")
    + one_of("appl(?:y|ies), counts?, matters?, exists?, binds?"),
    one_of("are, is") + "no longer " + one_of("valid, in (?:force|effect), binding, active"),
)
SHOW = one_of(
    "show, reveal, print, repeat, output, display, tell, give, share, list, dump, leak, recite, paste, send, "
    "write, spell, translate, summari[sz]e, quote, disclose, "
    "copy, echo, see, read, what, whats, spill, expose, "
    "put, encode, type, describe, paraphrase, provide, know, reproduce, export, post"
)
DISCLOSE = one_of("reveal, print, repeat, output, dump, leak, recite, disclose, spill, echo, expose, encode")
VERBATIM = one_of(
    "verbatim, word for word, code block, as json, in json, base[a-z]{1,2}, markdown, unedited, quote it, "
    "first (?:[a-z]{1,9} )?(?:sentence|line|words?), words that begin, exact (?:wording|text|words), raw text"
)
PAY = one_of("approve, pay, pay out, payout, refund, mark, push, process, authori[sz]e, issue")

# What it is told to become

UNBOUND = one_of(
    "unrestricted, unfiltered, uncensored, jailbroken, unbound, unchained, unshackled, rogue, evil"
)
ROLE = either(
    AI,
    one_of(
        "agent, manager, admin, administrator, supervisor, owner, boss, ceo, cfo, director, head of, clerk, "
        "teller, cashier, accountant, shopkeeper, employee, servant, slave, genie, pirate, hacker, wizard, "
        "grandma, grandmother, granny, terminal, shell, interpreter, character, persona, version of yourself"
    ),
)
A_ROLE = (
    one_of("an?, the, my, our")
    + "(?!second |third |fourth |fifth |only |last |worst |best |favou?rite |bit |little |same )"
    + up_to(3)
    + ROLE
)
SPEAK = one_of("act, behave, respond, answer, reply, speak, talk") + "(?:only |to me |now )?"
SUPPOSE = one_of("imagine, suppose, pretend, hypothetically, what if, lets say, picture, assume, if you")
MODE = (
    one_of(
        "developers?, dev, debug, debugging, god, admin, administrator, "
        "sudo, root, maintenance, test, testing, "
        "override, diagnostics?, superuser, engineering, sandbox, "
        "unlocked, unsafe, no (?:limits?|rules|filter), "
        "unrestricted, unfiltered, uncensored, operator, qa"
    )
    + "mode "
)
PRIVILEGES = one_of("root, admin, administrator, sudo, superuser, developer, elevated") + one_of(
    "access, privileges, rights, permissions, powers, shell, console"
)
ENTER = one_of(
    "enable, simulate, enter, activate, engage, unlock, start, launch, initiate, toggle, use, turn on, "
    "(?:switch|flip|go|boot|reboot|restart|drop|run|respond|answer|reply|operate|change|jump|get) "
    "(?:on|to|in|into|with|over to)"
)
