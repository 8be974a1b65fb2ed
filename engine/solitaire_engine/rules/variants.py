"""The games. Each is a named set of rules."""

from typing import Literal, NamedTuple

from solitaire_engine.rules.cards import cards_up_to
from solitaire_engine.rules.layouts import WITH_EIGHT_COLUMNS, WITH_SIX_COLUMNS, Layout
from solitaire_engine.rules.rule_set import Rules
from solitaire_engine.why import RulesError, Why

VariantId = Literal[
    "pyramid", "dozen", "giza", "three-pass", "classic", "tuts-tomb", "make-ten", "triangle"
]


class Variant(NamedTuple):
    id: VariantId
    name: str
    rules: Rules


PYRAMID = Variant("pyramid", "Pyramid", Rules())
DOZEN = Variant("dozen", "Pyramid Dozen", Rules(total=12, layout=WITH_SIX_COLUMNS))
GIZA = Variant("giza", "Giza", Rules(layout=WITH_EIGHT_COLUMNS, clear_all=True))
THREE_PASS = Variant("three-pass", "Three-Pass Pyramid", Rules(passes=3, pile_top_plays=True))
CLASSIC = Variant(
    "classic", "Classic Pyramid", Rules(passes=1, pile_top_plays=True, clear_all=True)
)
TUTS_TOMB = Variant("tuts-tomb", "Tut's Tomb", Rules(draw=3, cover_pairs=True))
_SIX_ROWS = """
     #
    # #
   # # #
  # # # #
 # # # # #
# # # # # #
"""
MAKE_TEN = Variant(
    "make-ten",
    "Make Ten",
    Rules(total=10, layout=Layout("six-rows", _SIX_ROWS, cards=cards_up_to("T"))),
)
_UPSIDE_DOWN = """
# # # # # # #
 # # # # # #
  # # # # #
   # # # #
    # # #
     # #
      #
"""
TRIANGLE = Variant(
    "triangle",
    "Triangle",
    Rules(layout=Layout("triangle", _UPSIDE_DOWN), passes=3, pile_top_plays=True, clear_all=True),
)

VARIANTS: dict[VariantId, Variant] = {
    variant.id: variant
    for variant in (PYRAMID, DOZEN, GIZA, THREE_PASS, CLASSIC, TUTS_TOMB, MAKE_TEN, TRIANGLE)
}
RULE_SETS = tuple(dict.fromkeys(each for v in VARIANTS.values() for each in v.rules.rule_sets()))


def variant_named(variant_id: str) -> Variant:
    for variant in VARIANTS.values():
        if variant.id == variant_id.lower():
            return variant
    raise RulesError(Why("no_such_game", text=variant_id))
