"""Describes each game from its record, so that the help can't drift from the rules."""

from collections.abc import Iterator
from functools import cache

from solitaire_api.wire.schemas import games as wire
from solitaire_engine.cards import RANKS, a_rank, rank_name, value
from solitaire_engine.variants import WHOLE_DECK, Variant


def describe(variant: Variant) -> wire.Variant:
    columns = [slot for slot in variant.slots if slot.area == "column"]
    return wire.Variant.model_validate(
        {
            "id": variant.id,
            "name": variant.name,
            "total": variant.total,
            "goal": _goal(variant),
            "pairs": _pairs(variant),
            "alone": _alone(variant),
            "columns": len({slot.column for slot in columns}),
            "column_depth": len({slot.row for slot in columns}),
            "pile": variant.pile,
            "house_rules": house_rules(variant),
            "rules": list(_rules(variant)),
        },
        from_attributes=True,
    )


@cache
def house_rules(variant: Variant) -> wire.HouseRules:
    clear_all = variant.goal == WHOLE_DECK
    if variant.pile is None:
        return wire.HouseRules(cover_pairs=False, clear_all=clear_all)
    return wire.HouseRules(
        passes=None if variant.pile.redeals is None else variant.pile.redeals + 1,
        draw=1,
        pile_top_plays=variant.pile.top_face_up,
        cover_pairs=False,
        clear_all=clear_all,
    )


def _goal(variant: Variant) -> str:
    return "all 52 cards" if variant.goal == WHOLE_DECK else "the pyramid"


def _pairs(variant: Variant) -> list[list[str]]:
    return [
        [rank, other] for rank, other in variant.partners.items() if value(rank) <= value(other)
    ]


def _alone(variant: Variant) -> list[str]:
    return [rank for rank in RANKS if rank not in variant.partners]


def _rules(variant: Variant) -> Iterator[str]:
    yield f"Clear {_goal(variant)} by removing pairs that add up to {variant.total}."
    yield "Suits never matter."
    faces = ", a Jack 11 and a Queen 12" if variant.total > value("Q") else " and a Jack 11"
    yield f"An Ace counts 1{faces}."
    for rank in _alone(variant):
        yield f"A {rank_name(rank)} needs no partner: it goes by itself."
    for rank, other in _pairs(variant):
        if value(rank) + value(other) != variant.total:
            yield f"A {rank_name(other)} goes with {a_rank(rank)}."
    yield "A card can be played only when no other card rests on it."
    if variant.pile is None:
        yield "The front card of each column can be played too. There is no deal pile."
        return
    yield "Dealing turns one card from the pile onto the waste, a face-up heap beside it."
    if variant.pile.top_face_up:
        yield "The top card of the waste can be played, and so can the top card of the pile."
    else:
        yield "The top card of the waste can be played. The cards in the pile can't."
    redeals = variant.pile.redeals
    often = "as often as you like" if redeals is None else f"for {redeals + 1} passes in all"
    yield f"When the pile is empty, turn the waste back over, {often}."
