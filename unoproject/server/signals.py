"""How long a stop may take, from the first moment of a start. It imports nothing that is slow."""

import os
import signal
import threading

# Each is over before the next, and the last leaves the system time to end the process within 5 s.
DRAIN_SECONDS = 3.0
WORKER_SECONDS = 3.7
SUPERVISOR_SECONDS = 4.0
LAST_SECONDS = 4.3


def treat_sigterm_as_ctrl_c() -> None:
    """A server takes the signal over while it runs."""

    def interrupt(*_signal: object) -> None:
        exit_within(LAST_SECONDS, status=0)
        raise KeyboardInterrupt

    signal.signal(signal.SIGTERM, interrupt)


def exit_within(seconds: float, status: int) -> None:
    """Python waits for every thread, and any may be waiting for a database that is away.

    Nothing is lost by not waiting: whatever was acknowledged is committed.
    """
    deadline = threading.Timer(seconds, os._exit, [status])
    deadline.daemon = True
    deadline.start()
