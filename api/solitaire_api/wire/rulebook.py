"""Describes each game from its record, so that the help can't drift from the rules."""

from collections.abc import Iterator
from functools import cache
from typing import cast

from solitaire_api.core.words.english import PHRASES
from solitaire_api.core.words.phrases import (
    a_rank,
    phrase,
    say,
)
from solitaire_api.wire.schemas import games as wire
from solitaire_api.wire.schemas.house import HouseRules
from solitaire_engine import Rules, Variant
from solitaire_engine.cards import RANKS, value


@cache
def describe(variant: Variant) -> wire.Variant:
    rules = variant.rules
    return wire.Variant.model_validate(
        {
            "id": variant.id,
            "name": variant.name,
            "total": rules.total,
            "goal": phrase("goal.all" if rules.clear_all else "goal.pyramid"),
            "pairs": _pairs(rules),
            "alone": _alone(rules),
            "columns": rules.columns,
            "column_depth": len({slot.row for slot in rules.layout.slots if slot.area == "column"}),
            "pile": _pile(rules) if rules.has_pile else None,
            "house_rules": house_rules(rules),
            "rule_sets": [house_rules(each) for each in rules.rule_sets()],
            "rules": [*_pairing(rules), *_reach(rules)],
            "origin": PHRASES.get(f"origin.{variant.id}"),
        }
    )


@cache
def house_rules(rules: Rules) -> HouseRules:
    return cast(HouseRules, rules.house_rules)


def _pile(rules: Rules) -> wire.PileRules:
    redeals = None if rules.passes is None else rules.passes - 1
    return wire.PileRules(redeals=redeals, top_face_up=rules.pile_top_plays)


def _pairs(rules: Rules) -> list[list[str]]:
    return [[rank, other] for rank, other in rules.partners.items() if value(rank) <= value(other)]


def _alone(rules: Rules) -> list[str]:
    return [rank for rank in RANKS if rank not in rules.partners]


def _pairing(rules: Rules) -> Iterator[str]:
    yield say("rule.clear_all" if rules.clear_all else "rule.clear_pyramid", total=rules.total)
    yield say("rule.suits")
    yield say(f"rule.values.{rules.total}")
    for rank in _alone(rules):
        yield say("goes_alone", a_rank=a_rank(rank))
    for rank, other in _pairs(rules):
        if value(rank) + value(other) != rules.total:
            yield say("rule.goes_with", a_rank=a_rank(other), a_partner=a_rank(rank))


def _reach(rules: Rules) -> Iterator[str]:
    yield say("rule.uncovered")
    if rules.cover_pairs:
        yield say("rule.cover_pairs")
    if not rules.has_pile:
        yield say("rule.columns")
        return
    yield say(f"rule.draw.{rules.draw}")
    yield say("rule.pile_top" if rules.pile_top_plays else "rule.waste_only")
    key = {None: "rule.any_passes", 1: "rule.one_pass"}.get(rules.passes, "rule.passes")
    yield say(key, passes=rules.passes)
