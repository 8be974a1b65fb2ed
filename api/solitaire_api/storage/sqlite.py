"""SQLite: one file, one server process, one connection."""

import re
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from datetime import datetime
from pathlib import Path
from typing import NoReturn

from filelock import FileLock, Timeout
from sqlalchemy import Connection, StaticPool, create_engine

from solitaire_api.core import quotas
from solitaire_api.core.setup_error import SetupError
from solitaire_api.storage.backend import Backend
from solitaire_api.storage.prebuilt import driver
from solitaire_api.storage.whole_files import written_whole

_LOCK_WAIT_SECONDS = 1.5
_PRAGMAS = (
    "synchronous=FULL",
    "fullfsync=ON",  # Otherwise macOS reports a flush while data is still in the disk's cache.
    "foreign_keys=ON",
    "temp_store=MEMORY",
    "wal_autocheckpoint=5000",  # Moves rewrite the same pages, so rare checkpoints copy less.
)
_IN_EVERY_FORMAT = {"alembic_version", "installation", "players", "devices", "games", "tallies"}
# How the names from `_beside` end, with any journal or partial file of theirs.
_AUTOMATIC_COPY = (
    r"\.(format-\w+|replaced)-(?P<made>\d{8}-\d{6})-\d{6}\.bak(-wal|-shm|.*partial.*)?"
)


class SqliteBackend(Backend):
    threads = 1
    # Requests that arrive together share one flush to disk.
    jobs_per_commit = 64
    timeout = None

    def __init__(self, path: Path) -> None:
        self.path = path.expanduser().resolve()
        self.name = str(self.path)
        self._inode: int | None = None
        self.engine = create_engine(
            "sqlite://",
            creator=self._connect,
            paramstyle="named",
            poolclass=StaticPool,
            hide_parameters=True,
        )

    @contextmanager
    def claim(self) -> Iterator[None]:
        with ExitStack() as held:
            try:
                self.path.parent.mkdir(parents=True, exist_ok=True)
                held.enter_context(FileLock(f"{self.path}.lock", blocking=False))
                if not self.path.exists():
                    self.path.touch(mode=0o600)
                self._inode = self.path.stat().st_ino
            except Timeout:
                raise SetupError(
                    f"Another server is using {self.path}. Stop it, or use PostgreSQL for several."
                ) from None
            except OSError as error:
                raise SetupError(f"Can't write to {self.path.parent}: {error.strerror}.") from None
            held.callback(self.engine.dispose)
            yield

    def begin(self, db: Connection, *, write: bool) -> None:
        # If the file was deleted or replaced, writes would succeed on the old one and be lost.
        if self._inode is not None and self.path.stat().st_ino != self._inode:
            raise FileNotFoundError(f"{self.path} was replaced; restart the server to use it")
        db.exec_driver_sql("BEGIN IMMEDIATE" if write else "BEGIN")

    def begin_long(self, db: Connection) -> None:
        self.begin(db, write=True)

    @contextmanager
    def migrating(self) -> Iterator[Connection]:
        with self.engine.connect() as db:
            self._require_ours(driver(db))
            db.exec_driver_sql("PRAGMA journal_mode=WAL")
            # With foreign keys on, rebuilding a table would delete its children.
            db.exec_driver_sql("PRAGMA foreign_keys=OFF")
            self.begin(db, write=True)
            yield db
            db.commit()
            db.exec_driver_sql("PRAGMA foreign_keys=ON")

    @contextmanager
    def backup_before_migration(self, label: str) -> Iterator[None]:
        self.back_up(copy := self._beside(label))
        try:
            yield
        except Exception:
            copy.unlink()  # Nothing was changed, and each restart would add another.
            raise

    def checked_format(self) -> str:
        """Checks, read-only, that the file is an intact database of ours, and gives its format."""
        self.require_file()
        try:
            with closing(self._open("ro")) as file:
                self._require_ours(file)
                (page_size,) = file.execute("PRAGMA page_size").fetchone()
                # SQLite reads the missing end of a page as zeros, and may find no fault in them.
                cut_short = self.path.stat().st_size % page_size
                if cut_short or file.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
                    raise SetupError(f"{self.path} is damaged or cut short.")
                found = file.execute("SELECT version_num FROM alembic_version, installation")
                (stored,) = found.fetchone() or self._refuse()
        except sqlite3.Error as error:
            raise SetupError(f"Can't use {self.path}: {error}.") from None
        return str(stored)

    def set_aside(self) -> Path | None:
        """Copies this claimed database to a `.bak` file, so that it can be replaced. None if there
        is only the empty file that `claim` makes."""
        old, exists = self._beside("replaced"), self.path.stat().st_size > 0
        # After a crash, the latest play is in the journal.
        with suppress(sqlite3.Error), closing(self._open("rw")) as file:
            file.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        if exists:
            with written_whole(old) as partial:
                shutil.copyfile(self.path, partial)
        # Only a damaged database still has a journal, which would ruin the file that replaces it.
        for ending in ("-wal", "-shm"):
            with suppress(FileNotFoundError):
                Path(f"{self.path}{ending}").rename(f"{old}{ending}")
        return old if exists else None

    def back_up(self, target: Path) -> None:
        """Copies one moment of the database, even during play. It never overwrites."""
        if target.exists():
            raise SetupError(f"{target} already exists. Choose a new name.")
        self.require_file()
        with written_whole(target) as partial:
            self.copy_into(partial)

    def copy_into(self, empty: Path) -> None:
        try:
            with closing(self._open("ro")) as source:
                source.execute("VACUUM INTO ?", (str(empty.resolve()),))
        except sqlite3.Error as error:
            raise SetupError(f"Can't back up {self.path}: {error}.") from None

    def remove_old_copies(self) -> None:
        oldest = f"{datetime.now() - quotas.AUTOMATIC_COPY_LIFETIME:%Y%m%d-%H%M%S}"
        for file in self.path.parent.iterdir():
            found = re.fullmatch(re.escape(self.path.name) + _AUTOMATIC_COPY, file.name)
            if found and found["made"] < oldest:
                file.unlink(missing_ok=True)

    def require_file(self) -> None:
        if not self.path.is_file():
            raise SetupError(f"There is no database at {self.path}.")

    def _require_ours(self, file: sqlite3.Connection) -> None:
        tables = {name for (name,) in file.execute("SELECT tbl_name FROM sqlite_master")}
        if tables and not tables >= _IN_EVERY_FORMAT:
            self._refuse()

    def _refuse(self) -> NoReturn:
        raise SetupError(f"{self.path} is not a database of this game, so it was left alone.")

    def _beside(self, label: str) -> Path:
        return Path(f"{self.path}.{label}-{datetime.now():%Y%m%d-%H%M%S-%f}.bak")

    def _open(self, mode: str) -> sqlite3.Connection:
        return sqlite3.connect(
            f"{self.path.as_uri()}?mode={mode}",
            uri=True,
            timeout=_LOCK_WAIT_SECONDS,
            isolation_level=None,
            check_same_thread=False,
        )

    def _connect(self) -> sqlite3.Connection:
        # "rw" never creates a file, so a running server can't start over with an empty one.
        connection = self._open("rw")
        for pragma in _PRAGMAS:
            connection.execute(f"PRAGMA {pragma}")
        return connection
