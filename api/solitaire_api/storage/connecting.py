"""From a URL to a database that is claimed and up to date."""

from collections.abc import Iterator
from contextlib import contextmanager
from importlib.resources import files
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import make_url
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
        return SqliteBackend(Path(url.database or ""))
    raise SetupError(
        "A database URL looks like sqlite:///games.db or postgresql://user:password@host/name."
    )


@contextmanager
def opened(database_url: str) -> Iterator[Backend]:
    backend = backend_for(database_url)
    with backend.claim():
        with one_line_errors(backend):
            _migrate(backend)
        yield backend


@contextmanager
def one_line_errors(backend: Backend) -> Iterator[None]:
    try:
        yield
    except DBAPIError as error:
        cause = str(error.orig).splitlines()[0]
        raise SetupError(f"Can't use the database {backend.name}: {cause}") from None


def _migrate(backend: Backend) -> None:
    config = Config()
    config.set_main_option("script_location", MIGRATIONS.replace("%", "%%"))
    scripts = ScriptDirectory.from_config(config)
    with backend.migrating() as db:
        current = MigrationContext.configure(db).get_current_revision()
        if current == scripts.get_current_head():
            return
        if current is not None:
            if current not in {script.revision for script in scripts.walk_revisions()}:
                raise SetupError(
                    f"The database {backend.name} is from a newer release. Upgrade to open it."
                )
            backend.keep_copy(f"format-{current}")
        config.attributes["connection"] = db
        command.upgrade(config, "head")
