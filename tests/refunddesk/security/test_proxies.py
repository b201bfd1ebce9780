import pytest
from django.core.exceptions import ImproperlyConfigured
from django.test import RequestFactory

from refunddesk.security.proxies import address, networks


@pytest.fixture(autouse=True)
def proxies(settings):
    settings.PROXIES = networks(["127.0.0.1", " 10.0.0.0/8"])


@pytest.mark.parametrize(
    ("peer", "forwarded", "expected"),
    [
        ("192.0.2.1", "198.51.100.7", "192.0.2.1"),
        ("127.0.0.1", "", "127.0.0.1"),
        ("127.0.0.1", "198.51.100.7, 192.0.2.1", "192.0.2.1"),
        ("127.0.0.1", "198.51.100.7, 192.0.2.1, 10.1.2.3", "192.0.2.1"),
        ("127.0.0.1", "10.1.2.3", "10.1.2.3"),
        ("::ffff:127.0.0.1", "::ffff:192.0.2.1", "192.0.2.1"),
        ("", "2001:db8::1234", "2001:db8::/64"),
        ("127.0.0.1", "192.0.2.1, nonsense", "unknown"),
    ],
)
def test_only_listed_proxies_name_the_address(peer, forwarded, expected):
    request = RequestFactory().get("/", REMOTE_ADDR=peer, headers={"X-Forwarded-For": forwarded})
    assert address(request) == expected


@pytest.mark.parametrize(("peer", "status"), [("10.1.2.3", 200), ("192.0.2.1", 301)])
def test_only_listed_proxies_vouch_for_https(client, db, settings, peer, status):
    settings.SECURE_SSL_REDIRECT = True
    settings.SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    answer = client.get("/policy/", REMOTE_ADDR=peer, headers={"X-Forwarded-Proto": "https"})
    assert answer.status_code == status


def test_a_name_in_place_of_an_address_is_one_clear_message():
    with pytest.raises(ImproperlyConfigured, match="REFUNDDESK_PROXIES: 'nginx'"):
        networks(["nginx"])
