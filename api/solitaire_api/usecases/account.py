"""A player's devices and data."""

import asyncio
from collections import defaultdict
from collections.abc import Sequence
from datetime import UTC, date, datetime
from typing import Any

from sqlalchemy import ColumnElement, Connection, select

from solitaire_api.core import clock, quotas
from solitaire_api.core.problems import ProblemError, ProblemKind
from solitaire_api.storage.games import SELECT_GAMES, stored_game
from solitaire_api.storage.tables import devices, ended_tokens, games, met_deals, players
from solitaire_api.usecases import preferences, recovery
from solitaire_api.usecases.access import Caller, Player
from solitaire_api.usecases.linking import void_open_codes
from solitaire_api.usecases.statistics import read_dailies, read_stats
from solitaire_api.wire.schemas import players as wire
from solitaire_api.wire.schemas.errors import Ending
from solitaire_engine.rules import status


async def list_devices(caller: Caller) -> wire.Devices:
    return await caller.read(_devices)


async def unlink(caller: Caller, device_id: str) -> None:
    def work(db: Connection, player: Player) -> None:
        ways_in = _devices(db, player)
        if all(device.id != device_id for device in ways_in.items):
            raise ProblemError(ProblemKind.UNKNOWN_DEVICE)
        if len(ways_in.items) == 1 and not ways_in.recovery_key_made_at:
            raise ProblemError(ProblemKind.LAST_DEVICE)
        if device_id != player.device_id:
            _note_ended(db, player, devices.c.id == device_id, "unlinked")
            recovery.end_keys_seen_elsewhere(db, player)
        db.execute(devices.delete().filter_by(player_id=player.id, id=device_id))
        void_open_codes(db, player.id)

    await caller.write(work)


async def export(caller: Caller) -> wire.Export:
    player = await caller.player()
    caller.services.rates.count(quotas.EXPORTS_FOR_A_PLAYER, "downloads", player.id)

    def work(db: Connection, player: Player) -> tuple[wire.Export, list[Sequence[Any]]]:
        met = defaultdict(list)
        for row in db.execute(select(met_deals).filter_by(player_id=player.id)):
            met[row.variant].append(row.deal)
        all_but_games = wire.Export(
            settings=preferences.in_full(player.settings),
            devices=_devices(db, player),
            stats=read_stats(db, player.id, datetime.now(UTC).date()),
            dailies=read_dailies(db, player.id, date.min, date.max),
            graded_deals_met=met,
            games=[],
        )
        theirs = SELECT_GAMES.where(games.c.player_id == player.id).order_by(games.c.created_at)
        return all_but_games, list(db.execute(theirs))

    data, rows = await caller.read(work)
    # Thousands of games take a while to unpack, and moves should not wait for that.
    exported = await asyncio.to_thread(lambda: [_exported(row) for row in rows])
    return data.model_copy(update={"games": exported})


async def delete_everything(caller: Caller) -> None:
    def work(db: Connection, player: Player) -> None:
        _note_ended(db, player, devices.c.id != player.device_id, "deleted")
        db.execute(players.delete().filter_by(id=player.id))

    await caller.write(work)


def _note_ended(db: Connection, player: Player, which: ColumnElement[bool], cause: Ending) -> None:
    hashes = db.scalars(select(devices.c.token_hash).where(devices.c.player_id == player.id, which))
    if rows := [{"token_hash": each, "cause": cause, "ended_at": clock.now()} for each in hashes]:
        db.execute(ended_tokens.insert(), rows)


def _devices(db: Connection, player: Player) -> wire.Devices:
    rows = db.execute(select(devices).filter_by(player_id=player.id).order_by(devices.c.created_at))
    items = [
        wire.Device(
            id=row.id,
            name=row.name,
            current=row.id == player.device_id,
            created_at=clock.as_datetime(row.created_at),
            seen_at=clock.as_datetime(row.seen_at),
        )
        for row in rows
    ]
    keys = recovery.listed_keys(db, player)
    return wire.Devices(
        items=items, recovery_key_made_at=keys[-1].made_at if keys else None, recovery_keys=keys
    )


def _exported(row: Sequence[Any]) -> wire.ExportedGame:
    game = stored_game(row)
    return wire.ExportedGame.model_validate(
        game._asdict()
        | {
            "variant": game.state.variant,
            "deck": " ".join(game.state.deck),
            "moves": game.state.moves,
            "redo_moves": game.state.redo_moves,
            "status": status(game.state.position),
            "created_at": clock.as_datetime(game.created_at),
            "played_at": clock.as_datetime(game.played_at),
        }
    )
