"""PostgreSQL: any number of workers and machines."""

import socket
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from sqlalchemy import URL, Connection, create_engine

from solitaire_api.core.setup_error import SetupError
from solitaire_api.storage.backend import Backend
from solitaire_api.storage.prebuilt import driver

_MIGRATION_LOCK = 0x50595241
_DEADLOCK = "40P01"
_CONNECTING = {
    "connect_timeout": "3",
    "client_encoding": "utf8",  # Or a SQL_ASCII database would answer in bytes.
    "keepalives_idle": "5",
    "keepalives_interval": "1",
    "keepalives_count": "5",
}
# The idle timeout unlocks a player whose server died mid-transaction. LOCAL works with a pooler.
_SET_TIMEOUTS = (
    "SET LOCAL lock_timeout = '3s'; SET LOCAL idle_in_transaction_session_timeout = '10s'"
)


class PostgresBackend(Backend):
    threads = 6
    jobs_per_commit = 1
    timeout = 8

    def __init__(self, url: URL) -> None:
        self.name = url.set(query={}).render_as_string(hide_password=True)
        try:
            self.engine = create_engine(
                url.set(drivername="postgresql+psycopg", query={**_CONNECTING, **url.query}),
                pool_size=self.threads,
                pool_reset_on_return=None,  # Every transaction is ended where it began.
                hide_parameters=True,
            )
        except ImportError:
            raise SetupError(
                "PostgreSQL needs the postgres extra: in the checkout, "
                "pip install --constraint constraints.txt '.[postgres]'."
            ) from None

    @contextmanager
    def claim(self) -> Iterator[None]:
        try:
            yield
        finally:
            self.engine.dispose()

    def begin(self, db: Connection, *, write: bool) -> None:
        db.begin()
        snapshot = "" if write else " ISOLATION LEVEL REPEATABLE READ"
        # The driver would spend a round trip on BEGIN alone.
        answer = driver(db).pgconn.exec_(f"BEGIN{snapshot}; {_SET_TIMEOUTS}".encode())
        if answer.error_message:
            raise ConnectionError(answer.get_error_message())

    def is_transient(self, error: BaseException) -> bool:
        # An idle connection can have been closed at the other end.
        return isinstance(error, ConnectionError) or getattr(error, "sqlstate", "") == _DEADLOCK

    def drop_dead_connections(self, db: Connection) -> None:
        if db.invalidated or driver(db).closed:
            db.invalidate()
            self.engine.dispose()

    def abort_connection(self, db: Connection) -> None:
        with suppress(Exception):  # It may have ended meanwhile.
            line = socket.socket(fileno=socket.dup(driver(db).fileno()))
            with line:
                line.shutdown(socket.SHUT_RDWR)

    @contextmanager
    def migrating(self) -> Iterator[Connection]:
        with self.engine.begin() as db:
            db.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_MIGRATION_LOCK})")
            yield db
