"""One move generator for every game. To play a move is to look it up there."""

from collections.abc import Iterable, Iterator
from typing import Literal

from solitaire_engine.moves import DRAW, REDEAL, Move, cards_of, pair
from solitaire_engine.position import Position
from solitaire_engine.refusals import why_illegal

Status = Literal["playing", "won", "stuck"]


class IllegalMoveError(ValueError):
    """A well-formed move that this position does not allow. The message says why."""


def legal_moves(position: Position) -> list[Move]:
    """Every removal, then the draw or redeal if there is one. A won game has no moves."""
    if position.won:
        return []
    turn = pile_move(position)
    return [*removals(position), turn] if turn else removals(position)


def removals(position: Position) -> list[Move]:
    partners, deck = position.variant.partners, position.deck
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
    return found


def pile_move(position: Position) -> Move | None:
    if position.pile:
        return DRAW
    return REDEAL if position.redeals_left != 0 and position.waste else None


def play(position: Position, move: Move) -> Position:
    """The position after a move, or an IllegalMoveError that gives the reason."""
    if move not in legal_moves(position):
        raise IllegalMoveError(why_illegal(position, move))
    return after(position, move)


def after(position: Position, move: Move) -> Position:
    """The position after a move that is known to be legal."""
    variant, deck, remaining, turned, redeals_left = position
    if move == DRAW:
        pile = position.pile
        turned = (pile & -pile).bit_length()
    elif move == REDEAL:
        turned = len(variant.slots)
        redeals_left = None if redeals_left is None else redeals_left - 1
    else:
        for card in cards_of(move):
            remaining ^= 1 << deck.index(card)
    return Position(variant, deck, remaining, turned, redeals_left)


def retrace(start: Position, moves: Iterable[Move]) -> list[Position]:
    """The positions of a line of legal moves, from `start` to its end."""
    line = [start]
    for move in moves:
        line.append(after(line[-1], move))
    return line


def removal_in_reach(position: Position) -> bool:
    """Whether any card can still go, now or after turning the pile."""
    return any(removals(turned) for turned in _turnings(position))


def status(position: Position) -> Status:
    if position.won:
        return "won"
    return "playing" if removal_in_reach(position) else "stuck"


def _turnings(position: Position) -> Iterator[Position]:
    """This position, and each that turning the pile once round reaches."""
    yield position
    for _ in range((position.pile | position.waste).bit_count()):
        move = pile_move(position)
        if move is None:
            return
        position = after(position, move)
        yield position
