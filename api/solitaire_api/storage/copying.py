"""Whole-database copies: backup, restore, and the move from SQLite to PostgreSQL."""

from pathlib import Path

from sqlalchemy import func, select

from solitaire_api.core.setup_error import SetupError
from solitaire_api.storage.connecting import (
    backend_for,
    one_line_errors,
    opened,
    require_known_format,
)
from solitaire_api.storage.sqlite import SqliteBackend
from solitaire_api.storage.tables import games, installation, metadata, players


def back_up(database_url: str, target: Path) -> None:
    _sqlite(database_url).back_up(target)


def restore(database_url: str, backup_file: Path) -> Path | None:
    """Gives the name under which any replaced database is kept."""
    backup = SqliteBackend(backup_file)
    require_known_format(backup, backup.checked_format())
    return _sqlite(database_url).replace_with(backup)


def _sqlite(database_url: str) -> SqliteBackend:
    backend = backend_for(database_url)
    if not isinstance(backend, SqliteBackend):
        raise SetupError("This command is for SQLite. For PostgreSQL, use pg_dump and pg_restore.")
    return backend


def transfer(source_url: str, target_url: str) -> int:
    """Copies everything into an empty database, all or nothing, and gives the number of games."""
    origin = backend_for(source_url)
    if isinstance(origin, SqliteBackend) and not origin.path.is_file():
        raise SetupError(f"There is no database at {origin.path}.")
    with (
        opened(source_url) as source,
        opened(target_url) as target,
        one_line_errors(target),
        source.engine.connect() as reading,
        target.engine.connect() as writing,
    ):
        source.begin(reading, write=False)
        target.begin(writing, write=True)
        if writing.execute(select(players.c.id).limit(1)).first():
            raise SetupError(f"{target.name} already has players. Transfer into an empty database.")
        # The installation's id comes along, so browsers' cookies go on working.
        writing.execute(installation.delete())
        for table in metadata.sorted_tables:
            for rows in reading.execute(select(table)).mappings().partitions(1000):
                writing.execute(table.insert(), [dict(row) for row in rows])
        copied: int = writing.execute(select(func.count()).select_from(games)).scalar_one()
        writing.commit()
        return copied
