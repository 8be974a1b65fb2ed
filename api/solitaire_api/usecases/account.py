"""A player's devices and data."""

import asyncio
from collections.abc import Iterator
from datetime import UTC, date, datetime

from solitaire_api.core import clock, quotas
from solitaire_api.core.problems import ProblemError, ProblemKind
from solitaire_api.core.words.devices import shown_name
from solitaire_api.storage import devices, met_deals, recovery_keys
from solitaire_api.storage.database import Transaction
from solitaire_api.storage.games import StoredGame, all_games
from solitaire_api.storage.links import void_open_codes
from solitaire_api.storage.players import Player, delete_player
from solitaire_api.usecases import preferences, recovery
from solitaire_api.usecases.access import Caller
from solitaire_api.usecases.statistics import read_dailies, read_stats
from solitaire_api.wire.schemas import players as wire
from solitaire_engine.playing import status


async def list_devices(caller: Caller) -> wire.Devices:
    return await caller.read(_devices)


async def unlink(caller: Caller, device_id: str) -> None:
    def work(db: Transaction, player: Player) -> None:
        ways_in = _devices(db, player)
        if all(device.id != device_id for device in ways_in.items):
            raise ProblemError(ProblemKind.UNKNOWN_DEVICE)
        if len(ways_in.items) == 1 and not ways_in.recovery_key_made_at:
            raise ProblemError(ProblemKind.LAST_DEVICE)
        if device_id != player.device_id:
            unlinked = [each for each in devices.of_player(db, player.id) if each.id == device_id]
            devices.note_ended(db, unlinked, "unlinked")
            recovery_keys.end_keys_seen_elsewhere(db, player)
        devices.remove(db, player.id, device_id)
        void_open_codes(db, player.id)

    await caller.write(work)


async def export(caller: Caller) -> wire.Export:
    player = await caller.player()
    caller.services.rates.count(quotas.EXPORTS_FOR_A_PLAYER, "exports", player.id)

    def work(db: Transaction, player: Player) -> tuple[wire.Export, Iterator[StoredGame]]:
        all_but_games = wire.Export(
            settings=preferences.in_full(player.settings),
            devices=_devices(db, player),
            stats=read_stats(db, player.id, datetime.now(UTC).date()),
            dailies=read_dailies(db, player.id, date.min, date.max),
            graded_deals_met=met_deals.of_player(db, player.id),
            games=[],
        )
        return all_but_games, all_games(db, player.id)

    data, games = await caller.read(work)
    # Thousands of games take a while to unpack, and moves should not wait for that.
    exported = await asyncio.to_thread(lambda: [_exported(game) for game in games])
    return data.model_copy(update={"games": exported})


async def delete_everything(caller: Caller) -> None:
    def work(db: Transaction, player: Player) -> None:
        others = [each for each in devices.of_player(db, player.id) if each.id != player.device_id]
        devices.note_ended(db, others, "deleted")
        delete_player(db, player.id)

    await caller.write(work)


def _devices(db: Transaction, player: Player) -> wire.Devices:
    items = [
        wire.Device(
            id=row.id,
            name=shown_name(row.name),
            current=row.id == player.device_id,
            created_at=clock.as_datetime(row.created_at),
            seen_at=clock.as_datetime(row.seen_at),
        )
        for row in devices.of_player(db, player.id)
    ]
    keys = recovery.listed_keys(db, player)
    return wire.Devices(
        items=items, recovery_key_made_at=keys[-1].made_at if keys else None, recovery_keys=keys
    )


def _exported(game: StoredGame) -> wire.ExportedGame:
    return wire.ExportedGame.model_validate(
        game._asdict()
        | {
            "variant": game.state.variant,
            "house_rules": game.state.played.rules.house_rules,
            "deck": " ".join(game.state.deck),
            "moves": game.state.moves,
            "redo_moves": game.state.redo_moves,
            "status": status(game.state.position),
            "created_at": clock.as_datetime(game.created_at),
            "played_at": clock.as_datetime(game.played_at),
        }
    )
