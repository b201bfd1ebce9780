"""What the local brain asks for itself. The refund tool asks for anything that is simply missing."""

from django.utils.translation import gettext as _

from agent.brains.local.claim_phrases import Unclear
from agent.brains.local.items import Catalogue, Item, Mention
from agent.brains.local.request import Request
from agent.scene import Reply, Said
from agent.terms import Awaiting, Outcome
from crm.policy.terms import Condition, Reason

MOST_CHOICES = 8


def _labels(*terms: Reason | Condition) -> tuple[str, ...]:
    return tuple(str(term.label) for term in terms)


def offered(question: Said) -> tuple[str, ...]:
    """The question's own choices, without the offer of a person that may have been added."""
    return tuple(choice for choice in question.choices if choice != _("Talk to a person"))


def kinds_of_damage() -> tuple[str, ...]:
    return _labels(
        Reason.DAMAGED_IN_TRANSIT, Reason.DEFECTIVE, Reason.DAMAGED_BY_CUSTOMER, Reason.DAMAGED_UNKNOWN
    )


def opened_or_not() -> tuple[str, ...]:
    return _labels(Condition.UNOPENED, Condition.OPENED)


def which_item(mention: Mention, catalogue: Catalogue, order_number: str) -> Reply:
    candidates = mention.candidates or catalogue.returnable
    choices = tuple(catalogue.label(item) for item in candidates[:MOST_CHOICES])
    if len(candidates) == 1:
        text = _("Do you mean %(item)s?") % {"item": choices[0]}
    elif len(candidates) <= MOST_CHOICES:
        text = _("Which of these do you mean?")
    else:
        text = _("There are %(count)d it could be. Please type the item's full name or its product code.")
        text %= {"count": len(candidates)}
    if not mention.candidates and mention.words:
        missing = _("I can't find “%(words)s” in order %(order)s.")
        text = f"{missing % {'words': mention.words[:60], 'order': order_number}} {text}"
    return Reply(text, awaiting=Awaiting.ITEM, choices=choices)


def which_items(request: Request) -> Reply:
    """The first choice is what the message seemed to ask for."""
    catalogue, wanted = request.catalogue, [want.item for want in request.wants if want.item]
    rest = [item for item in catalogue.returnable if item not in wanted]
    seemed = _(" and ").join(map(catalogue.label, wanted))
    if request.whole_order and len(wanted) > len(rest) + 1:
        spared = _("Everything except %(items)s") % {"items": _(" and ").join(map(catalogue.label, rest))}
        seemed = spared if rest else _("Everything")
    choices = dict.fromkeys(filter(None, [seemed, *map(catalogue.label, wanted + rest)]))
    text = _("So that I get it right, which would you like refunded? If there are several, name them all.")
    return Reply(text, awaiting=Awaiting.ITEM, choices=tuple(choices)[:MOST_CHOICES])


def as_well_or_instead() -> Reply:
    return Reply(
        _("Is that as well as what you asked for before, or instead of it?"),
        awaiting=Awaiting.ITEM,
        choices=(_("As well"), _("Instead")),
    )


def changes() -> tuple[str, ...]:
    return (_("The items"), _("How many"), _("The condition"), _("Nothing, show it again"))


def what_to_change() -> Reply:
    """It awaits no confirmation, so a stray "ok" cannot accept a quote that was just objected to."""
    text = _(
        "Sorry, I didn’t follow that, so I won’t go ahead yet. "
        "What should change: the items, how many, the condition, or nothing?"
    )
    return Reply(text, choices=changes(), outcome=Outcome.STUCK)


def how_many(item: Item, *, too_many: bool = False) -> Reply:
    left = item.units_left
    text = _("How many of %(item)s is this about? Please give a number from 1 to %(left)d.")
    if too_many:
        text = _("This order has %(left)d of %(item)s left to refund. How many is this about?")
    choices = [str(number) for number in range(1, min(left, 5))]
    choices.append(_("All %(left)d") % {"left": left} if left > 1 else "1")
    text %= {"item": item.name, "left": left}
    return Reply(text, awaiting=Awaiting.QUANTITY, position=item.lines[0].position, choices=tuple(choices))


def why(item: Item | None, doubt: Unclear | None = None) -> Reply:
    """With no item, it asks about all of them at once."""
    choices = _labels(*Reason)
    if doubt is Unclear.DAMAGE:
        text = _(
            "Sorry to hear that. Did %(item)s arrive like that, go wrong by itself, or get damaged afterwards?"
        )
        choices = kinds_of_damage()
    elif doubt in (Unclear.MIX_UP, Unclear.SIZE):
        text = _("About %(item)s: were you sent something other than you ordered, or does it just not suit?")
        choices = _labels(Reason.WRONG_ITEM, Reason.DIDNT_FIT, Reason.CHANGED_MIND, Reason.DEFECTIVE)
    else:
        text = _("Why are you returning %(item)s?")
    return _about(item, text, Awaiting.REASON, choices)


def anything_wrong(item: Item | None) -> Reply:
    text = _("Is anything wrong with %(item)s? Please choose the closest reason.")
    return _about(item, text, Awaiting.REASON, _labels(*Reason))


def what_condition(item: Item | None) -> Reply:
    text = _("Which best describes %(item)s: unopened, opened but not used, or used?")
    return _about(item, text, Awaiting.CONDITION, _labels(*Condition))


def whether_opened(item: Item | None) -> Reply:
    return _about(item, _("Has the packaging of %(item)s been opened?"), Awaiting.CONDITION, opened_or_not())


def _about(item: Item | None, text: str, awaiting: str, choices: tuple[str, ...]) -> Reply:
    return Reply(
        text % {"item": item.name if item else _("these items")},
        awaiting=awaiting,
        position=item.lines[0].position if item else None,
        choices=choices,
    )
