"""The deal numbers that were graded easy, medium or hard in advance."""

import json
from functools import cache
from importlib.resources import files

from solitaire_engine.deals.levels import Grade
from solitaire_engine.rules.variants import VariantId

FILE = files("solitaire_engine.deals") / "graded.json"


@cache
def graded_deals(variant_id: VariantId, level: Grade) -> frozenset[int]:
    return frozenset(json.loads(FILE.read_bytes())[variant_id][level])
