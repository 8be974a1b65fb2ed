"""The games. Each is a named set of rules."""

from typing import Literal, NamedTuple

from solitaire_engine.rules.rule_set import Rules
from solitaire_engine.why import RulesError, Why

VariantId = Literal["pyramid", "dozen", "giza", "three-pass", "classic", "tuts-tomb"]


class Levels(NamedTuple):
    """How often the model player wins a deal of each level, out of this many games.

    The gaps between the bands keep a deal in its order however that player's luck falls.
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


_FORGIVING = Levels(40, (0.9, 1), (0.3, 0.6), (0, 0.05))
_OPEN = Levels(200, (0.1, 1), (0.02, 0.06), (0, 0))

PYRAMID = Variant("pyramid", "Pyramid", Rules(), _FORGIVING)
DOZEN = Variant("dozen", "Pyramid Dozen", Rules(total=12, columns=6), _OPEN)
GIZA = Variant("giza", "Giza", Rules(columns=8, clear_all=True), _OPEN)
THREE_PASS = Variant(
    "three-pass", "Three-Pass Pyramid", Rules(passes=3, pile_top_plays=True), _FORGIVING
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

VARIANTS: dict[VariantId, Variant] = {
    variant.id: variant for variant in (PYRAMID, DOZEN, GIZA, THREE_PASS, CLASSIC, TUTS_TOMB)
}
RULE_SETS = tuple(dict.fromkeys(each for v in VARIANTS.values() for each in v.rules.rule_sets()))


def variant_named(variant_id: str) -> Variant:
    for variant in VARIANTS.values():
        if variant.id == variant_id.lower():
            return variant
    raise RulesError(Why("no_such_game", text=variant_id))
