"""Whole-database copies: backup, restore, and the move from SQLite to PostgreSQL."""

from pathlib import Path
from typing import Literal, NamedTuple

from sqlalchemy import func, select

from solitaire_api.core.setup_error import SetupError
from solitaire_api.storage import restoring
from solitaire_api.storage.connecting import (
    as_setup_errors,
    backend_for,
    open_database,
    require_known_format,
)
from solitaire_api.storage.games import NOT_DELETED
from solitaire_api.storage.installation import read as read_installation
from solitaire_api.storage.sqlite import SqliteBackend
from solitaire_api.storage.tables import installation, metadata, players
from solitaire_api.storage.whole_files import written_whole

# What became of the replaced database's tokens and keys. They can't be carried over if it is
# unknown, or if the backup is another server's.
Access = Literal["carried", "unknown", "another server's"]


def back_up(database_url: str, target: Path) -> None:
    _sqlite(database_url).back_up(target)


class Restored(NamedTuple):
    replaced: Path | None  # The name under which any replaced database is kept.
    access: Access


def restore(database_url: str, backup_file: Path) -> Restored:
    """All the work is done on copies, so a failure leaves the backup and the database alone."""
    backup, present = SqliteBackend(backup_file), _sqlite(database_url)
    require_known_format(backup, backup.checked_format())
    with present.claim(), written_whole(present.path) as incoming:
        backup.copy_into(incoming)
        outgoing = Path(f"{incoming}-replaced")  # So named, it goes with the partial file.
        replaced_url = f"sqlite:///{outgoing}" if _copied(present, outgoing) else None
        access = finish_restore(f"sqlite:///{incoming}", replaced_url)
        return Restored(present.set_aside(), access)


def _copied(database: SqliteBackend, target: Path) -> bool:
    """False if it can't be read, which is often why a backup is being restored."""
    try:
        database.back_up(target)
        require_known_format(database, SqliteBackend(target).checked_format())
    except SetupError:
        return False
    return True


def finish_restore(restored_url: str, replaced_url: str | None) -> Access:
    """Prepares a restored database, all or nothing."""
    with (
        open_database(_existing(restored_url)) as target,
        as_setup_errors(target),
        target.engine.begin() as db,
    ):
        target.begin_long(db)
        restoring.mark_restored(db)
        if not replaced_url:
            return "unknown"
        with open_database(_existing(replaced_url)) as source, source.engine.connect() as replaced:
            if read_installation(replaced).id != read_installation(db).id:
                return "another server's"
            restoring.copy_credentials(replaced, db)
    return "carried"


def _existing(database_url: str) -> str:
    """Opening a SQLite file that is not there would make an empty one."""
    backend = backend_for(database_url)
    if isinstance(backend, SqliteBackend):
        backend.require_file()
    return database_url


def _sqlite(database_url: str) -> SqliteBackend:
    backend = backend_for(database_url)
    if not isinstance(backend, SqliteBackend):
        raise SetupError("This command is for SQLite. For PostgreSQL, use pg_dump and pg_restore.")
    return backend


def transfer(source_url: str, target_url: str) -> int:
    """Copies everything into an empty database, all or nothing, and gives the number of games."""
    with (
        open_database(_existing(source_url)) as source,
        open_database(target_url) as target,
        as_setup_errors(target),
        source.engine.connect() as reading,
        target.engine.connect() as writing,
    ):
        source.begin(reading, write=False)
        target.begin_long(writing)
        if writing.execute(select(players.c.id).limit(1)).first():
            raise SetupError(f"{target.name} already has players. Transfer into an empty database.")
        # The installation's id comes along, so browsers' cookies go on working.
        writing.execute(installation.delete())
        for table in metadata.sorted_tables:
            for rows in restoring.read_in_batches(reading, table):
                writing.execute(table.insert(), rows)
        copied: int = writing.execute(select(func.count()).where(NOT_DELETED)).scalar_one()
        writing.commit()
        return copied
