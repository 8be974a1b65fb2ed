"""A player's settings as they are stored: only what was chosen, so that no default outranks it.

Each choice has a name, a value and the time when it was made. The house rules of each game are one
choice, named as in `house_rules.giza`, so that changing one game's leaves the others alone.
"""

from collections.abc import Mapping
from typing import Any, NamedTuple

from pydantic import TypeAdapter

HOUSE_RULES = "house_rules."


class Choice(NamedTuple):
    value: Any
    at: int


Choices = dict[str, Choice]
_CHOICES = TypeAdapter(Choices)


def read_choices(stored: str) -> Choices:
    return _CHOICES.validate_json(stored)


def write_choices(choices: Choices) -> str:
    return _CHOICES.dump_json(choices).decode()


def merge_choices(joiner: str, *, into: str) -> str:
    """Where both players have chosen a setting, the value in `into` wins."""
    return write_choices(read_choices(joiner) | read_choices(into))


def as_settings(choices: Mapping[str, Choice]) -> dict[str, Any]:
    """In the shape that the API gives."""
    settings: dict[str, Any] = {"house_rules": {}}
    for name, (value, _) in choices.items():
        if not name.startswith(HOUSE_RULES):
            settings[name] = value
        elif value:
            settings["house_rules"][name.removeprefix(HOUSE_RULES)] = value
    return settings
