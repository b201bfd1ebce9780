"""Who has the conversation. The agent speaks only while its status is `agent`."""

from django.contrib.auth.models import User
from django.utils import timezone
from django.utils.translation import gettext as _

from agent.actions.conversations import storable_text
from agent.actions.journal import Journal, open_journal
from agent.models import Controls, Conversation, Handoff, TraceEvent
from agent.terms import Author, Outcome
from crm.errors import DeskError

Status = Conversation.Status


def hand_off(journal: Journal, handoff: Handoff) -> None:
    handoff.conversation = journal.conversation
    handoff.save()
    journal.conversation.status = Status.WAITING
    journal.conversation.open_quote = None
    summary = _("Handed off (%(why)s): %(summary)s") % {"why": handoff, "summary": handoff.summary}
    data = {"code": handoff.code, "priority": handoff.priority}
    journal.trace(TraceEvent(kind=TraceEvent.Kind.HANDOFF, summary=summary, data=data))


def take_over(conversation: Conversation, *, by: User) -> None:
    with open_journal(conversation.pk) as journal:
        _take(journal, by)


def staff_reply(conversation: Conversation, text: str, *, by: User) -> None:
    """Replying takes the conversation over, so that the agent cannot talk across a person."""
    text = storable_text(text)
    with open_journal(conversation.pk) as journal:
        _take(journal, by)
        journal.say(Author.STAFF, text, staff=by)


def add_note(conversation: Conversation, text: str, *, by: User) -> None:
    text = storable_text(text)
    with open_journal(conversation.pk) as journal:
        journal.conversation.notes.create(after_seq=journal.conversation.message_seq, author=by, text=text)


def assign(conversation: Conversation, to: User, *, by: User) -> None:
    if not (to.is_active and to.is_staff):
        raise DeskError(_("A conversation can be assigned only to a member of staff."))
    with open_journal(conversation.pk) as journal:
        conversation = journal.conversation
        if conversation.status in (Status.AGENT, Status.RESOLVED):
            conversation.status, conversation.open_quote = Status.WAITING, None
            journal.say(Author.SYSTEM, _("A member of our team will reply here."))
        conversation.assignee = to
        _trace(journal, _("%(who)s assigned it to %(to)s.") % {"who": by, "to": to})


def hand_back(conversation: Conversation, *, by: User) -> None:
    if Controls.get().off_since:
        raise DeskError(_("The agent is switched off, so it cannot take this conversation."))
    _close(conversation, Status.AGENT, by, _("The automated assistant is back. How can I help?"))


def resolve(conversation: Conversation, *, by: User) -> None:
    _close(
        conversation,
        Status.RESOLVED,
        by,
        _("This conversation is resolved. Write again if you need anything."),
    )


def reopen(conversation: Conversation) -> Conversation:
    with open_journal(conversation.pk) as journal:
        if journal.conversation.status == Status.RESOLVED:
            journal.conversation.status = Status.AGENT
    return journal.conversation


def _take(journal: Journal, by: User) -> None:
    conversation = journal.conversation
    if conversation.status != Status.STAFF:
        journal.say(Author.SYSTEM, _("A member of our team has joined the conversation."))
    if (conversation.status, conversation.assignee_id) != (Status.STAFF, by.pk):
        _trace(journal, _("%(who)s took over.") % {"who": by})
    conversation.status, conversation.assignee, conversation.open_quote = Status.STAFF, by, None


def _close(conversation: Conversation, status: Status, by: User, notice: str) -> None:
    with open_journal(conversation.pk) as journal:
        conversation = journal.conversation
        if conversation.status == status:
            return
        conversation.handoffs.filter(closed_at=None).update(closed_at=timezone.now())
        conversation.status, conversation.assignee, conversation.open_quote = status, None, None
        conversation.misses, conversation.photo_request = [], None
        journal.say(Author.SYSTEM, notice, outcome=Outcome.CLOSED)
        _trace(
            journal, _("%(who)s set the conversation to “%(status)s”.") % {"who": by, "status": status.label}
        )


def _trace(journal: Journal, summary: str) -> None:
    journal.trace(TraceEvent(kind=TraceEvent.Kind.HANDOFF, summary=summary))
