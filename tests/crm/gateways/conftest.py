import pytest

from tests.crm.gateways.stripe_rig import stripe_rig

pytest.register_assert_rewrite("tests.crm.gateways.contract")


@pytest.fixture
def rig(db):
    with stripe_rig() as rig:
        yield rig
