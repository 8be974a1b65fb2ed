"""Recovery keys: making them, and knowing who may have seen one."""

from solitaire_api.core import clock, keys, quotas
from solitaire_api.core.problems import ProblemError, ProblemKind
from solitaire_api.schemas import players as schema
from solitaire_api.storage import recovery_keys
from solitaire_api.storage.database import Transaction
from solitaire_api.storage.links import void_open_codes
from solitaire_api.storage.players import Player
from solitaire_api.usecases.access import Caller


async def make_key(caller: Caller, request: schema.KeyRequest) -> schema.RecoveryKey:
    key = keys.RECOVERY_KEY.new()
    key_hash = keys.digest(key)

    def work(db: Transaction, player: Player) -> None:
        caller.count_storage()
        if request.provisional:
            recovery_keys.keep_newest_provisional(
                db, player, quotas.PROVISIONAL_KEYS_FOR_A_PLAYER - 1
            )
        else:
            _end_all_but(db, player, key_hash)
        recovery_keys.add(db, player, key_hash, provisional=request.provisional)

    await caller.write(work)
    return schema.RecoveryKey(key=key)


async def confirm_key(caller: Caller, request: schema.KeyConfirmation) -> schema.KeyConfirmed:
    def work(db: Transaction, player: Player) -> schema.KeyConfirmed:
        key_hash = keys.digest(keys.RECOVERY_KEY.read(request.key))
        held = recovery_keys.of_player(db, player.id)
        this = next((key for key in held if key.key_hash == key_hash), None)
        if this is None:
            raise ProblemError(ProblemKind.UNKNOWN_KEY)
        if request.replace:
            _end_all_but(db, player, key_hash)
        earlier = 0 if request.replace else sum(not key.provisional for key in held if key != this)
        if this.provisional and earlier >= quotas.KEYS_FOR_A_PLAYER:
            raise ProblemError(ProblemKind.KEY_LIMIT)
        recovery_keys.confirm(db, key_hash)
        recovery_keys.note_seen(db, key_hash, by=player.device_id)
        return schema.KeyConfirmed(earlier_keys=earlier)

    return await caller.write(work)


def listed_keys(db: Transaction, player: Player, *, provisional: bool) -> list[schema.ListedKey]:
    return [
        schema.ListedKey(
            made_at=clock.as_datetime(row.created_at),
            only_here=row.seen_only_by == player.device_id,
        )
        for row in recovery_keys.of_player(db, player.id)
        if row.provisional == provisional
    ]


def _end_all_but(db: Transaction, player: Player, key_hash: str) -> None:
    recovery_keys.end_all_but(db, player, key_hash)
    void_open_codes(db, player.id)
