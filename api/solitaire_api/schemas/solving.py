"""What the solver is asked, and what it answers."""

from typing import Self

from pydantic import ConfigDict, Field, StrictBool, model_validator

from solitaire_api.core import quotas
from solitaire_api.core.words.phrases import translate
from solitaire_api.schemas.common import Answer, DealNumber, DeckText, MoveText, Request, Why
from solitaire_api.schemas.games import Table
from solitaire_api.schemas.house_rules import ChangedRules
from solitaire_engine import Idea, VariantId, deal
from solitaire_engine.solver import Verdict


class SolveRequest(Request):
    """Give one of `deal` and `deck`."""

    model_config = ConfigDict(json_schema_extra={"examples": [{"variant": "pyramid", "deal": 1}]})

    variant: VariantId
    house_rules: ChangedRules = Field(default_factory=ChangedRules)
    deal: DealNumber | None = None
    """A deal number."""
    deck: DeckText | None = None
    """The whole deck as text."""
    moves: list[MoveText] = Field(default_factory=list, fail_fast=True)
    """Solve the position that these moves reach: at most as many as a game can hold."""
    shortest: StrictBool = False
    """Look for a shortest win, which can take a few seconds."""

    @model_validator(mode="after")
    def _one_position(self) -> Self:
        self._require_at_most_one("deal", "deck")
        if self.deal is None and self.deck is None:
            raise ValueError(translate("invalid.no_deal"))
        if len(self.moves) > quotas.MOVES_IN_A_GAME:
            raise ValueError(translate("invalid.moves", count=quotas.MOVES_IN_A_GAME))
        return self


class Solution(Answer):
    """Whether a position can be won, and how."""

    verdict: Verdict
    """`unknown` means that the search ran out of budget."""
    solution: list[str] | None
    """The moves of a win; null if there is none."""
    shortest: bool
    """True only when a shortest win was asked for, and this is proved to be one."""


class DealtTable(Answer):
    """The cards as they lie before any move. Each row runs left to right."""

    pyramid: list[list[str]]
    """Its rows, the top one first."""
    pile: list[str] | None
    """The top card first; null in a game with columns."""
    columns: list[list[str]] | None
    """The columns' rows, the last in front; null in a game with a pile."""


class SolvedDeal(Solution):
    """A solution, and the table that was solved."""

    table: DealtTable


class ReadRequest(Request):
    """A deck to read for a game."""

    model_config = ConfigDict(
        json_schema_extra={"examples": [{"variant": "pyramid", "deck": " ".join(deal(1).deck)}]}
    )

    variant: VariantId
    deck: DeckText
    """The whole deck as text."""


class ReadDeck(Answer):
    """A deck as it was read."""

    deck: list[str]
    """All its cards, in deck order. A rank that was written with no suit is given one."""
    table: DealtTable


class Hint(Answer):
    """The next step."""

    verdict: Verdict
    move: str | None
    """Keeps a winnable game so. In a lost game it heads for any removal still within reach."""
    rewind_to: int | None
    """In a lost game, the largest move count at which it could be won; null if it never could."""
    reason: str | None
    """Why this is the move, where there is more to say than that it is safe. `message` has it."""
    message: str
    why: Why


class Choice(Answer):
    """A legal move."""

    move: str
    verdict: Verdict
    """Of the position after it. `unknown` means that the search ran out of budget."""


class Choices(Answer):
    """The verdict of every legal move."""

    choices: list[Choice]
    """In the order of `legal_moves`."""


class TurningPoint(Answer):
    """A table that could be won, on which some move would have lost."""

    at: int
    """The number of moves before it."""
    played: str
    """The move that was made there."""
    choices: list[Choice]
    """Every legal move there, in the order of `legal_moves`. None is `unknown`."""
    lost: bool
    """`played` lost the game. Only the last point can say so."""
    foreseeable: bool | None
    """The cards that had been seen prove that `played` loses; null unless `lost`."""
    traps: list[str]
    """The losing moves that are counted here, and at no other point. There is at least one."""


class Timeline(Answer):
    """The choices that mattered in the moves that have been played."""

    points: list[TurningPoint]
    """In the order of play. Each trap is listed where it was played, or else first met."""
    complete: bool
    """False if the search ran out of budget, so that there may be later points."""


class Review(Answer):
    """Where a game went wrong. The details are null where no move lost it."""

    verdict: Verdict
    rewind_to: int | None
    """The number of moves before the one that lost."""
    played: str | None
    """The move that lost the game."""
    better: str | None
    """A move that wins from the same position."""
    keep: str | None
    """A card of `played` that is needed later; null where only the order was wrong, where
    `better` plays that card, or where wins differ over its partner."""
    keep_for: list[str]
    """The card that every win pairs it with."""
    foreseeable: bool | None
    """The cards that had been seen prove that `played` loses. If false, the loss may have hung on
    the order of cards that were still face down."""
    advice: str | None
    """What to keep for what, and what to play instead, in two sentences."""
    reason: str | None
    """Why it lost. `message` has it too."""
    idea: Idea | None
    """On a table of the Journey: the chapter whose lesson would have saved it, if any would.
    `message` then ends with that lesson."""
    message: str
    why: Why


class Frame(Table):
    """A move of a win, and the position after it."""

    move: str
    message: str


class Walkthrough(Answer):
    """A win from the current position, ready to be shown."""

    verdict: Verdict
    frames: list[Frame]
