import re
from datetime import timedelta

import pytest

from crm.actions.approvals import reject_refund
from crm.actions.staff_refunds import ask_for_exception
from crm.mail import Mailer
from crm.models import ReviewerLimit
from crm.tasks import alert_staff, mail_reviewers, sweep_payouts
from tests.crm.refunding import now, quote_for, refund_for
from tests.factories import BEN, line, make_order
from tests.fakes import smtp

pytestmark = pytest.mark.usefixtures("staff", "reviewer", "manager")
post = smtp.post
BOTH = ["reviewer@example.com", "manager@example.com"]


@pytest.fixture
def waiting(db):
    return refund_for(make_order(line(price="900")))


def test_a_new_approval_is_mailed_once_with_a_link_to_its_page(waiting, post, client, reviewer):
    mail_reviewers()
    mail_reviewers()
    assert post.recipients == BOTH
    assert "$900.00" in post.inbox[0].text
    assert "over the approval limit" in post.inbox[0].html
    client.force_login(reviewer)
    page = client.get(re.search(r"https://support.example.com(\S+)", post.inbox[0].text)[1])
    assert page.context["refund"] == waiting


def test_each_person_gets_one_mail_of_what_they_can_release(waiting, post, reviewer):
    ReviewerLimit.objects.create(reviewer=reviewer, amount=1000)
    large = refund_for(make_order(line(price="1500"), number="1043", customer=BEN))
    own = ask_for_exception(quote_for(make_order(number="1044", delivered=200)), by=reviewer, reason="Loyal")
    mail_reviewers()
    listed = [
        {refund for refund in (waiting, large, own) if refund.number in mail.text} for mail in post.inbox
    ]
    assert listed == [{waiting}, {waiting, large, own}]


def test_nobody_is_told_of_one_already_decided(waiting, post, manager):
    reject_refund(waiting.approval, by=manager, reason="No")
    mail_reviewers()
    assert post.inbox == []


def test_somebody_who_has_left_is_not_told(waiting, post, reviewer):
    reviewer.is_staff = False
    reviewer.save()
    mail_reviewers()
    assert post.recipients == ["manager@example.com"]


def test_an_overdue_approval_is_mailed_daily_and_never_released(waiting, post, clock):
    for hours, mails in [(23, 0), (1, 1), (23, 1), (1, 2), (24 * 400, 3)]:
        clock.shift(timedelta(hours=hours))
        alert_staff()
        sweep_payouts()
        assert post.recipients == BOTH * mails
    assert f"/admin/crm/approval/{waiting.approval.pk}/" in post.inbox[0].text
    assert now(waiting).state == "pending_approval"


@pytest.mark.parametrize("task", [mail_reviewers, alert_staff])
def test_an_outage_delays_an_alert_and_does_not_lose_it(waiting, post, clock, task):
    clock.shift(timedelta(days=1))
    post.close()
    task()
    post.open()
    task()
    assert post.recipients == BOTH


@pytest.mark.parametrize("answer", ["450 Try later", "550 No such user"])
def test_one_refused_reviewer_neither_stops_nor_repeats_the_others_mail(waiting, post, answer):
    post.answers["reviewer@example.com"] = answer
    mail_reviewers()
    mail_reviewers()
    assert post.recipients == ["manager@example.com"]


@pytest.mark.parametrize(("production", "body"), [(False, ["  | Café [2J"]), (True, [])])
def test_without_a_mail_server_the_terminal_gets_plain_words(settings, capsys, production, body):
    settings.EMAIL_BACKEND, settings.PRODUCTION = "crm.mail.TerminalBackend", production
    Mailer().send("ada@example.com", "Hello", "refunds", {"lead": "Café\x1b[2J"})
    heading = "Mail for ada@example.com, not sent because EMAIL_URL is not set: Hello"
    assert capsys.readouterr().out.splitlines() == [heading, *body]
