from functools import partial

import pytest

from agent.actions.contracts import promote_rollout, save_contract
from agent.actions.rollouts import end_rollout, start_rollout
from agent.models import Contract, Rollout
from tests.crm.actions.test_races import race

pytestmark = [pytest.mark.postgres, pytest.mark.usefixtures("committing_db")]


def test_versions_saved_at_once_get_a_number_each():
    saved = race([partial(save_contract, {"specialists.help": f"Wording {number}"}) for number in range(8)])
    assert sorted(contract.version for contract in saved) == list(range(2, 10))


def test_a_rollout_starts_once_and_ends_once(manager):
    candidate = save_contract({"specialists.help": "Sample"})
    (rollout,) = race([partial(start_rollout, candidate)] * 6)
    roll_back = partial(end_rollout, rollout, Rollout.State.ROLLED_BACK, "Sample")
    assert len(race([roll_back, partial(promote_rollout, rollout, by=manager)] * 3)) == 1
    assert (Contract.objects.current() == candidate) == (Rollout.objects.get().state == "promoted")
