"""Describes each game from its record, so that the help can't drift from the rules."""

from collections.abc import Iterator
from functools import cache
from typing import cast

from solitaire_api.core.words.languages import Language, spoken
from solitaire_api.core.words.phrases import rank_term, translate
from solitaire_api.schemas import games as wire
from solitaire_api.schemas.house_rules import HouseRules
from solitaire_engine import Rules, Variant
from solitaire_engine.rules.cards import RANKS, value


def describe(variant: Variant) -> wire.Variant:
    return _describe(variant, spoken.get())


@cache
def _describe(variant: Variant, language: Language) -> wire.Variant:
    rules = variant.rules
    return wire.Variant.model_validate(
        {
            "id": variant.id,
            "name": translate(f"game.{variant.id}"),
            "total": rules.total,
            "goal": translate("goal.all" if rules.clear_all else "goal.pyramid"),
            "pairs": _pairs(rules),
            "alone": _alone(rules),
            "columns": rules.columns,
            "column_depth": len({slot.row for slot in rules.layout.slots if slot.area == "column"}),
            "pile": _pile(rules) if rules.has_pile else None,
            "house_rules": house_rules(rules),
            "rule_sets": [house_rules(each) for each in rules.rule_sets()],
            "rules": [*_pairing(rules), *_reach(rules)],
            "origin": language.for_server.get(f"origin.{variant.id}"),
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
    yield translate(
        "rulebook.clear_all" if rules.clear_all else "rulebook.clear_pyramid", total=rules.total
    )
    yield translate("rulebook.suits")
    yield translate(f"rulebook.values.{rules.total}")
    for rank in _alone(rules):
        yield translate("goes_alone", rank=rank_term(rank))
    for rank, other in _pairs(rules):
        if value(rank) + value(other) != rules.total:
            yield translate("rulebook.goes_with", rank=rank_term(other), partner=rank_term(rank))


def _reach(rules: Rules) -> Iterator[str]:
    yield translate("rulebook.uncovered")
    if rules.cover_pairs:
        yield translate("rulebook.cover_pairs")
    if not rules.has_pile:
        yield translate("rulebook.columns")
        return
    yield translate(f"rulebook.draw.{rules.draw}")
    yield translate("rulebook.pile_top" if rules.pile_top_plays else "rulebook.waste_only")
    key = {None: "rulebook.any_passes", 1: "rulebook.one_pass"}.get(rules.passes, "rulebook.passes")
    yield translate(key, passes=rules.passes)
