"""The games. Each is a named set of rules."""

from typing import Literal, NamedTuple

from solitaire_engine.rules.cards import cards_up_to
from solitaire_engine.rules.layouts import WITH_EIGHT_COLUMNS, WITH_SIX_COLUMNS, Layout
from solitaire_engine.rules.rule_set import Rules
from solitaire_engine.why import RulesError, Why

VariantId = Literal[
    "pyramid", "dozen", "giza", "three-pass", "classic", "tuts-tomb", "make-ten", "triangle"
]


class Levels(NamedTuple):
    """The range of the model player's win rate for each level, over `games` trial games.

    The ranges are far apart so that chance does not rank an easier deal above a harder one.
    """

    games: int
    easy: tuple[float, float]
    medium: tuple[float, float]
    hard: tuple[float, float]


class Variant(NamedTuple):
    id: VariantId
    name: str
    rules: Rules
    levels: Levels


_OFTEN_WON = Levels(40, (0.9, 1), (0.3, 0.6), (0, 0.05))
_RARELY_WON = Levels(200, (0.1, 1), (0.02, 0.06), (0, 0))

PYRAMID = Variant("pyramid", "Pyramid", Rules(), _OFTEN_WON)
DOZEN = Variant("dozen", "Pyramid Dozen", Rules(total=12, layout=WITH_SIX_COLUMNS), _RARELY_WON)
GIZA = Variant("giza", "Giza", Rules(layout=WITH_EIGHT_COLUMNS, clear_all=True), _RARELY_WON)
THREE_PASS = Variant(
    "three-pass", "Three-Pass Pyramid", Rules(passes=3, pile_top_plays=True), _OFTEN_WON
)
CLASSIC = Variant(
    "classic",
    "Classic Pyramid",
    Rules(passes=1, pile_top_plays=True, clear_all=True),
    Levels(100, (0.25, 1), (0.04, 0.15), (0, 0)),
)
TUTS_TOMB = Variant(
    "tuts-tomb",
    "Tut's Tomb",
    Rules(draw=3, cover_pairs=True),
    Levels(40, (0.6, 1), (0.15, 0.35), (0, 0)),
)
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
    _OFTEN_WON,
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
    Levels(40, (0.6, 1), (0.15, 0.35), (0, 0)),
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
