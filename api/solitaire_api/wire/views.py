"""Turns positions and stored games into what clients see. No unturned card gets through."""

from functools import lru_cache
from typing import Any, Literal

from solitaire_api.core import clock
from solitaire_api.storage.games import StoredGame
from solitaire_api.wire.rulebook import house_rules
from solitaire_api.wire.schemas import games as wire
from solitaire_api.wire.schemas.solving import Frame
from solitaire_engine.bits import places
from solitaire_engine.cards import Card, Deck
from solitaire_engine.moves import Move, instruction
from solitaire_engine.position import Position
from solitaire_engine.rules import legal_moves, status
from solitaire_engine.variants import Variant


def game(stored: StoredGame) -> wire.Game:
    state = stored.state
    return wire.Game(
        **_outline(stored),
        winnable=stored.winnable,
        revision=stored.revision,
        change_id=stored.change_id,
        moves=state.moves,
        redo_moves=state.redo_moves,
    )


def summary(stored: StoredGame) -> wire.GameSummary:
    position = stored.state.position
    goal = position.variant.goal
    return wire.GameSummary(
        **_outline(stored),
        move_count=stored.state.cursor,
        cleared=(goal & ~position.remaining).bit_count(),
        to_clear=goal.bit_count(),
        played_at=clock.as_datetime(stored.played_at),
    )


def frame(move: Move, reached: Position) -> Frame:
    return Frame(**_table(reached), move=move, message=instruction(move))


def _outline(stored: StoredGame) -> dict[str, Any]:
    position = stored.state.position
    return _table(position) | {
        "id": stored.id,
        "variant": stored.state.variant,
        "house_rules": house_rules(position.variant),
        "deal": stored.deal,
        "daily": stored.daily,
        "level": stored.level,
    }


def _table(position: Position) -> dict[str, Any]:
    variant, deck = position.variant, position.deck
    cards = list(_dealt_cards(variant, deck, position.remaining & variant.table))
    pile = None
    if variant.pile:
        waste = tuple(deck[place] for place in places(position.waste))
        cards += [
            _card(variant, card, "waste", row, 0, waste[row + 1 : row + 2])
            for row, card in enumerate(waste)
        ]
        if variant.pile.top_face_up and position.pile:
            cards.append(_card(variant, deck[places(position.pile)[0]], "pile", 0, 0, ()))
        pile = wire.Pile(
            count=position.pile.bit_count(),
            waste_count=len(waste),
            redeals_left=position.redeals_left,
        )
    moves = legal_moves(position)
    return {"status": status(position), "cards": cards, "pile": pile, "legal_moves": moves}


# Most moves only turn the pile, and leave these cards as they were.
@lru_cache(maxsize=256)
def _dealt_cards(variant: Variant, deck: Deck, remaining: int) -> tuple[wire.TableCard, ...]:
    cards = []
    for place in places(remaining):
        slot = variant.slots[place]
        covers = tuple([deck[cover] for cover in slot.covered_by if remaining >> cover & 1])
        cards.append(_card(variant, deck[place], slot.area, slot.row, slot.column, covers))
    return tuple(cards)


@lru_cache(maxsize=4096)
def _card(
    variant: Variant,
    card: Card,
    area: Literal["pyramid", "column", "waste", "pile"],
    row: int,
    column: int,
    covered_by: tuple[Card, ...],
) -> wire.TableCard:
    return wire.TableCard(
        card=card,
        area=area,
        row=row,
        column=column,
        covered_by=list(covered_by),
        partner=variant.partners.get(card[0]),
    )
