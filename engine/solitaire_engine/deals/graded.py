"""The deal numbers that were graded easy, medium or hard in advance."""

import json
from datetime import date
from functools import cache
from importlib.resources import files
from random import Random

from solitaire_engine.deals.levels import GRADES, Grade
from solitaire_engine.deals.shuffling import shuffled
from solitaire_engine.rules.variants import VariantId, variant_named
from solitaire_engine.why import RulesError, Why

FILE = files("solitaire_engine.deals") / "graded.json"


@cache
def graded_deals(variant_id: VariantId, level: Grade) -> frozenset[int]:
    """The numbers of a game's deals at one level. All can be won under the game's own rules."""
    if level not in GRADES:
        raise RulesError(Why("no_such_choice", text="level"))
    return frozenset(json.loads(FILE.read_bytes())[variant_named(variant_id).id][level])


def graded_daily(variant_id: VariantId, level: Grade, day: date) -> int:
    """A day's deal at one level. The days go through all of that level's deals in a fixed order."""
    return dailies_from(variant_id, level, day)[0]


def dailies_from(variant_id: VariantId, level: Grade, day: date) -> list[int]:
    """All of a level's deals, in the order in which they are the daily from this day on."""
    numbers = _daily_order(variant_id, level)
    first = day.toordinal() % len(numbers)
    return [*numbers[first:], *numbers[:first]]


@cache
def _daily_order(variant_id: VariantId, level: Grade) -> tuple[int, ...]:
    return tuple(shuffled(sorted(graded_deals(variant_id, level)), Random(0)))
