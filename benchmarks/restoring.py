"""Times `finish-restore` on PostgreSQL, for players who each have a device.

Since the backup, a tenth of them have played, a hundredth are new, and a thousandth were deleted.
"""

import os
import time

import typer
from sqlalchemy import make_url, text

from solitaire_api.storage import copying
from solitaire_api.storage.connecting import backend_for, open_database

ADD_PLAYERS = """
INSERT INTO players (id, settings, has_moved, created_at)
SELECT n, '{{}}', true, {at} FROM generate_series({first}, {last}) n;
INSERT INTO devices (token_hash, id, player_id, name, created_at, seen_at)
SELECT md5(n::text), n, n, '', {at}, {at} FROM generate_series({first}, {last}) n;
"""
SINCE_THE_BACKUP = """
UPDATE devices SET seen_at = seen_at + 1 WHERE id LIKE '%1';
INSERT INTO ended_tokens SELECT token_hash, 'deleted', seen_at FROM devices WHERE id LIKE '%000';
DELETE FROM devices WHERE id LIKE '%000';
DELETE FROM players WHERE id LIKE '%000';
"""


def run(url: str, sql: str) -> None:
    backend = backend_for(url)
    with backend.engine.connect().execution_options(isolation_level="AUTOCOMMIT") as db:
        for statement in filter(str.strip, ["SET statement_timeout = 0", *sql.split(";")]):
            db.execute(text(statement))
    backend.engine.dispose()


def main(players: int = 1_000_000) -> None:
    server = os.environ["TEST_POSTGRES_URL"]
    old, new = (str(make_url(server).set(database=name)) for name in ("old", "new"))
    run(server, "CREATE DATABASE old")
    with open_database(old):
        now = time.time_ns() // 1_000_000
    run(old, ADD_PLAYERS.format(first=1, last=players, at=now))
    run(server, "CREATE DATABASE new TEMPLATE old")
    newcomers = ADD_PLAYERS.format(first=players + 1, last=players * 101 // 100, at=now + 1)
    run(old, SINCE_THE_BACKUP + newcomers)
    started = time.monotonic()
    access = copying.finish_restore(new, old)
    print(f"{players:,} players: access was {access} in {time.monotonic() - started:.0f} s")


if __name__ == "__main__":
    typer.run(main)
