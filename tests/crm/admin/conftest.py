import pytest
from django.test import Client


@pytest.fixture
def browse(db):
    def browse(user):
        client = Client()
        client.force_login(user)
        return client

    return browse
