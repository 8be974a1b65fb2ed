"""A game as its player knows it, with no card that has yet to be turned up."""

from collections.abc import Iterable
from typing import NamedTuple

from solitaire_engine.rules.bits import places
from solitaire_engine.rules.cards import Card
from solitaire_engine.rules.layouts import Slot
from solitaire_engine.rules.moves import Move
from solitaire_engine.rules.playing import legal_moves, play_line
from solitaire_engine.rules.position import Position
from solitaire_engine.rules.rule_set import Rules


class TableCard(NamedTuple):
    card: Card
    slot: Slot
    covered_by: tuple[Card, ...]  # The cards that still rest on it.


class View(NamedTuple):
    rules: Rules
    table: tuple[TableCard, ...]
    waste: tuple[Card, ...]  # The top card is last.
    pile_count: int
    pile_top: Card | None  # Only where it lies face up.
    known_pile: tuple[Card, ...]  # All of the pile, top first, once it has been dealt through.
    redeals_left: int | None
    playable_cards: tuple[Card, ...]
    legal_moves: tuple[Move, ...]


def view(start: Position, moves: Iterable[str] = ()) -> View:
    """What a player knows after these moves.

    With no limit on passes, a position doesn't tell whether its pile has been dealt through, so
    `known_pile` needs the redeal to be among `moves`.
    """
    line = play_line(start, moves)
    # Only a redeal makes the pile longer.
    sizes = [position.pile.bit_count() for position in line]
    return view_of(line[-1], redealt=sizes != sorted(sizes, reverse=True))


def view_of(position: Position, redealt: bool) -> View:
    rules, table, pile = position.rules, position.table, position.pile_cards
    slots, covers = rules.layout.slots, rules.layout.covers
    if rules.passes and position.redeals_left != rules.passes - 1:
        redealt = True
    return View(
        rules,
        table=tuple(
            TableCard(position.deck[place], slots[place], position.cards(covers[place] & table))
            for place in places(table)
        ),
        waste=position.waste_cards,
        pile_count=len(pile),
        pile_top=pile[0] if pile and rules.pile_top_plays else None,
        known_pile=pile if redealt else (),
        redeals_left=position.redeals_left,
        playable_cards=position.playable_cards,
        legal_moves=tuple(legal_moves(position)),
    )
