"""A player's devices and named tokens. Each row holds one token's hash."""

from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import Connection, select

from solitaire_api.core import clock, keys
from solitaire_api.storage.endings import Cause, end_tokens
from solitaire_api.storage.tables import devices


class StoredDevice(NamedTuple):
    id: str
    name: str
    created_at: int
    seen_at: int
    token_hash: str
    made_by: str | None


def of_player(db: Connection, player_id: str) -> list[StoredDevice]:
    """Oldest first."""
    query = select(*(devices.c[name] for name in StoredDevice._fields))
    rows = db.execute(query.filter_by(player_id=player_id).order_by(devices.c.created_at))
    return list(map(StoredDevice._make, rows))


def add(
    db: Connection,
    player_id: str,
    token_hash: str,
    name: str,
    attempt_hash: str | None = None,
    made_by: str | None = None,
) -> str:
    """Gives the new device's id."""
    device_id, now = keys.new_id(), clock.now()
    device = {
        "token_hash": token_hash,
        "id": device_id,
        "player_id": player_id,
        "name": name,
        "created_at": now,
        "seen_at": now,
        "attempt_hash": attempt_hash,
        "made_by": made_by,
    }
    db.execute(devices.insert(), device)
    return device_id


def end(db: Connection, player_id: str, ids: Collection[str], cause: Cause = "closed") -> None:
    end_tokens(db, (devices.c.player_id == player_id) & devices.c.id.in_(ids), cause)


def move(db: Connection, token_hash: str, *, to: str, attempt_hash: str | None) -> None:
    device = devices.update().filter_by(token_hash=token_hash)
    db.execute(device.values(player_id=to, attempt_hash=attempt_hash, seen_at=clock.now()))


def joined_in_attempt(db: Connection, player_id: str, attempt_hash: str) -> str | None:
    """The id of the device that joined the player in this attempt."""
    query = select(devices.c.id).filter_by(player_id=player_id, attempt_hash=attempt_hash)
    found: str | None = db.scalar(query)
    return found
