"""The typed game state that the database holds."""

from typing import Self

from pydantic import BaseModel

from solitaire_engine.cards import Deck
from solitaire_engine.moves import Move
from solitaire_engine.position import Position, opening
from solitaire_engine.rules import play, retrace
from solitaire_engine.variants import VARIANTS


class GameState(BaseModel, frozen=True):
    """The dealt cards, the line of moves, a cursor into it, and the position at the cursor.

    Keeping the position means that a move needs no replay. Moves past the cursor are the redo line.
    """

    variant: str
    deck: Deck
    line: list[Move]
    cursor: int
    remaining: int
    turned: int
    redeals_left: int | None

    @classmethod
    def of(cls, position: Position, line: list[Move], cursor: int) -> Self:
        return cls(
            variant=position.variant.id,
            deck=position.deck,
            line=line,
            cursor=cursor,
            remaining=position.remaining,
            turned=position.turned,
            redeals_left=position.redeals_left,
        )

    @property
    def start(self) -> Position:
        return opening(VARIANTS[self.variant], self.deck)

    @property
    def position(self) -> Position:
        return Position(
            VARIANTS[self.variant], self.deck, self.remaining, self.turned, self.redeals_left
        )

    @property
    def moves(self) -> list[Move]:
        return self.line[: self.cursor]

    @property
    def redo_moves(self) -> list[Move]:
        return self.line[self.cursor :]

    def played(self, move: Move) -> Self:
        """The state after a new move, which drops the redo line."""
        return self.of(play(self.position, move), [*self.moves, move], self.cursor + 1)

    def at(self, cursor: int) -> Self:
        """The same line with the cursor moved: undo, redo, restart and rewind."""
        return self.of(retrace(self.start, self.line[:cursor])[-1], self.line, cursor)
