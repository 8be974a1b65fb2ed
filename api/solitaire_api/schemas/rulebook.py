"""Describes each game from its record, so that the help can't drift from the rules."""

import json
from functools import cache, lru_cache
from typing import cast

from solitaire_api.core.words.languages import Language, spoken
from solitaire_api.core.words.phrases import translate
from solitaire_api.schemas import games as wire
from solitaire_api.schemas.house_rules import HouseRules
from solitaire_engine import Layout, Rules, Variant
from solitaire_engine.rules.cards import value

# The messages that tell a game's rules, in order. `make page` gives the page this list.
RULE_SENTENCES = {
    "every": [
        "rule.clear_all.{clear_all}",
        "basics.total",
        "basics.values.{total}",
        "basics.free.{cover_pairs}",
    ],
    "pile": [
        "basics.waste",
        "rule.passes.{passes}",
        "rule.draw.{draw}",
        "rule.pile_top_plays.{pile_top_plays}",
    ],
    "columns": ["basics.columns", "basics.columns.spaces", "basics.columns.{clear_all}"],
}


def describe(variant: Variant) -> wire.Variant:
    return _describe(variant, spoken.get())


@cache
def _describe(variant: Variant, language: Language) -> wire.Variant:
    rules = variant.rules
    parts = {"total": rules.total, "count": len(rules.layout.cards)}
    return wire.Variant.model_validate(
        {
            "id": variant.id,
            "name": translate(f"game.{variant.id}"),
            "total": rules.total,
            "goal": translate("goal.all" if rules.clear_all else "goal.pyramid", **parts),
            "layout": layout(rules.layout),
            "cards": rules.layout.cards,
            "pairs": _pairs(rules),
            "alone": _alone(rules),
            "columns": rules.columns,
            "column_depth": len(rules.layout.rows("column")),
            "pile": _pile(rules) if rules.has_pile else None,
            "house_rules": house_rules(rules),
            "rule_sets": [house_rules(each) for each in rules.rule_sets()],
            "rules": [translate(key, **parts) for key in _sentence_keys(rules)],
            "origin": language.messages.get(f"origin.{variant.id}"),
        }
    )


@cache
def house_rules(rules: Rules) -> HouseRules:
    return cast(HouseRules, rules.house_rules)


@lru_cache(maxsize=256)
def layout(drawn: Layout) -> wire.Layout:
    return wire.Layout.model_validate(drawn, from_attributes=True)


def _pile(rules: Rules) -> wire.PileRules:
    redeals = None if rules.passes is None else rules.passes - 1
    return wire.PileRules(redeals=redeals, top_face_up=rules.pile_top_plays)


def _pairs(rules: Rules) -> list[list[str]]:
    ranks = _ranks(rules)
    return [
        [rank, other]
        for rank, other in rules.partners.items()
        if value(rank) <= value(other) and rank in ranks and other in ranks
    ]


def _alone(rules: Rules) -> list[str]:
    return [rank for rank in _ranks(rules) if rank not in rules.partners]


def _ranks(rules: Rules) -> list[str]:
    return list(dict.fromkeys(card[0] for card in rules.layout.cards))


def _sentence_keys(rules: Rules) -> list[str]:
    answers = {name: json.dumps(answer) for name, answer in rules.house_rules.items()}
    keys = RULE_SENTENCES["every"] + RULE_SENTENCES["pile" if rules.has_pile else "columns"]
    return [key.format(total=rules.total, **answers) for key in keys]
