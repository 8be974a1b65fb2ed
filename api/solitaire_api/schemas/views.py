"""Builds answers from positions and stored games. A table shows no face-down card."""

from functools import lru_cache
from typing import Any, Literal

from solitaire_api.core import clock
from solitaire_api.core.dealt_rows import dealt_rows
from solitaire_api.core.words import advice
from solitaire_api.schemas import games as schema
from solitaire_api.schemas.rulebook import house_rules, layout
from solitaire_api.schemas.solving import DealtTable, Frame, Hint, Review
from solitaire_api.storage.games import StoredGame
from solitaire_engine import Hint as FoundHint
from solitaire_engine import Idea, Rules
from solitaire_engine import Review as FoundReview
from solitaire_engine.rules.bits import places
from solitaire_engine.rules.cards import Card, Deck
from solitaire_engine.rules.moves import Move
from solitaire_engine.rules.playing import legal_moves, status
from solitaire_engine.rules.position import Position


def game(stored: StoredGame, epoch: int, *, with_deck: bool = False) -> schema.Game:
    state = stored.state
    # Not validated: the values are our own, and validation would add a tenth to a move's cost.
    return schema.Game.model_construct(
        **_outline(stored),
        winnable=stored.winnable,
        revision=stored.revision,
        epoch=epoch,
        change_id=stored.change_id,
        last_fork=stored.last_fork,
        result=result(stored),
        won_at=stored.record.won_at,
        hinted_at=stored.record.hinted_at,
        hinted=stored.hinted,
        undone=stored.undone,
        moves=state.moves,
        redo_moves=state.redo_moves,
        dealt=game_deck(stored) if with_deck else None,
    )


def result(stored: StoredGame) -> schema.Result | None:
    found = stored.record.result
    return schema.Result(**found._asdict()) if found else None


def short_answer(stored: StoredGame) -> schema.ShortAnswer:
    return schema.ShortAnswer(id=stored.id, revision=stored.revision, status=stored.status)


def game_deck(stored: StoredGame) -> schema.GameDeck:
    position = stored.state.position
    return schema.GameDeck(deck=list(position.deck), layout=layout(position.rules.layout))


def summary(stored: StoredGame) -> schema.GameSummary:
    position = stored.state.position
    goal = position.rules.goal
    return schema.GameSummary(
        **_outline(stored),
        layout=layout(position.rules.layout),
        move_count=stored.state.cursor,
        cleared=(goal & ~position.remaining).bit_count(),
        to_clear=goal.bit_count(),
        played_at=clock.as_datetime(stored.played_at),
    )


def dealt_table(rules: Rules, deck: Deck) -> DealtTable:
    return DealtTable(**dealt_rows(rules, deck)._asdict())


def frame(move: Move, reached: Position) -> Frame:
    message = advice.instruction(move, reached.rules)
    return Frame(**table(reached), status=status(reached), move=move, message=message)


def hint(found: FoundHint, rules: Rules) -> Hint:
    words = {"message": advice.hint_message(found, rules), "reason": advice.hint_reason(found)}
    return Hint.model_validate(found._asdict() | words, from_attributes=True)


def review(found: FoundReview, rules: Rules, idea: Idea | None = None) -> Review:
    words = {
        "idea": idea,
        "advice": advice.review_advice(found, rules),
        "message": advice.review_message(found, rules, idea),
        "reason": advice.review_reason(found),
    }
    return Review.model_validate(found._asdict() | words, from_attributes=True)


def _outline(stored: StoredGame) -> dict[str, Any]:
    position = stored.state.position
    return table(position) | {
        "status": stored.status,
        "id": stored.id,
        "variant": stored.state.variant,
        "house_rules": house_rules(position.rules),
        "deal": stored.deal,
        "daily": stored.daily,
        "journey": stored.journey,
        "level": stored.level,
        "copy_of": stored.copy_of,
        "forked": stored.forked,
    }


def table(position: Position) -> dict[str, Any]:
    rules, deck = position.rules, position.deck
    cards = list(_dealt_cards(rules, deck, position.table))
    pile = None
    if rules.has_pile:
        waste = [deck[place] for place in places(position.waste)]
        cards += [
            _card(card, rules.partners.get(card[0]), "waste", row, 0, waste[row + 1 : row + 2])
            for row, card in enumerate(waste)
        ]
        if rules.pile_top_plays and position.pile:
            top = deck[places(position.pile)[0]]
            cards.append(_card(top, rules.partners.get(top[0]), "pile", 0, 0, []))
        pile = schema.Pile(
            count=position.pile.bit_count(),
            waste_count=len(waste),
            redeals_left=position.redeals_left,
        )
    return {"cards": cards, "pile": pile, "legal_moves": legal_moves(position)}


# Most moves only turn the pile, and leave these cards as they were.
@lru_cache(maxsize=256)
def _dealt_cards(rules: Rules, deck: Deck, remaining: int) -> tuple[schema.TableCard, ...]:
    cards, slots, partners = [], rules.layout.slots, rules.partners
    for place in places(remaining):
        slot = slots[place]
        covers = [deck[cover] for cover in slot.covered_by if remaining >> cover & 1]
        partner = partners.get(deck[place][0])
        cards.append(_card(deck[place], partner, slot.area, slot.row, slot.column, covers))
    return tuple(cards)


def _card(
    card: Card,
    partner: str | None,
    area: Literal["pyramid", "column", "waste", "pile"],
    row: int,
    column: int,
    covered_by: list[Card],
) -> schema.TableCard:
    return {
        "card": card,
        "area": area,
        "row": row,
        "column": column,
        "covered_by": covered_by,
        "partner": partner,
    }
