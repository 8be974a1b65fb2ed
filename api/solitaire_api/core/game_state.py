"""The typed game state that the database holds."""

from functools import lru_cache
from typing import Annotated, Literal, NamedTuple, Self, Unpack

from pydantic import BaseModel, Field, GetPydanticSchema
from typing_extensions import TypedDict

from solitaire_api.core import quotas
from solitaire_engine import VARIANTS, HouseRules, Rules, VariantId
from solitaire_engine.rules.cards import Card, Deck
from solitaire_engine.rules.layouts import shared_layout
from solitaire_engine.rules.moves import Move
from solitaire_engine.rules.playing import after, play
from solitaire_engine.rules.position import Position, opening
from solitaire_engine.rules.variants import Variant
from solitaire_migrations.earlier_rules import EARLIER_RULES

# What a game is counted under in statistics. `house` is any game under changed rules.
Level = Literal["easy", "medium", "hard", "random", "daily", "other", "house", "journey"]

# Before Python 3.12, Pydantic can't validate a `typing.TypedDict`, so it gets the same fields in
# the TypedDict of `typing_extensions`.
_Fields = TypedDict("_Fields", HouseRules.__annotations__, total=False)  # type: ignore[misc]
_StoredRules = Annotated[HouseRules, GetPydanticSchema(lambda _, schema_of: schema_of(_Fields))]


class _Table(NamedTuple):
    """What no house rule changes: the pair total, and the layout without its cards."""

    total: int
    layout_id: str
    pyramid: str
    columns: str


class GameState(BaseModel, frozen=True):
    """The dealt cards, the line of moves, a cursor into it, and the position at the cursor.

    Keeping the position means that a move needs no replay. Moves past the cursor are the redo line.
    """

    variant: VariantId
    # A game holds all its rules, so that no change to its variant reaches it. Format 0002 stored
    # no table, and format 0001 no house rules either: EARLIER_RULES has what they leave out.
    table: _Table | None = None
    house_rules: _StoredRules = Field(default_factory=HouseRules)
    deck: Deck
    line: list[Move]
    cursor: int
    remaining: int
    turned: int
    redeals_left: int | None

    @classmethod
    def of(cls, variant_id: VariantId, position: Position, line: list[Move], cursor: int) -> Self:
        rules, layout = position.rules, position.rules.layout
        return cls(
            variant=variant_id,
            table=_Table(rules.total, layout.id, layout.pyramid, layout.columns),
            house_rules=rules.house_rules,
            deck=position.deck,
            line=line,
            cursor=cursor,
            remaining=position.remaining,
            turned=position.turned,
            redeals_left=position.redeals_left,
        )

    @property
    def rules(self) -> Rules:
        return _rules(self.variant, self.table, frozenset(self.deck), **self.house_rules)

    @property
    def variant_with_rules(self) -> Variant:
        """The variant, with this game's rules in place of its own."""
        return VARIANTS[self.variant]._replace(rules=self.rules)

    @property
    def start(self) -> Position:
        return opening(self.rules, self.deck)

    @property
    def position(self) -> Position:
        return Position(self.rules, self.deck, self.remaining, self.turned, self.redeals_left)

    @property
    def moves(self) -> list[Move]:
        return self.line[: self.cursor]

    @property
    def redo_moves(self) -> list[Move]:
        return self.line[self.cursor :]


# Cached because every move needs it, and a Rules object caches the tables derived from it.
@lru_cache(maxsize=1024)
def _rules(
    variant_id: VariantId,
    table: _Table | None,
    cards: frozenset[Card],
    **house_rules: Unpack[HouseRules],
) -> Rules:
    if table is None:
        return EARLIER_RULES[variant_id].changed(**house_rules)
    layout = shared_layout(table.layout_id, table.pyramid, table.columns, tuple(sorted(cards)))
    return Rules(table.total, layout, **house_rules)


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
        self.stepped_back_before_win = False
        self.cut_lines: list[list[Move]] = []  # The lines whose ends a new move has dropped.

    @property
    def state(self) -> GameState:
        return GameState.of(self._from.variant, self._position, self.line, self.cursor)

    def play(self, move: Move) -> None:
        """A new move, which drops the redo line."""
        position = play(self._position, move)
        if self.cursor < len(self.line):
            self._note_cut()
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

    def _note_cut(self) -> None:
        line = self.line[: quotas.MOVES_STUDIED_IN_A_LINE]
        if len(self.cut_lines) < quotas.CUT_LINES_FOR_A_PLAYER and line not in self.cut_lines[-2:]:
            self.cut_lines.append(line)

    def _set_position(self, position: Position, cursor: int) -> None:
        self.stepped_back = self.stepped_back or cursor < self.cursor
        self._position, self.cursor = position, cursor
        if self.first_win is None and position.won:
            self.first_win, self.stepped_back_before_win = self.line[:cursor], self.stepped_back
