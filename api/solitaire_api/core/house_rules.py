"""A game under house rules: its own id and name, with other rules."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from solitaire_engine import VARIANTS, Variant


def variant_under(variant_id: str, house_rules: Mapping[str, Any]) -> Variant:
    """A rule left out is the variant's own. A set that does not exist is a RulesError."""
    return _variant_under(variant_id, **house_rules)


def is_house(variant: Variant) -> bool:
    return variant.rules != VARIANTS[variant.id].rules


# Every move asks for its game's rules, which keep what has been worked out from them.
@lru_cache(maxsize=1024)
def _variant_under(variant_id: str, **house_rules: Any) -> Variant:
    own = VARIANTS[variant_id]
    return own._replace(rules=own.rules.changed(**house_rules))
