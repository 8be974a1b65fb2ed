"""The holders of tokens, and the tokens that another device ended."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import (
    Connection,
    select,
)

from solitaire_api.core import clock, keys
from solitaire_api.core.terms import Ending
from solitaire_api.storage.tables import (
    devices,
    ended_tokens,
)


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


def remove(db: Connection, player_id: str, device_id: str) -> None:
    db.execute(devices.delete().filter_by(player_id=player_id, id=device_id))


def move(db: Connection, token_hash: str, *, to: str, attempt_hash: str | None) -> None:
    device = devices.update().filter_by(token_hash=token_hash)
    db.execute(device.values(player_id=to, attempt_hash=attempt_hash))


def brought_by(db: Connection, player_id: str, attempt_hash: str) -> str | None:
    """The id of the device that joined the player in this attempt."""
    query = select(devices.c.id).filter_by(player_id=player_id, attempt_hash=attempt_hash)
    found: str | None = db.scalar(query)
    return found


def note_ended(db: Connection, ended: Sequence[StoredDevice], cause: Ending) -> None:
    if ended:
        row = {"cause": cause, "ended_at": clock.now()}
        db.execute(ended_tokens.insert(), [row | {"token_hash": each.token_hash} for each in ended])


def ending_of(db: Connection, token_hash: str) -> Ending | None:
    cause: Ending | None = db.scalar(select(ended_tokens.c.cause).filter_by(token_hash=token_hash))
    return cause
