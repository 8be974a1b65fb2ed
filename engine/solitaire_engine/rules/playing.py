"""Lists and plays moves, for every game. A move is legal if `legal_moves` lists it."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import accumulate
from typing import Literal

from solitaire_engine.rules.illegal import why_illegal
from solitaire_engine.rules.moves import DRAW, REDEAL, Move, cards_of, pair, parse_move
from solitaire_engine.rules.position import Position
from solitaire_engine.why import IllegalMoveError, SolitaireError

Status = Literal["playing", "won", "stuck"]


def legal_moves(position: Position) -> list[Move]:
    """Every removal, then the draw or redeal if there is one. A won game has no moves."""
    if position.won:
        return []
    turn = pile_move(position)
    return [*removals(position), turn] if turn else removals(position)


def removals(position: Position) -> list[Move]:
    partners, deck = position.rules.partners, position.deck
    found = []
    waiting: dict[str, list[str]] = {}
    for place in position.available():
        card = deck[place]
        partner = partners.get(card[0])
        if partner is None:
            found.append(card)
            continue
        if partner in waiting:
            found += [pair(card, other) for other in waiting[partner]]
        waiting.setdefault(card[0], []).append(card)
    return found + _cover_pairs(position) if position.rules.cover_pairs else found


def _cover_pairs(position: Position) -> list[Move]:
    rules, deck, table = position.rules, position.deck, position.table
    return [
        pair(deck[cover], deck[under])
        for cover in rules.layout.uncovered(table)
        if cover < rules.layout.pyramid_size
        for under in rules.layout.beneath[cover]
        if rules.layout.covers[under] & table == 1 << cover
        and rules.partners.get(deck[cover][0]) == deck[under][0]
    ]


def pile_move(position: Position) -> Move | None:
    if position.pile:
        return DRAW
    return REDEAL if position.redeals_left != 0 and position.waste else None


def play(position: Position, move: str) -> Position:
    """The position after a move, written as people do: `play(position, "8c 5h")`.

    Raises MalformedMoveError or IllegalMoveError, whose `why` names the cause.
    """
    move = parse_move(move)
    if move not in legal_moves(position):
        raise IllegalMoveError(why_illegal(position, move))
    return after(position, move)


def play_all(start: Position, moves: Iterable[str]) -> Position:
    """The position after some moves. An error's `why.step` says which was wrong."""
    return play_line(start, moves)[-1]


def play_line(start: Position, moves: Iterable[str]) -> list[Position]:
    """Every position of a line, `start` included."""
    line = [start]
    for step, move in enumerate(moves, 1):
        try:
            line.append(play(line[-1], move))
        except SolitaireError as error:
            raise type(error)(replace(error.why, step=step)) from None
    return line


def after(position: Position, move: Move) -> Position:
    """The position after a move that is known to be legal."""
    rules, deck, remaining, turned, redeals_left = position
    if move == DRAW:
        pile = position.pile
        for _ in range(min(rules.draw, pile.bit_count()) - 1):
            pile &= pile - 1
        turned = (pile & -pile).bit_length()
    elif move == REDEAL:
        turned = len(rules.layout.slots)
        redeals_left = None if redeals_left is None else redeals_left - 1
    else:
        for card in cards_of(move):
            remaining ^= 1 << deck.index(card)
    return Position(rules, deck, remaining, turned, redeals_left)


def retrace(start: Position, moves: Iterable[Move]) -> list[Position]:
    """Like `play_line`, but faster: the moves are known to be legal, and are not checked."""
    return list(accumulate(moves, after, initial=start))


def status(position: Position) -> Status:
    """A game is stuck when no card can be removed, now or after turning the pile."""
    if position.won:
        return "won"
    return "playing" if any(map(removals, _positions_by_dealing(position))) else "stuck"


def _positions_by_dealing(position: Position) -> Iterator[Position]:
    """This position, and each that turning the pile reaches."""
    yield position
    for _ in range((position.pile | position.waste).bit_count()):
        move = pile_move(position)
        if move is None:
            return
        position = after(position, move)
        yield position
