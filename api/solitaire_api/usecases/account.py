"""A player's settings, devices, recovery key and data."""

import asyncio
from collections import defaultdict
from collections.abc import Sequence
from datetime import UTC, date, datetime
from typing import Any

from sqlalchemy import Connection, func, select

from solitaire_api import clock, keys, limits
from solitaire_api.problems import ProblemError, Refusal
from solitaire_api.schemas import players as wire
from solitaire_api.storage.games import SELECT_GAMES, find_revision, stored_game
from solitaire_api.storage.tables import devices, games, links, met_deals, players, recovery_keys
from solitaire_api.usecases.access import Caller, Player, is_id, update_player
from solitaire_api.usecases.statistics import read_dailies, read_stats


async def me(caller: Caller, game_id: str | None) -> wire.Me:
    def work(db: Connection, player: Player) -> tuple[Player, int | None]:
        if game_id and is_id(game_id):
            return player, find_revision(db, player.id, game_id)
        return player, None

    player, revision = await caller.read(work)
    host = caller.services.settings
    return wire.Me(
        settings=_preferences(player),
        current_game_id=player.current_game_id,
        revision=revision,
        release=caller.services.release,
        feedback_url=str(host.feedback_url) if host.feedback_url else None,
        public_url=str(host.public_url) if host.public_url else None,
    )


async def change_settings(caller: Caller, change: wire.PreferencesChange) -> wire.Preferences:
    def work(db: Connection, player: Player) -> wire.Preferences:
        changed = _preferences(player).model_copy(update=change.model_dump(exclude_none=True))
        update_player(db, player.id, settings=changed.model_dump_json())
        return changed

    return await caller.write(work)


async def list_devices(caller: Caller) -> wire.Devices:
    return await caller.read(_devices)


async def unlink(caller: Caller, device_id: str) -> None:
    def work(db: Connection, player: Player) -> None:
        ways_in = _devices(db, player)
        if all(device.id != device_id for device in ways_in.items):
            raise ProblemError(Refusal.UNKNOWN_DEVICE)
        if len(ways_in.items) == 1 and not ways_in.recovery_key_made_at:
            raise ProblemError(Refusal.LAST_DEVICE)
        db.execute(devices.delete().filter_by(player_id=player.id, id=device_id))
        db.execute(links.delete().filter_by(player_id=player.id))

    await caller.write(work)


async def replace_recovery_key(caller: Caller) -> wire.RecoveryKey:
    key = keys.RECOVERY_KEY.new()

    def work(db: Connection, player: Player) -> None:
        for table in (recovery_keys, links):
            db.execute(table.delete().filter_by(player_id=player.id))
        row = {"key_hash": keys.digest(key), "player_id": player.id, "created_at": clock.now()}
        db.execute(recovery_keys.insert(), row)

    await caller.write(work)
    return wire.RecoveryKey(key=key)


async def export(caller: Caller) -> wire.Export:
    player = await caller.player()
    caller.services.rates.count(limits.EXPORTS_FOR_A_PLAYER, "downloads", player.id)

    def work(db: Connection, player: Player) -> tuple[wire.Export, list[Sequence[Any]]]:
        met = defaultdict(list)
        for row in db.execute(select(met_deals).filter_by(player_id=player.id)):
            met[row.variant].append(row.deal)
        all_but_games = wire.Export(
            settings=_preferences(player),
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
    await caller.write(
        lambda db, player: db.execute(players.delete().filter_by(id=player.id)).close()
    )


def _preferences(player: Player) -> wire.Preferences:
    return wire.Preferences.model_validate_json(player.settings)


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
    made_at = db.scalar(select(func.max(recovery_keys.c.created_at)).filter_by(player_id=player.id))
    return wire.Devices(
        items=items, recovery_key_made_at=clock.as_datetime(made_at) if made_at else None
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
            "created_at": clock.as_datetime(game.created_at),
            "played_at": clock.as_datetime(game.played_at),
        }
    )
