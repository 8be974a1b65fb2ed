"""What runs first in a solver process. It imports nothing heavy, to keep the process small."""

import os
import signal
import sys
from multiprocessing.connection import Connection
from threading import Thread


def settle_in(lifeline: Connection, niceness: int) -> None:
    """Gives way to moves, and ends as soon as the server lets go of `lifeline` or is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(niceness)
    Thread(target=_end_with, args=(lifeline,), daemon=True).start()


def _end_with(lifeline: Connection) -> None:
    try:
        lifeline.poll(None)
    finally:
        os._exit(0)
