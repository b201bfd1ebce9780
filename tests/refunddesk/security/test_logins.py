from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import time_machine
from django.contrib.auth.models import User
from django.db import connection
from django.test import Client

from refunddesk.operations.models import LoginAttempt


def log_in(password="password", name="staff", *, address="192.0.2.1", browser=None):
    form = {"username": name, "password": password}
    return (browser or Client()).post("/admin/login/", form, REMOTE_ADDR=address)


def guess(times, **options):
    return [log_in("wrong", **options).status_code for _ in range(times)]


def test_five_wrong_passwords_stop_that_address_alone_for_five_minutes(staff):
    with time_machine.travel("2030-01-01 12:00+00:00", tick=False) as clock:
        assert guess(5) == [200] * 5
        clock.shift(timedelta(minutes=4))
        assert guess(6) == [429] * 6
        refused = log_in()
        assert (refused.status_code, refused["Retry-After"]) == (429, "300")
        assert "Wait five minutes" in refused.text
        assert "sessionid" not in refused.cookies
        assert log_in(address="192.0.2.2").status_code == 302

        clock.shift(61)
        assert log_in().status_code == 302
    assert not LoginAttempt.objects.exists()


def test_right_passwords_and_empty_forms_cost_nothing(staff):
    assert {log_in("").status_code for _ in range(6)} == {200}
    assert {log_in().status_code for _ in range(6)} == {302}


def test_one_address_cannot_try_name_after_name(db):
    assert [log_in("wrong", f"name{n}").status_code for n in range(21)] == [200] * 20 + [429]


def test_many_addresses_cannot_share_the_guessing_or_keep_out_a_known_browser(staff):
    User.objects.create_user("other", password="password", is_staff=True)
    own, others = Client(), Client()
    log_in(browser=own)
    log_in(name="other", browser=others)
    assert {status for n in range(10) for status in guess(5, address=f"192.0.2.{n}")} == {200}

    assert log_in(address="198.51.100.7").status_code == 429
    assert log_in(address="198.51.100.7", browser=others).status_code == 429
    own.cookies.pop("sessionid")
    assert log_in(browser=own).status_code == 302


def test_a_known_browser_is_limited_too_even_while_logged_in(staff):
    log_in(browser=(browser := Client()))
    assert guess(6, browser=browser) == [200] * 5 + [429]


def test_guesses_sent_together_on_separate_connections_share_one_allowance(committing_db):
    def one_guess(_):
        try:
            return guess(1)[0]
        finally:
            connection.close()

    with ThreadPoolExecutor(8) as threads:
        statuses = list(threads.map(one_guess, range(16)))
    assert set(statuses) <= {200, 429}
    assert statuses.count(200) <= 5
