"""Games, and the requests that deal and change them."""

from datetime import date, datetime
from typing import Annotated, Literal, Self

from pydantic import ConfigDict, Field, StrictBool, model_validator

from solitaire_api.schemas.common import (
    Answer,
    Count,
    Day,
    DealNumber,
    DeckText,
    Difficulty,
    Level,
    MoveText,
    Request,
    VariantId,
)
from solitaire_engine.rules import Status


class PileRules(Answer):
    """How a game's deal pile works."""

    redeals: int | None
    """How often the waste may be turned back over; null for no limit."""
    top_face_up: bool
    """Whether the pile's top card shows and can be played."""


class Variant(Answer):
    """One of the games."""

    id: VariantId
    name: str
    total: int
    """What a pair adds up to."""
    goal: str
    """What must be cleared: "the pyramid" or "all 52 cards"."""
    pairs: list[list[str]]
    """The ranks that go together, two by two."""
    alone: list[str]
    """The ranks that leave with no partner."""
    columns: int
    """How many face-up columns lie beneath the pyramid."""
    column_depth: int
    pile: PileRules | None
    rules: list[str]
    """The rules, as sentences for a player."""


class TableCard(Answer):
    """A card that lies face up."""

    card: str
    """Rank (A23456789TJQK) and suit (CDHS)."""
    area: Literal["pyramid", "column", "waste", "pile"]
    row: int
    """From 0: at the apex, at the buried end of a column, or at the bottom of the waste."""
    column: int
    """From 0, left to right."""
    covered_by: list[str]
    """The cards that rest on it. It is available when there are none."""
    partner: str | None
    """The rank that it pairs with; null if it leaves alone."""


class Pile(Answer):
    """The deal pile and the waste."""

    count: int
    """Cards still to be dealt, a face-up top card included."""
    waste_count: int
    redeals_left: int | None
    """Null for no limit."""


class Table(Answer):
    """One position: all that a client needs to draw it and to answer a tap."""

    status: Status
    """`stuck`: no card can ever be removed again, however the pile is turned."""
    cards: list[TableCard]
    pile: Pile | None
    legal_moves: list[str]


class GameOutline(Table):
    """A position, and the game that it belongs to."""

    id: str
    variant: VariantId
    deal: int | None
    """The deal number; null for a typed deck."""
    daily: date | None
    """The day, if this is a daily deal."""
    level: Level
    """`other` is a numbered, typed or ungraded deal."""


class Game(GameOutline):
    """A game as it stands."""

    winnable: bool | None
    """Whether the deal could be won at its start; null if that was not decided."""
    revision: int
    """Rises with every change, undo included."""
    change_id: str | None
    """The label that the client sent with the last change."""
    moves: list[str]
    """The moves that lead to this position."""
    redo_moves: list[str]


class GameSummary(GameOutline):
    """A game in the player's list."""

    move_count: int
    cleared: int
    """How many of the cards that must go have gone."""
    to_clear: int
    """How many had to go at the start."""
    played_at: datetime


class GamePage(Answer):
    """Some of the player's games, last played first."""

    items: list[GameSummary]
    next: str | None
    """The `cursor` for the next page; null on the last."""


class DealRequest(Request):
    """Give at most one of `deal`, `deck`, `daily` and `difficulty`. With none, a winnable deal."""

    model_config = ConfigDict(
        json_schema_extra={"examples": [{"variant": "pyramid", "difficulty": "easy"}]}
    )

    variant: VariantId
    deal: DealNumber | None = None
    """A deal number."""
    deck: DeckText | None = None
    """52 cards as text: the pyramid from its apex, row by row, then the rest."""
    daily: Day | None = None
    """The player's local date. Asking again gives the same game."""
    difficulty: Difficulty | None = None
    """`random` is an unscreened shuffle. The others can all be won."""
    resume: StrictBool = False
    """With `deal`: give back the player's last played game of that deal, if there is one."""

    @model_validator(mode="after")
    def _one_source(self) -> Self:
        self._require_at_most_one("deal", "deck", "daily", "difficulty")
        return self


class Change(Request):
    revision: Count
    """The game's revision as the client last saw it."""
    change_id: Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{1,40}$")] | None = None
    """Any label. If a retry gets 409 and the game carries this label, the first try arrived."""


class MoveRequest(Change):
    """One move."""

    model_config = ConfigDict(json_schema_extra={"examples": [{"move": "draw", "revision": 0}]})

    move: MoveText
    """`6H+7S` in either order, `KD`, `draw` or `redeal`."""


class StepRequest(Change):
    """A step along the game's line of moves."""

    model_config = ConfigDict(json_schema_extra={"examples": [{"revision": 1}]})

    to: Count | None = None
    """Go to the position after this many moves, rather than one step."""
