"""PostgreSQL: any number of workers and machines."""

from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy import URL, Connection, create_engine

from solitaire_api.core.setup_error import SetupError
from solitaire_api.storage.backend import Backend

_MIGRATION_LOCK = 0x50595241


class PostgresBackend(Backend):
    threads = 6
    jobs_per_commit = 1
    timeout = 8

    def __init__(self, url: URL) -> None:
        self.name = url.set(query={}).render_as_string(hide_password=True)
        try:
            self.engine = create_engine(
                url.set(drivername="postgresql+psycopg"),
                pool_size=self.threads,
                pool_pre_ping=True,
                hide_parameters=True,
                connect_args={"connect_timeout": 3},
            )
        except ImportError:
            raise SetupError(
                "PostgreSQL needs the postgres extra: in the checkout, pip install '.[postgres]'."
            ) from None

    @contextmanager
    def claim(self) -> Iterator[None]:
        try:
            yield
        finally:
            self.engine.dispose()

    def begin(self, db: Connection, *, write: bool) -> None:
        snapshot = "" if write else "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ; "
        db.exec_driver_sql(f"{snapshot}SET LOCAL lock_timeout = '3s'")

    @contextmanager
    def migrating(self) -> Iterator[Connection]:
        with self.engine.begin() as db:
            db.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_MIGRATION_LOCK})")
            yield db

    def keep_copy(self, label: str) -> None:
        """A PostgreSQL server's backups are its host's to make."""
