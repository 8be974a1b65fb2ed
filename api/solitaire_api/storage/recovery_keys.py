"""Recovery keys, and which device may have seen each."""

from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, select

from solitaire_api.core import clock
from solitaire_api.storage.endings import end_keys
from solitaire_api.storage.players import Player, read_with_player_locked
from solitaire_api.storage.tables import recovery_keys


class StoredKey(NamedTuple):
    key_hash: str
    created_at: int
    seen_only_by: str | None
    provisional: bool


def of_player(db: Connection, player_id: str) -> list[StoredKey]:
    """Oldest first."""
    query = select(*(recovery_keys.c[name] for name in StoredKey._fields))
    rows = db.execute(query.filter_by(player_id=player_id).order_by(recovery_keys.c.created_at))
    return list(map(StoredKey._make, rows))


def add(db: Connection, player: Player, key_hash: str, *, provisional: bool) -> None:
    key = StoredKey(key_hash, clock.now(), player.device_id, provisional)
    db.execute(recovery_keys.insert(), key._asdict() | {"player_id": player.id})


def confirm(db: Connection, key_hash: str) -> None:
    db.execute(recovery_keys.update().filter_by(key_hash=key_hash).values(provisional=False))


def owner_of_key(db: Connection, key_hash: str) -> str | None:
    """The key's player, locked."""
    row = read_with_player_locked(db, select(recovery_keys).filter_by(key_hash=key_hash))
    return row.player_id if row else None


def note_seen(db: Connection, key_hash: str, *, by: str) -> None:
    """Clears `seen_only_by` when a second device presents the key."""
    db.execute(
        recovery_keys.update()
        .where(recovery_keys.c.key_hash == key_hash, recovery_keys.c.seen_only_by != by)
        .values(seen_only_by=None)
    )


def end_keys_seen_elsewhere(db: Connection, player: Player) -> None:
    """An unlinked device could come back with any key that it may have seen."""
    elsewhere = recovery_keys.c.seen_only_by.is_distinct_from(player.device_id)
    end_keys(db, _of(player) & elsewhere)


def end_provisional_keys(db: Connection, player: Player) -> None:
    """Revokes those that this device may have seen, so that it can't return with one."""
    theirs = recovery_keys.c.seen_only_by.is_(None) | (
        recovery_keys.c.seen_only_by == player.device_id
    )
    end_keys(db, _of(player) & recovery_keys.c.provisional & theirs)


def end_all_but(db: Connection, player: Player, key_hash: str) -> None:
    end_keys(db, _of(player) & (recovery_keys.c.key_hash != key_hash))


def keep_newest_provisional(db: Connection, player: Player, count: int) -> None:
    older = (
        select(recovery_keys.c.key_hash)
        .where(_of(player), recovery_keys.c.provisional)
        .order_by(recovery_keys.c.created_at.desc())
        .offset(count)
    )
    end_keys(db, recovery_keys.c.key_hash.in_(older))


def _of(player: Player) -> ColumnElement[bool]:
    return recovery_keys.c.player_id == player.id
