"""Players: finding one by a token, locking one, and changing one."""

from collections.abc import Collection
from datetime import timedelta
from typing import Any, NamedTuple

from sqlalchemy import Connection, Row, Select, bindparam, func, select

from solitaire_api.core import clock
from solitaire_api.storage.prebuilt import Prebuilt, update_row
from solitaire_api.storage.tables import devices, players

NOTHING_CHOSEN = "{}"  # The settings of a new player.
_MERGE_LOCK = 0x4A4F494E
_SEEN_PRECISION = clock.span(timedelta(minutes=1))


class Player(NamedTuple):
    id: str
    current_game_id: str | None
    settings: str
    device_id: str
    seen_at: int
    made_by: str | None  # For a named token, the device that made it.


_HOLDER = (
    select(
        players.c.id,
        players.c.current_game_id,
        players.c.settings,
        devices.c.id,
        devices.c.seen_at,
        devices.c.made_by,
    )
    .join_from(players, devices)
    .where(devices.c.token_hash == bindparam("hash"))
)
_BY_TOKEN = Prebuilt(_HOLDER)
# Locking the device too makes PostgreSQL check, after any wait, that it is still this player's.
_LOCK_BY_TOKEN = Prebuilt(_HOLDER.with_for_update(of=(players, devices)))
_LOCK = Prebuilt(select(players.c.id).where(players.c.id == bindparam("id")).with_for_update())


def find_player(db: Connection, token_hash: str) -> Player | None:
    row = _BY_TOKEN.run(db, hash=token_hash).fetchone()
    return Player._make(row) if row else None


def lock_player_by_token(db: Connection, token_hash: str) -> Player | None:
    """The token's player, whom nobody else can change until this transaction ends."""
    row = _LOCK_BY_TOKEN.run(db, hash=token_hash).fetchone()
    # A merge may have moved the device to another player while we waited for the lock.
    while row is None and find_player(db, token_hash):
        row = _LOCK_BY_TOKEN.run(db, hash=token_hash).fetchone()
    player = Player._make(row) if row else None
    if player and seen_at_is_stale(player):
        db.execute(devices.update().filter_by(token_hash=token_hash).values(seen_at=clock.now()))
    return player


def read_with_player_locked(db: Connection, query: Select[Any]) -> Row[Any] | None:
    """Locks a row's player and rereads the row, repeating if a merge has changed its player."""
    row, held = db.execute(query).first(), None
    while row and row.player_id != held:
        held = row.player_id
        lock_player(db, held)
        row = db.execute(query).first()
    return row


def take_merge_lock(db: Connection) -> None:
    """Call this first in a transaction that may lock two players, so those run one at a time.

    Otherwise two merges could each lock one player and deadlock on the other. SQLite runs one
    transaction at a time anyway.
    """
    if db.dialect.name == "postgresql":
        db.execute(select(func.pg_advisory_xact_lock(_MERGE_LOCK)))


def lock_player(db: Connection, player_id: str) -> None:
    _LOCK.run(db, id=player_id).fetchone()


def seen_at_is_stale(player: Player) -> bool:
    return clock.now() - player.seen_at > _SEEN_PRECISION


def make_current(db: Connection, player: Player, game_id: str | None) -> None:
    if player.current_game_id != game_id:
        update_player(db, player.id, current_game_id=game_id)


def update_player(db: Connection, player_id: str, **values: object) -> None:
    update_row(db, players, player_id, **values)


def add_players(db: Connection, ids: Collection[str]) -> None:
    new = {"settings": NOTHING_CHOSEN, "has_moved": False, "created_at": clock.now()}
    if ids:
        db.execute(players.insert(), [new | {"id": player_id} for player_id in ids])


def current_game_of(db: Connection, player_id: str) -> str | None:
    game_id: str | None = db.scalar(select(players.c.current_game_id).filter_by(id=player_id))
    return game_id
