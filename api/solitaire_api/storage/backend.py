"""What differs between SQLite and PostgreSQL."""

from abc import ABC, abstractmethod
from contextlib import AbstractContextManager, nullcontext

from sqlalchemy import Connection, Engine


class Backend(ABC):
    engine: Engine
    name: str  # For messages: it never holds a password.
    threads: int
    jobs_per_commit: int
    timeout: float | None  # For a database that can hang without failing.

    @abstractmethod
    def claim(self) -> AbstractContextManager[None]:
        """Holds the database for this server. SQLite creates its file, and locks others out."""

    @abstractmethod
    def begin(self, db: Connection, *, write: bool) -> None:
        """Starts a transaction. One that only reads sees a single moment."""

    def begin_long(self, db: Connection) -> None:  # noqa: B027 - PostgreSQL's driver does it unasked
        """Starts a command's transaction, which may take minutes, and so has no timeouts."""

    def is_transient(self, error: BaseException) -> bool:
        """Whether to retry a transaction that failed with this error before its commit."""
        return False

    def drop_dead_connections(self, db: Connection) -> None:  # noqa: B027 - a file can't hang up
        """After a failure: if the connection has died, the idle ones may have too."""

    def abort_connection(self, db: Connection) -> None:  # noqa: B027 - only for a backend with a `timeout`
        """Ends a connection that has hung. Another thread is using it."""

    @abstractmethod
    def migrating(self) -> AbstractContextManager[Connection]:
        """A transaction in which nobody else can migrate."""

    def remove_old_copies(self) -> None:  # noqa: B027 - only SQLite makes any
        """Deletes the automatic copies that are past their time, and deleted players with them."""

    def backup_before_migration(self, label: str) -> AbstractContextManager[None]:
        """SQLite copies its file first. Backing up PostgreSQL is left to the host."""
        return nullcontext()
