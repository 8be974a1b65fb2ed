"""The games. Each is a named set of rules."""

from typing import NamedTuple

from solitaire_engine.rules import Rules
from solitaire_engine.why import RulesError, Why


class Variant(NamedTuple):
    id: str
    name: str
    rules: Rules


PYRAMID = Variant("pyramid", "Pyramid", Rules())
DOZEN = Variant("dozen", "Pyramid Dozen", Rules(total=12, columns=6))
GIZA = Variant("giza", "Giza", Rules(columns=8, clear_all=True))
THREE_PASS = Variant("three-pass", "Three-Pass Pyramid", Rules(passes=3, pile_top_plays=True))
CLASSIC = Variant(
    "classic", "Classic Pyramid", Rules(passes=1, pile_top_plays=True, clear_all=True)
)
TUTS_TOMB = Variant("tuts-tomb", "Tut's Tomb", Rules(draw=3, cover_pairs=True))

VARIANTS = {v.id: v for v in (PYRAMID, DOZEN, GIZA, THREE_PASS, CLASSIC, TUTS_TOMB)}
RULE_SETS = tuple(dict.fromkeys(each for v in VARIANTS.values() for each in v.rules.rule_sets()))


def variant_named(variant_id: str) -> Variant:
    try:
        return VARIANTS[variant_id.lower()]
    except KeyError:
        raise RulesError(Why("no_such_game", text=variant_id)) from None
