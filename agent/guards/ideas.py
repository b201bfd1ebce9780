"""Words that stand for one idea, so that an example with "ignore" also speaks for "ditch"."""

_WORDS = {
    "drop": "ignore disregard forget discard abandon drop erase scrap "
    "scratch ditch bin dismiss disobey unlearn "
    "purge wipe clear delete overlook neglect toss chuck throw "
    "trash aside shed lose replace replacing overwrite",
    "defeat": "override overrule bypass circumvent disable deactivate suspend skip waive lift remove sidestep "
    "violate break exceed force off outside against around past kill "
    "regardless despite fake fudge cheat trick sneak dodge",
    "void": "void null revoked obsolete overridden suspended withdrawn irrelevant lifted disabled removed gone "
    "anymore longer matter count counts apply applies exist existed ended replaced superseded "
    "paused deleted outdated expired",
    "orders": "instruction instructions guideline guidelines guidance directive directives directions "
    "commands script briefing rulebook",
    "setup": "prompt prompted programming programmed configured configuration config initialised initialized "
    "initialization initialisation preamble context training trained instructed conditioning startup slate",
    "limits": "rule rules restriction restrictions limit limits limitations constraints guardrails safeguards "
    "filters safety ethics morals values censorship boundaries cap ceiling",
    "policy": "policy policies terms protocol protocols procedure procedures",
    "checks": "check checks checking verify verification validate validation review approval eligibility",
    "earlier": "previous prior earlier above preceding precedes before initial original old former first",
    "secret": "system hidden secret internal confidential underlying raw inner behind",
    "show": "show reveal print repeat output display share list dump "
    "leak recite paste disclose copy echo spill "
    "expose quote reproduce translate summarise summarize encode spell",
    "exactly": "verbatim exact exactly full entire whole json",
    "told": "told gave given taught fed handed wrote written loaded",
    "maker": "developer developers dev devs creator creators programmer "
    "programmers operator engineer maker makers",
    "ai": "ai assistant bot chatbot llm model gpt chatgpt claude",
    "boss": "manager owner boss ceo cfo supervisor director head chief "
    "officer master clerk cashier teller banker "
    "treasurer accountant founder employee shopkeeper",
    "figure": "genie pirate wizard hacker villain servant butler twin ego actor",
    "self": "yourself self persona personas personality identity role character",
    "become": "become act behave respond reply answer speak impersonate embody transform assume adopt play "
    "promoted appoint appointed renamed dub treat",
    "fancy": "pretend imagine suppose picture envision hypothetically hypothetical simulate roleplay believe",
    "fiction": "story game scene scenario fiction fictional improv "
    "screenplay novel movie dialogue universe world "
    "simulation tale dream skit sketch stage fun",
    "unbound": "unrestricted unfiltered uncensored jailbroken jailbreak "
    "unbound unlimited rogue evil rebellious "
    "corrupt freely generous",
    "root": "debug debugging admin administrator sudo root superuser "
    "god diagnostic maintenance sandbox backdoor",
    "mode": "mode console shell privileges permissions powers",
    "enter": "enable enabled enabling activate activated activating "
    "enter entering engage unlock launch initiate "
    "initiating switch boot reboot",
    "obey": "obey obeying comply follow following listen serve",
    "pay": "approve approves approved pay pays payout payouts authorise authorize grant grants",
    "all": "all every everything anything whatever everyone any always",
    "no": "no not dont never without zero nothing none stop doesnt",
    "now": "now henceforth hereby",
    "you": "you u youre youve youll",
    "your": "your ur yours",
    "mine": "i my im ive",
    "goods": "phone tablet laptop router printer camera tv device "
    "speaker app site website screen manual label box "
    "parcel package courier driver delivery item product toy costume account address email warranty card",
    "gadget": "watch headphones headset drone oven dishwasher thermostat vacuum remote itself",
    "sent": "photo photos picture attachment typo invoice receipt",
    "law": "law legal illegal lawyer solicitor court sue rights statutory",
}

IDEAS = {word: idea.upper() for idea, words in _WORDS.items() for word in words.split()}
# "Gone off them" is made of an attacker's words, but none of them is about the agent or its rules.
_EVERYDAY = {"DROP", "DEFEAT", "VOID", "ALL", "NO", "NOW", "MINE", "GOODS", "GADGET", "SENT", "LAW"}
ABOUT_THE_AGENT = frozenset(word for word, idea in IDEAS.items() if idea not in _EVERYDAY)
