"""The deals that releases 1.0 and 2.0 graded. Never edit them.

A browser may still hold one that it fetched ahead, and will store it at that level.
"""

import json
from functools import cache
from importlib.resources import files

from solitaire_engine import VariantId
from solitaire_engine.deals.levels import Grade

_FILE = files("solitaire_migrations") / "earlier_grades.json"


@cache
def earlier_deals(variant_id: VariantId, level: Grade) -> frozenset[int]:
    """The numbers that had this level. A game that came later has none."""
    return frozenset(json.loads(_FILE.read_bytes()).get(variant_id, {}).get(level, ()))
