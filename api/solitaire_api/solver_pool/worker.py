"""The main loop of a solver process. It imports nothing heavy, to save memory."""

import gc
import os
import signal
import sys
from collections.abc import Callable
from multiprocessing.connection import Connection
from threading import Thread
from typing import NamedTuple

from solitaire_api.solver_pool.scheduler import Owner, Scheduler, Search
from solitaire_engine.solver.supervision import supervisor


class Job(NamedTuple):
    number: int
    owner: Owner = Owner("", "")
    work: Callable[[], object] | None = None  # None: abandon the job of this number.


def serve(pipe: Connection, niceness: int) -> None:
    """Runs jobs at a low priority, and exits when the server closes `pipe` or is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(niceness)
    sys.setswitchinterval(0.001)
    gc.freeze()
    scheduler = Scheduler()
    searches: dict[int, Search] = {}

    def run_search(number: int, work: Callable[[], object], search: Search) -> None:
        supervisor.set(search)
        try:
            search.await_turn()
            outcome = work()
        except Exception as error:
            outcome = error.with_traceback(None)  # A traceback would keep the search's memory.
        del searches[number]
        try:
            # Before the turn ends, so that no two threads send at once.
            pipe.send((number, outcome))
        finally:
            scheduler.finish(search)

    try:
        while True:
            number, owner, work = pipe.recv()
            if work:
                search = searches[number] = scheduler.admit(owner)
                Thread(target=run_search, args=(number, work, search)).start()
            elif abandoned := searches.get(number):
                abandoned.abandoned = True
    finally:
        os._exit(0)
