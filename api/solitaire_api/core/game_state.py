"""The typed game state that the database holds."""

from typing import Annotated, Literal, Self

from pydantic import BaseModel, Field, GetPydanticSchema
from typing_extensions import TypedDict

from solitaire_api.core.house_rules import with_house_rules
from solitaire_engine import HouseRules, VariantId
from solitaire_engine.rules.cards import Deck
from solitaire_engine.rules.moves import Move
from solitaire_engine.rules.playing import after, play
from solitaire_engine.rules.position import Position, opening
from solitaire_engine.rules.variants import Variant

# What a game is counted under in statistics. `house` is any game under changed rules.
Level = Literal["easy", "medium", "hard", "random", "daily", "other", "house"]

# Before Python 3.12, Pydantic can't validate a `typing.TypedDict`, so it gets the same fields in
# the TypedDict of `typing_extensions`.
_Fields = TypedDict("_Fields", HouseRules.__annotations__, total=False)  # type: ignore[misc]
_StoredRules = Annotated[HouseRules, GetPydanticSchema(lambda _, schema_of: schema_of(_Fields))]


class GameState(BaseModel, frozen=True):
    """The dealt cards, the line of moves, a cursor into it, and the position at the cursor.

    Keeping the position means that a move needs no replay. Moves past the cursor are the redo line.
    """

    variant: VariantId
    # Every rule that applies. Format 0001 stored none, so there each is the variant's own.
    house_rules: _StoredRules = Field(default_factory=HouseRules)
    deck: Deck
    line: list[Move]
    cursor: int
    remaining: int
    turned: int
    redeals_left: int | None

    @classmethod
    def of(cls, variant_id: VariantId, position: Position, line: list[Move], cursor: int) -> Self:
        return cls(
            variant=variant_id,
            house_rules=position.rules.house_rules,
            deck=position.deck,
            line=line,
            cursor=cursor,
            remaining=position.remaining,
            turned=position.turned,
            redeals_left=position.redeals_left,
        )

    @property
    def variant_with_rules(self) -> Variant:
        """The variant, with this game's house rules applied."""
        return with_house_rules(self.variant, self.house_rules)

    @property
    def start(self) -> Position:
        return opening(self.variant_with_rules.rules, self.deck)

    @property
    def position(self) -> Position:
        return Position(
            self.variant_with_rules.rules, self.deck, self.remaining, self.turned, self.redeals_left
        )

    @property
    def moves(self) -> list[Move]:
        return self.line[: self.cursor]

    @property
    def redo_moves(self) -> list[Move]:
        return self.line[self.cursor :]


class GameEditor:
    """A mutable copy of a game, for playing moves and moving the cursor. `state` is the result."""

    def __init__(self, state: GameState) -> None:
        self._from = state
        self._position = state.position
        self._replayed: list[Position] = []  # Positions from the deal, cached for `go_to`.
        self.line = list(state.line)
        self.cursor = state.cursor
        self.first_win: list[Move] | None = None  # The moves of the first win that a step reached.
        self.stepped_back = False

    @property
    def state(self) -> GameState:
        return GameState.of(self._from.variant, self._position, self.line, self.cursor)

    def play(self, move: Move) -> None:
        """A new move, which drops the redo line."""
        position = play(self._position, move)
        self.line[self.cursor :] = [move]
        del self._replayed[self.cursor + 1 :]
        self._set_position(position, self.cursor + 1)

    def go_to(self, cursor: int) -> None:
        """Moves along the same line: undo, redo, restart and rewind."""
        if cursor == self.cursor:
            return
        replayed = self._replayed = self._replayed or [self._from.start]
        for move in self.line[len(replayed) - 1 : cursor]:
            replayed.append(after(replayed[-1], move))
        self._set_position(replayed[cursor], cursor)

    def _set_position(self, position: Position, cursor: int) -> None:
        self.stepped_back = self.stepped_back or cursor < self.cursor
        self._position, self.cursor = position, cursor
        if self.first_win is None and position.won:
            self.first_win = self.line[:cursor]
