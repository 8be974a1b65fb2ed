"""A player's mistakes, and the puzzles that are made of them."""

from datetime import date, datetime
from typing import Literal

from pydantic import ConfigDict

from solitaire_api.core.game_state import Level
from solitaire_api.schemas.common import Answer, Day, MoveText, Request, Why
from solitaire_api.schemas.games import Layout, Table
from solitaire_api.schemas.house_rules import HouseRules
from solitaire_api.schemas.solving import Choice, Review
from solitaire_engine import VariantId

MistakeKind = Literal["wrong_partner", "last_partner", "dealt_past", "too_soon"]


class Mistake(Answer):
    """A move that lost a game which could be won until then. It may since have been undone."""

    game_id: str
    variant: VariantId
    at: int
    """The number of moves before it."""
    moves: list[str]
    """Those moves, which the game's line need not hold any more."""
    played: str
    better: str
    """A move that wins from the same position."""
    foreseeable: bool
    """False if the loss may have hung on a card that had yet to be turned up."""
    advice: str
    message: str
    why: Why
    played_at: datetime
    """When the game was last played before the mistake was found."""


class MistakePage(Answer):
    """Some of the player's latest mistakes, the newest first."""

    items: list[Mistake]
    next: str | None
    """The `cursor` for the next page; null on the last."""


class PuzzleChoice(Choice):
    """A legal move of a puzzle. Its verdict is never `unknown`."""

    foreseeable: bool | None
    """For a move that loses: whether the cards seen so far prove that. Otherwise null."""
    review: Review | None
    """For a move that loses: what the review of a game would say of it. Otherwise null."""


class Puzzle(Table):
    """A table that can be won, on which some move loses. It holds all that is needed offline."""

    id: str
    """It changes each time that the puzzle returns."""
    variant: VariantId
    house_rules: HouseRules
    layout: Layout
    deck: list[str]
    """All its cards, in deck order."""
    moves: list[str]
    """From the deal to this table."""
    choices: list[PuzzleChoice]
    """In the order of `legal_moves`."""
    returned: bool
    """It was answered wrongly before, and now has its ranks exchanged."""


class Practice(Answer):
    """The puzzles to try today."""

    puzzles: list[Puzzle]
    """At most five."""
    more: int
    """How many others are due, and follow once these are answered."""
    waiting: int
    """How many wait for another day."""


class PuzzleAnswer(Request):
    """The move that the player chose."""

    model_config = ConfigDict(json_schema_extra={"examples": [{"move": "draw"}]})

    move: MoveText
    today: Day | None = None
    """The local date; UTC's if left out."""


class PuzzleResult(Answer):
    """What came of an answer. Only the first to a puzzle's `id` changes anything."""

    right: bool
    """Whether this move keeps the win."""
    returns_on: date | None
    """The day on which the puzzle is next due; null if it is retired."""


class RecentGames(Answer):
    """Whether each game was won, oldest first. One that is still being played is left out."""

    last: list[bool]
    """The last twenty games, or as many as there are."""
    before: list[bool]
    """Up to twenty before those."""
    in_play: Level | None
    """The level of the game that is left out here, though it already counts as `played`."""


class CommonMistake(Answer):
    """The commonest kind among the player's latest mistakes that could have been foreseen."""

    kind: MistakeKind
    count: int
    out_of: int
    """How many such mistakes there are, of all kinds."""
    name: str
    """The kind, in a few words."""
    advice: str
    """One sentence."""


class ExportedMistake(Answer):
    """A mistake, and how its puzzle stands."""

    game_id: str
    moves: list[str]
    """Those before it."""
    played: str
    reason: str
    """The `code` of its `why`."""
    foreseeable: bool
    played_at: datetime
    wrong_answers: int
    due_on: date | None
    """Null if it is no puzzle, or is retired."""
    solved: bool
