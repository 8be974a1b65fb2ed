"""A player's settings. Only choices are stored, so that a default never outranks one."""

import json

from solitaire_api.core.house import variant_under
from solitaire_api.storage.database import Transaction
from solitaire_api.storage.players import Player, update_player
from solitaire_api.usecases.access import Caller
from solitaire_api.wire.schemas.players import Preferences, PreferencesChange


async def change(caller: Caller, request: PreferencesChange) -> Preferences:
    # Only here does null mean "as it is": within house rules it means no limit.
    changes = {name: chosen for name, chosen in request.model_dump().items() if chosen is not None}

    def work(db: Transaction, player: Player) -> str:
        for variant_id, house_rules in (request.house_rules or {}).items():
            variant_under(variant_id, house_rules)  # Refuses a set that does not exist.
        chosen = overlaid(player.settings, by=json.dumps(changes))
        update_player(db, player.id, settings=chosen)
        return chosen

    return in_full(await caller.write(work))


def in_full(chosen: str) -> Preferences:
    return Preferences.model_validate_json(chosen)


def overlaid(chosen: str, *, by: str) -> str:
    return json.dumps(json.loads(chosen) | json.loads(by))
