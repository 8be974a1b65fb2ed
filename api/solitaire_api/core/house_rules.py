"""A game under house rules: its own id and name, with other rules."""

from functools import lru_cache
from typing import Unpack

from solitaire_engine import VARIANTS, HouseRules, Variant, VariantId


def variant_under(variant_id: VariantId, house_rules: HouseRules) -> Variant:
    """A rule left out is the variant's own. A set that does not exist is a RulesError."""
    return _variant_under(variant_id, **house_rules)


def is_house(variant: Variant) -> bool:
    return variant.rules != VARIANTS[variant.id].rules


# Every move asks for its game's rules, which keep what has been worked out from them.
@lru_cache(maxsize=1024)
def _variant_under(variant_id: VariantId, **house_rules: Unpack[HouseRules]) -> Variant:
    own = VARIANTS[variant_id]
    return own._replace(rules=own.rules.changed(**house_rules))
