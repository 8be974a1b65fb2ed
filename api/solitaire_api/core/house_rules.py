"""Applies house rules to a variant, which keeps its id and name."""

from functools import lru_cache
from typing import Unpack

from solitaire_engine import VARIANTS, HouseRules, Variant, VariantId


def with_house_rules(variant_id: VariantId, house_rules: HouseRules) -> Variant:
    """A rule left out is the variant's own. A set that does not exist is a RulesError."""
    return _with_house_rules(variant_id, **house_rules)


def has_changed_rules(variant: Variant) -> bool:
    """For a game about to be dealt. A stored game may have an earlier layout: see its level."""
    return variant.rules != VARIANTS[variant.id].rules


# Cached because a Rules object caches the tables derived from it.
@lru_cache(maxsize=1024)
def _with_house_rules(variant_id: VariantId, **house_rules: Unpack[HouseRules]) -> Variant:
    own = VARIANTS[variant_id]
    return own._replace(rules=own.rules.changed(**house_rules))
