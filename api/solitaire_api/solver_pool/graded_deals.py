"""The deal numbers that were graded easy, medium or hard in advance."""

import json
from functools import cache
from importlib.resources import files

from solitaire_engine import VariantId
from solitaire_engine.deals.levels import Grade

FILE = files("solitaire_api.solver_pool") / "graded_deals.json"


@cache
def graded_deals(variant_id: VariantId, level: Grade) -> frozenset[int]:
    return frozenset(json.loads(FILE.read_bytes())[variant_id][level])
