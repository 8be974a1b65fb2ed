"""Recovery keys: making them, and knowing who may have seen one."""

from sqlalchemy import ColumnElement, Connection, func, select

from solitaire_api.core import clock, keys, quotas
from solitaire_api.core.problems import ProblemError, ProblemKind
from solitaire_api.storage.tables import recovery_keys
from solitaire_api.usecases.access import Caller, Player, held_row
from solitaire_api.usecases.linking import void_open_codes
from solitaire_api.wire.schemas import players as wire


async def make_key(caller: Caller, request: wire.KeyRequest) -> wire.RecoveryKey:
    key = keys.RECOVERY_KEY.new()
    key_hash = keys.digest(key)

    def work(db: Connection, player: Player) -> None:
        if request.provisional:
            _make_room_for_a_provisional_key(db, player)
        else:
            _end_all_but(db, player, key_hash)
        row = {
            "key_hash": key_hash,
            "player_id": player.id,
            "created_at": clock.now(),
            "seen_only_by": player.device_id,
            "provisional": request.provisional,
        }
        db.execute(recovery_keys.insert(), row)

    await caller.write(work)
    return wire.RecoveryKey(key=key)


async def confirm_key(caller: Caller, request: wire.KeyConfirmation) -> wire.KeyConfirmed:
    def work(db: Connection, player: Player) -> wire.KeyConfirmed:
        key_hash = keys.digest(keys.RECOVERY_KEY.read(request.key))
        this_key = recovery_keys.c.key_hash == key_hash
        provisional = db.scalar(select(recovery_keys.c.provisional).where(_of(player), this_key))
        if provisional is None:
            raise ProblemError(ProblemKind.UNKNOWN_KEY)
        if request.replace:
            _end_all_but(db, player, key_hash)
        others = select(func.count()).where(_of(player), ~this_key, ~recovery_keys.c.provisional)
        earlier: int = db.execute(others).scalar_one()
        if provisional and earlier >= quotas.KEYS_FOR_A_PLAYER:
            raise ProblemError(ProblemKind.KEY_LIMIT)
        db.execute(recovery_keys.update().where(this_key).values(provisional=False))
        note_seen(db, key_hash, by=player.device_id)
        return wire.KeyConfirmed(earlier_keys=earlier)

    return await caller.write(work)


def listed_keys(db: Connection, player: Player) -> list[wire.ListedKey]:
    rows = db.execute(
        select(recovery_keys)
        .where(_of(player), ~recovery_keys.c.provisional)
        .order_by(recovery_keys.c.created_at)
    )
    return [
        wire.ListedKey(
            made_at=clock.as_datetime(row.created_at),
            only_here=row.seen_only_by == player.device_id,
        )
        for row in rows
    ]


def owner_of_key(db: Connection, key_hash: str) -> str | None:
    """The key's player, locked."""
    row = held_row(db, select(recovery_keys).filter_by(key_hash=key_hash))
    return row.player_id if row else None


def note_seen(db: Connection, key_hash: str, *, by: str) -> None:
    """A key that a second device has shown is no longer any one device's secret."""
    db.execute(
        recovery_keys.update()
        .where(recovery_keys.c.key_hash == key_hash, recovery_keys.c.seen_only_by != by)
        .values(seen_only_by=None)
    )


def end_keys_seen_elsewhere(db: Connection, player: Player) -> None:
    """An unlinked device could come back with any key that it may have seen."""
    elsewhere = recovery_keys.c.seen_only_by.is_distinct_from(player.device_id)
    db.execute(recovery_keys.delete().where(_of(player), elsewhere))


def _of(player: Player) -> ColumnElement[bool]:
    return recovery_keys.c.player_id == player.id


def _end_all_but(db: Connection, player: Player, key_hash: str) -> None:
    db.execute(recovery_keys.delete().where(_of(player), recovery_keys.c.key_hash != key_hash))
    void_open_codes(db, player.id)


def _make_room_for_a_provisional_key(db: Connection, player: Player) -> None:
    oldest = (
        select(recovery_keys.c.key_hash)
        .where(_of(player), recovery_keys.c.provisional)
        .order_by(recovery_keys.c.created_at.desc())
        .offset(quotas.PROVISIONAL_KEYS_FOR_A_PLAYER - 1)
    )
    db.execute(recovery_keys.delete().where(recovery_keys.c.key_hash.in_(oldest)))
