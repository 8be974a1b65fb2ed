"""All of a player's data. It is read and sent a little at a time, since it may be gigabytes."""

from collections.abc import AsyncIterator
from datetime import UTC, date, datetime
from functools import partial

from pydantic import TypeAdapter

from solitaire_api.core import clock, quotas
from solitaire_api.schemas import players as schema
from solitaire_api.schemas import practice_views, views
from solitaire_api.schemas.practice import ExportedMistake
from solitaire_api.storage import met_deals, mistakes
from solitaire_api.storage.database import Transaction
from solitaire_api.storage.games import StoredGame, games_by_age
from solitaire_api.storage.journey import stars_of
from solitaire_api.storage.players import Player
from solitaire_api.usecases.access import Caller
from solitaire_api.usecases.coach.studying import catch_up
from solitaire_api.usecases.maintenance import finish_removals
from solitaire_api.usecases.players import preferences, statistics
from solitaire_api.usecases.players.account import list_devices

_GAMES_AT_A_TIME = 20
_SECONDS_TO_CATCH_UP = 2
_GAMES = TypeAdapter(list[schema.ExportedGame])


async def export(caller: Caller) -> AsyncIterator[bytes]:
    """An Export, as chunks of JSON. Token and rate errors are raised before the first chunk."""
    player = await caller.player()
    caller.services.rates.count(quotas.EXPORTS_FOR_A_PLAYER, "exports", player.id)
    await finish_removals(caller.services.database, player.id)
    devices = await list_devices(caller)
    await catch_up(caller, _SECONDS_TO_CATCH_UP)
    all_but_games = schema.Export(
        settings=preferences.with_defaults(player.settings),
        devices=devices,
        stats=await statistics.stats(caller, datetime.now(UTC).date()),
        dailies=await statistics.dailies(caller, date.min, date.max),
        graded_deals_met=await caller.read(lambda db, player: met_deals.of_player(db, player.id)),
        stars=await caller.read(lambda db, player: stars_of(db, player.id)),
        mistakes=await caller.read(_mistakes),
        games=[],
    )
    return _with_games(caller, player.id, all_but_games.model_dump_json().encode())


def _mistakes(db: Transaction, player: Player) -> list[ExportedMistake]:
    found = mistakes.latest(db, player.id, quotas.MISTAKES_FOR_A_PLAYER)
    return list(map(practice_views.exported, found))


async def _with_games(caller: Caller, owner: str, all_but_games: bytes) -> AsyncIterator[bytes]:
    yield all_but_games.removesuffix(b"]}")
    last = None
    while found := await caller.read(partial(_games_after, owner, last)):
        yield (b"," if last else b"") + found[0]
        last = found[1]
    yield b"]}"


def _games_after(
    owner: str, last: StoredGame | None, db: Transaction, player: Player
) -> tuple[bytes, StoredGame] | None:
    """Some games as JSON, and the last of them. Writing it here has it charged to the caller."""
    if player.id != owner:
        # Break off the download, rather than end an incomplete one as if it were complete.
        raise RuntimeError("The player was merged into another during an export.")
    games = games_by_age(db, player.id, _GAMES_AT_A_TIME, last)
    return (_GAMES.dump_json(list(map(_exported, games)))[1:-1], games[-1]) if games else None


def _exported(game: StoredGame) -> schema.ExportedGame:
    rules = game.state.rules
    return schema.ExportedGame.model_validate(
        game._asdict()
        | {
            "ever_won": game.ever_won,
            "result": views.result(game),
            "copy_of": game.copy_of,
            "variant": game.state.variant,
            "house_rules": rules.house_rules,
            "total": rules.total,
            "drawing": schema.Drawing.model_validate(rules.layout, from_attributes=True),
            "deck": " ".join(game.state.deck),
            "moves": game.state.moves,
            "redo_moves": game.state.redo_moves,
            "created_at": clock.as_datetime(game.created_at),
            "played_at": clock.as_datetime(game.played_at),
        }
    )
