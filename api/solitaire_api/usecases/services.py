"""The resources that a running server shares among requests: database, solvers and limits."""

from collections.abc import AsyncIterator
from contextlib import ExitStack, asynccontextmanager, closing
from dataclasses import dataclass

from solitaire_api.core import quotas
from solitaire_api.core.addresses import url_for_other_devices
from solitaire_api.core.rates import RateLimiter
from solitaire_api.core.settings import Settings
from solitaire_api.core.study_queue import StudyQueue
from solitaire_api.solver_pool.pool import SolverPool
from solitaire_api.storage import installation
from solitaire_api.storage.connecting import open_database
from solitaire_api.storage.database import Database
from solitaire_api.usecases.players.change_watcher import ChangeWatcher


@dataclass(frozen=True)
class Services:
    settings: Settings
    database: Database
    rates: RateLimiter
    # Separate pools, so that anonymous solves and shortest wins never starve hints.
    player_solver: SolverPool
    public_solver: SolverPool
    shortest_solver: SolverPool
    watcher: ChangeWatcher
    study_queue: StudyQueue
    cookie_name: str
    release: str
    epoch: int

    @property
    def shared_url(self) -> str | None:
        # Looked up each time: a laptop's address changes with its network.
        return url_for_other_devices(self.settings)


@asynccontextmanager
async def open_services(settings: Settings, release: str) -> AsyncIterator[Services]:
    with ExitStack() as held:
        backend = held.enter_context(open_database(settings.database_url))
        database = held.enter_context(closing(Database(backend)))
        player_solver = SolverPool(settings.solver_processes, quotas.WAITING_PLAYER_SOLVES, 5)
        public_solver = SolverPool(1, quotas.WAITING_PUBLIC_SOLVES, niceness=15)
        shortest_solver = SolverPool(1, quotas.WAITING_SHORTEST_SOLVES, niceness=19)
        for pool in (player_solver, public_solver, shortest_solver):
            held.callback(pool.close)
        player_solver.warm_up()
        watcher = ChangeWatcher(database)
        held.enter_context(watcher.stopping_on_signals())
        installed = await database.read(installation.read)
        yield Services(
            settings,
            database,
            RateLimiter(settings.rate_limits),
            player_solver,
            public_solver,
            shortest_solver,
            watcher,
            StudyQueue(),
            cookie_name=f"solitaire_{installed.id}",
            release=release,
            epoch=installed.epoch,
        )
