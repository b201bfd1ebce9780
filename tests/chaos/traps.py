"""Catches a process in the middle of a call to a vendor, so that a fault falls on work in flight."""

import threading
from dataclasses import dataclass, field


@dataclass
class Call:
    caller: str  # The name of the process.
    order: str
    released: threading.Event = field(default_factory=threading.Event)
    answered: bool = True  # False hangs up instead.

    def release(self, *, answered=True):
        self.answered = answered
        self.released.set()


class Trap:
    def __init__(self):
        self._lock = threading.Lock()
        self._wanted = None
        self._caught = []
        self.sprung = threading.Event()

    def arm(self, wanted):
        """Holds the next call for which `wanted(call)` is true."""
        self.sprung.clear()
        self._wanted = wanted

    @property
    def call(self):
        return self._caught[-1] if self._caught else None

    def lets_through(self, caller, order):
        """Called by a stand-in, which waits here if it is caught."""
        call = Call(caller, order)
        with self._lock:
            if not (self._wanted and self._wanted(call)):
                return True
            self._wanted = None
            self._caught.append(call)
            self.sprung.set()
        call.released.wait()
        return call.answered

    def close(self):
        with self._lock:
            self._wanted = None
        for call in self._caught:
            call.released.set()
