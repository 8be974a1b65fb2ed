"""Opens the database at a URL: chooses its backend, claims it, and migrates it."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from importlib.resources import files
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError

from solitaire_api.core.setup_error import SetupError
from solitaire_api.storage.backend import Backend
from solitaire_api.storage.postgres import PostgresBackend
from solitaire_api.storage.sqlite import SqliteBackend

MIGRATIONS = str(files("solitaire_migrations"))


def backend_for(database_url: str) -> Backend:
    try:
        url = make_url(database_url)
    except (ArgumentError, ValueError):
        url = None
    if url and url.get_backend_name() in ("postgresql", "postgres"):
        return PostgresBackend(url)
    if url and url.get_backend_name() == "sqlite" and url.database not in (None, "", ":memory:"):
        return SqliteBackend(_file_of(database_url, url))
    raise SetupError(
        "A database URL looks like sqlite:///games.db or postgresql://user:password@host/name."
    )


def _file_of(written: str, url: URL) -> Path:
    """The path is not percent-decoded, unless only that file exists: release 1.0.0 decoded it."""
    literal = Path(written.partition(":///")[2].partition("?")[0]).expanduser()
    decoded = Path(url.database or "").expanduser()
    return decoded if decoded.exists() and not literal.exists() else literal


@contextmanager
def open_database(database_url: str) -> Iterator[Backend]:
    backend = backend_for(database_url)
    with backend.claim():
        with as_setup_errors(backend):
            _migrate(backend)
        yield backend


@contextmanager
def as_setup_errors(backend: Backend) -> Iterator[None]:
    try:
        yield
    except DBAPIError as error:
        cause = str(error.orig).splitlines()[0]
        raise SetupError(f"Can't use the database {backend.name}: {cause}") from None


def require_known_format(backend: Backend, stored: str) -> None:
    if stored not in {script.revision for script in ScriptDirectory(MIGRATIONS).walk_revisions()}:
        raise SetupError(
            f"The database {backend.name} is from a newer release. Upgrade to open it."
        )


def _migrate(backend: Backend) -> None:
    config = Config()
    config.set_main_option("script_location", MIGRATIONS.replace("%", "%%"))
    with ExitStack() as copies, backend.migrating() as db:
        current = MigrationContext.configure(db).get_current_revision()
        if current == ScriptDirectory(MIGRATIONS).get_current_head():
            return
        if current is not None:
            require_known_format(backend, current)
            copies.enter_context(backend.backup_before_migration(f"format-{current}"))
        config.attributes["connection"] = db
        command.upgrade(config, "head")
