"""A player's settings. Only choices are stored, so that a default never outranks one."""

import json

from solitaire_api.storage.database import Transaction
from solitaire_api.storage.players import Player, update_player
from solitaire_api.usecases.access import Caller
from solitaire_api.wire.schemas.players import Preferences, PreferencesChange


async def change(caller: Caller, request: PreferencesChange) -> Preferences:
    def work(db: Transaction, player: Player) -> str:
        chosen = overlaid(player.settings, by=request.model_dump_json(exclude_none=True))
        update_player(db, player.id, settings=chosen)
        return chosen

    return in_full(await caller.write(work))


def in_full(chosen: str) -> Preferences:
    return Preferences.model_validate_json(chosen)


def overlaid(chosen: str, *, by: str) -> str:
    return json.dumps(json.loads(chosen) | json.loads(by))
