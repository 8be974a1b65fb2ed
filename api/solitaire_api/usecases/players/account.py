"""A player's devices and data."""

from solitaire_api.core import clock
from solitaire_api.core.problems import ProblemError, ProblemKind
from solitaire_api.core.words.devices import shown_name
from solitaire_api.schemas import players as schema
from solitaire_api.storage import devices, recovery_keys
from solitaire_api.storage.database import Transaction
from solitaire_api.storage.links import void_open_codes
from solitaire_api.storage.pending_removals import delete_player, pending_leavers
from solitaire_api.storage.players import Player
from solitaire_api.usecases.access import Caller
from solitaire_api.usecases.maintenance import finish_removals
from solitaire_api.usecases.players import recovery


async def list_devices(caller: Caller) -> schema.Devices:
    return await caller.read(_devices)


async def unlink(caller: Caller, device_id: str) -> None:
    def work(db: Transaction, player: Player) -> None:
        held = devices.of_player(db, player.id)
        device = next((each for each in held if each.id == device_id), None)
        if device is None:
            raise ProblemError(ProblemKind.UNKNOWN_DEVICE)
        # A named token can't recover the account and has seen no key or code, so it skips this.
        if device.made_by is None:
            confirmed = recovery.listed_keys(db, player, provisional=False)
            if sum(not each.made_by for each in held) == 1 and not confirmed:
                raise ProblemError(ProblemKind.LAST_DEVICE)
            void_open_codes(db, player.id)
            if device_id != player.device_id:
                recovery_keys.end_keys_seen_elsewhere(db, player)
            else:
                recovery_keys.end_provisional_keys(db, player)
        if device_id == player.device_id:
            devices.end(db, player.id, [device_id])
        else:
            its_tokens = [each.id for each in held if each.made_by == device_id]
            devices.end(db, player.id, [device_id, *its_tokens], "unlinked")

    await caller.write(work)


async def delete_everything(caller: Caller) -> None:
    def work(db: Transaction, player: Player) -> list[str]:
        others = {each.id for each in devices.of_player(db, player.id)} - {player.device_id}
        devices.end(db, player.id, others, "deleted")
        leavers = [*pending_leavers(db, player.id), player.id]
        delete_player(db, player.id)
        return leavers

    for leaver in await caller.write(work):
        await finish_removals(caller.services.database, leaver)


def _devices(db: Transaction, player: Player) -> schema.Devices:
    items = [
        schema.Device(
            id=row.id,
            name=shown_name(row.name, row.made_by),
            made_by=row.made_by,
            current=row.id == player.device_id,
            created_at=clock.as_datetime(row.created_at),
            seen_at=clock.as_datetime(row.seen_at),
        )
        for row in devices.of_player(db, player.id)
    ]
    keys = recovery.listed_keys(db, player, provisional=False)
    return schema.Devices(
        items=items,
        recovery_key_made_at=keys[-1].made_at if keys else None,
        recovery_keys=keys,
        provisional_keys=recovery.listed_keys(db, player, provisional=True),
    )
