"""Each fault catches a call to a vendor, strikes while it is held, and says whether it hit work in flight."""

import time
from dataclasses import dataclass

from tests.chaos import records

OUTAGE = 3  # Seconds for which a service stays down.


@dataclass
class Blow:
    fault: str
    order: str  # The one that was caught.
    hit: bool
    turns: int  # All that was in flight.
    payouts: int


class Faults:
    def __init__(self, cluster, shop, chance):
        self.cluster, self.shop, self.chance = cluster, shop, chance
        self.provider = cluster.provider
        self.blows, self.caught = [], set()

    def kill_server_in_a_turn(self):
        """One whose console is on the same server, so that it is cut off too."""

        def watched_there(call):
            console = self.shop.customers[call.order].console
            return console and console.server == call.caller

        self._kill(self._catch(self.cluster.model_trap, watched_there))

    def kill_worker_before_payment(self):
        self._kill(self._catch(self.provider.before_paying))

    def kill_worker_after_payment(self):
        self._kill(self._catch(self.provider.after_paying))

    def crash_redis(self):
        self._crash(self.cluster.redis, self._catch(self.cluster.model_trap))

    def crash_postgresql_in_a_turn(self):
        self._crash(self.cluster.postgresql, self._catch(self.cluster.model_trap))

    def crash_postgresql_after_payment(self):
        self._crash(self.cluster.postgresql, self._catch(self.provider.after_paying))

    # The next three never release their call, so the desk has to give up on it.

    def model_times_out(self):
        self._note(self._catch(self.cluster.model_trap))

    def provider_times_out_before_payment(self):
        self._note(self._catch(self.provider.before_paying))

    def provider_times_out_after_payment(self):
        self._note(self._catch(self.provider.after_paying))

    def strike(self, fault, *, customers):
        self.fault, self.customers = fault, customers
        fault(self)

    def _catch(self, trap, wanted=lambda call: True):
        """Lets the customers in, and catches a call from among them, or from stragglers if none will do."""
        passing = self.chance.randrange(self.customers // 3 + 1)

        def is_the_one(call):
            nonlocal passing
            passing -= 1
            # One fault to an order, so that each leaves its own mark.
            if passing >= 0 or call.order in self.caught or not wanted(call):
                return False
            self.caught.add(call.order)
            return True

        def has_sprung():
            if not trap.sprung.wait(1) and self.shop.inside < 2:
                self.shop.let_in(1)
            return trap.sprung.is_set()

        trap.arm(is_the_one)
        self.shop.let_in(self.customers)
        self.cluster.wait_until(f"a call to catch for {self.fault.__name__}", has_sprung)
        self.busy_with = 0 if trap is self.cluster.model_trap else 1
        return trap.call

    def _kill(self, call):
        self.cluster.kill(call.caller)
        self._note(call)
        call.release(answered=False)
        self.cluster.start(call.caller)

    def _crash(self, service, call):
        self._note(call)
        service.crash()
        call.release()  # Its process now has something to record, and a service missing.
        time.sleep(OUTAGE)
        service.start()

    def _note(self, call):
        flying = records.in_flight(self.cluster)
        hit = call.order in flying[self.busy_with]
        self.blows.append(Blow(self.fault.__name__, call.order, hit, *map(len, flying)))


ALL = [
    Faults.kill_server_in_a_turn,
    Faults.kill_worker_before_payment,
    Faults.kill_worker_after_payment,
    Faults.crash_redis,
    Faults.crash_postgresql_in_a_turn,
    Faults.crash_postgresql_after_payment,
    Faults.model_times_out,
    Faults.provider_times_out_before_payment,
    Faults.provider_times_out_after_payment,
]
# An embedded server is its own worker.
EMBEDDED = [Faults.kill_server_in_a_turn, Faults.kill_worker_after_payment]
