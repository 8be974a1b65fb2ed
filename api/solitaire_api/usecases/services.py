"""The resources that a running server shares among requests: database, solvers and limits."""

from collections.abc import AsyncIterator
from contextlib import ExitStack, asynccontextmanager, closing
from dataclasses import dataclass

from solitaire_api.core.addresses import url_for_other_devices
from solitaire_api.core.rates import RateLimiter
from solitaire_api.core.settings import Settings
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
    solver: SolverPool
    watcher: ChangeWatcher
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
        solver = held.enter_context(closing(SolverPool(settings.solver_processes)))
        solver.warm_up()
        watcher = ChangeWatcher(database)
        held.enter_context(watcher.stopping_on_signals())
        installed = await database.read(installation.read)
        yield Services(
            settings,
            database,
            RateLimiter(settings.rate_limits),
            solver,
            watcher,
            cookie_name=f"solitaire_{installed.id}",
            release=release,
            epoch=installed.epoch,
        )
