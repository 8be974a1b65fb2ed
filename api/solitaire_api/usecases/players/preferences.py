"""A player's settings."""

from typing import Any

from solitaire_api.core import clock
from solitaire_api.core.chosen_settings import (
    HOUSE_RULES,
    Choice,
    Choices,
    as_settings,
    read_choices,
    write_choices,
)
from solitaire_api.core.house_rules import with_house_rules
from solitaire_api.schemas.players import Preferences, PreferencesChange
from solitaire_api.storage.database import Transaction
from solitaire_api.storage.players import Player, update_player
from solitaire_api.usecases.access import Caller

_NOT_SETTINGS = {"house_rules", "house_rules_by_game", "first_chosen_at"}


async def change(caller: Caller, request: PreferencesChange) -> Preferences:
    def work(db: Transaction, player: Player) -> str:
        choices, now = read_choices(player.settings), clock.now()
        for name, value in _changes(request, choices).items():
            earlier = request.first_chosen_at.get(name)
            if earlier is None:
                choices[name] = Choice(value, now)
            elif name not in choices or choices[name].at < earlier:
                choices[name] = Choice(value, min(earlier, now))
        stored = write_choices(choices)
        update_player(db, player.id, settings=stored)
        return stored

    return with_defaults(await caller.write(work))


def with_defaults(stored: str) -> Preferences:
    return Preferences.model_validate(as_settings(read_choices(stored)))


def times_of_choices(stored: str) -> dict[str, int]:
    return {name: choice.at for name, choice in read_choices(stored).items()}


def _changes(request: PreferencesChange, choices: Choices) -> dict[str, Any]:
    """The new values, keyed by the names under which choices are stored."""
    # A null setting is left unchanged. Inside house rules null means no limit, so it is kept.
    given = request.model_dump(exclude=_NOT_SETTINGS)
    changes = {name: value for name, value in given.items() if value is not None}
    if request.house_rules is not None:
        changes |= {name: {} for name in choices if name.startswith(HOUSE_RULES)}
    for variant_id, rules in ((request.house_rules or {}) | request.house_rules_by_game).items():
        with_house_rules(variant_id, rules)  # Refuses a set that does not exist.
        changes[HOUSE_RULES + variant_id] = rules
    return changes
