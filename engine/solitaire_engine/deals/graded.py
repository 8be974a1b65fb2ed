"""The deal numbers that were graded easy, medium or hard in advance."""

import json
from functools import cache
from importlib.resources import files

from solitaire_engine.deals.levels import GRADES, Grade
from solitaire_engine.rules.variants import VariantId, variant_named
from solitaire_engine.why import RulesError, Why

FILE = files("solitaire_engine.deals") / "graded.json"


@cache
def graded_deals(variant_id: VariantId, level: Grade) -> frozenset[int]:
    """The numbers of a game's deals at one level. All can be won under the game's own rules."""
    if level not in GRADES:
        raise RulesError(Why("no_such_choice", text="level"))
    return frozenset(json.loads(FILE.read_bytes())[variant_named(variant_id).id][level])
