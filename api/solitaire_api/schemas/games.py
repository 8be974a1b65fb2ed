"""Games, and the requests that deal and change them."""

from datetime import date, datetime
from typing import Annotated, Literal, Self

from pydantic import ConfigDict, Field, StrictBool, model_validator, with_config
from typing_extensions import TypedDict

from solitaire_api.core import quotas
from solitaire_api.core.game_state import Level
from solitaire_api.core.words.phrases import translate
from solitaire_api.schemas.common import (
    GAME_ID_PATTERN,
    Answer,
    Count,
    Day,
    DealNumber,
    DeckText,
    Difficulty,
    Label,
    MoveText,
    Request,
    TableId,
)
from solitaire_api.schemas.house_rules import ChangedRules, HouseRules
from solitaire_engine import VariantId
from solitaire_engine.deals.levels import GRADES
from solitaire_engine.rules.layouts import Area
from solitaire_engine.rules.playing import Status


class PileRules(Answer):
    """How a game's deal pile works."""

    redeals: int | None
    """How often the waste may be turned back over; null for no limit."""
    top_face_up: bool
    """Whether the pile's top card shows and can be played."""


class Slot(Answer):
    """Where a card is dealt."""

    area: Area
    """`pyramid` is the shape that must go, whatever it looks like."""
    row: int
    """From 0, at the top of its area."""
    column: int
    """Its place in its row, from 0."""
    x: float
    """Of its left edge, in card widths from the left of its area."""
    y: int
    """In rows from the top of its area."""
    covered_by: list[int]
    """The indexes of the slots that rest on it."""


class Layout(Answer):
    """The shape of a table."""

    id: str
    """A stored game keeps its slots for good, so the same id need not mean the same slots."""
    slots: list[Slot]
    """Slot `i` holds card `i` of the deck. The cards past the last slot are the pile."""


class Variant(Answer):
    """One of the games."""

    id: VariantId
    name: str
    total: int
    """What a pair adds up to."""
    goal: str
    """What must be cleared: the pyramid, or all the cards and their number."""
    layout: Layout
    cards: list[str]
    """Its deck, in the standard order."""
    pairs: list[list[str]]
    """The ranks that go together, two by two."""
    alone: list[str]
    """The ranks that leave with no partner."""
    columns: int
    """How many face-up columns lie beneath the pyramid."""
    column_depth: int
    pile: PileRules | None
    house_rules: HouseRules
    """The game's own."""
    rule_sets: list[HouseRules]
    """Every set that it can be played under, its own included."""
    rules: list[str]
    """The rules, as sentences for a player."""
    origin: str | None
    """A sentence on where else these rules are played."""


# A TypedDict, which is cheaper to build than a model: a table has dozens of these.
@with_config(use_attribute_docstrings=True)
class TableCard(TypedDict):
    """A card that lies face up."""

    card: str
    """Rank (A23456789TJQK) and suit (CDHS)."""
    area: Literal["pyramid", "column", "waste", "pile"]
    row: int
    """From 0: at the top of the pyramid, the buried end of a column, or the waste's bottom."""
    column: int
    """From 0, left to right."""
    covered_by: list[str]
    """The cards that rest on it. It is available when there are none. With `cover_pairs`,
    `legal_moves` may also pair it with its only cover."""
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
    house_rules: HouseRules
    deal: int | None
    """The deal number; null for a typed deck, or a table of the Journey."""
    journey: str | None
    """The id of its table in the Journey. `level` is then `journey`."""
    daily: date | None
    """The day, if this is a daily deal. `level` is then `daily`, or the level it was dealt at."""
    level: Level
    """`other` is a numbered, typed or ungraded deal. `house` is any under changed rules."""
    copy_of: str | None
    """For a copy: the id of the game that it and its fellow copies stem from."""
    forked: bool
    """Whether it is a copy that was made while the player still had its original."""


class GameDeck(Answer):
    """A game's cards, turned or not."""

    deck: list[str]
    """All of them, in deck order."""
    layout: Layout


class Result(Answer):
    """What a game's win was made without. Null is not known, for a game of an earlier release."""

    without_hints: StrictBool | None
    without_undo: StrictBool | None


class Game(GameOutline):
    """A game as it stands."""

    winnable: bool | None
    """Whether the deal could be won at its start; null if that was not decided."""
    revision: int
    """Rises with every change, undo included."""
    epoch: int
    """Changes when the server is restored from a backup, after which revisions are used again."""
    change_id: str | None
    """The label that the client sent with the last change."""
    last_fork: str | None
    """The id of the last copy that a client made of this game."""
    result: Result | None
    """Null until it is first won. Nothing that is done afterwards takes from it."""
    won_at: int | None
    """When it was first won, even if that was undone, in microseconds since 1970."""
    hinted_at: int | None
    """Likewise when help was first shown; 0 if it may have been at any time."""
    hinted: bool | None
    """Whether a hint, review or solution was ever shown; null if that is not known."""
    undone: bool | None
    """Whether a move was ever taken back; null if that is not known."""
    moves: list[str]
    """The moves that lead to this position."""
    redo_moves: list[str]
    dealt: GameDeck | None
    """What `GET /games/{id}/deck` answers, if the request had `with_deck=true`; otherwise null."""


class ShortAnswer(Answer):
    """The answer to a change that was sent with `Prefer: return=minimal`."""

    id: str
    revision: int
    status: Status


class GameSummary(GameOutline):
    """A game in the player's list."""

    layout: Layout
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


class _GameOrTable(Request):
    variant: VariantId | None = None
    """It is needed, unless `journey` is given."""
    house_rules: ChangedRules = Field(default_factory=ChangedRules)
    journey: TableId | None = None
    """A table's id from `GET /journey`, in place of `variant`, its rules and the deal."""

    def _require_game_or_table(self, *ways_to_deal: str) -> None:
        self._require_one("variant", "journey")
        for name in ("house_rules", *ways_to_deal):
            self._require_at_most_one("journey", name)


class DealRequest(_GameOrTable):
    """Give at most one of `deal`, `deck`, `daily` and `difficulty`. With none, a winnable deal.

    But `daily` may go with `easy`, `medium` or `hard`, for that day's deal at that level.
    """

    model_config = ConfigDict(
        json_schema_extra={"examples": [{"variant": "pyramid", "difficulty": "easy"}]}
    )

    deal: DealNumber | None = None
    """A deal number."""
    deck: DeckText | None = None
    """The whole deck as text: the pyramid from its top, row by row, then the rest."""
    daily: Day | None = None
    """The player's local date. Asking again gives the same game."""
    difficulty: Difficulty | None = None
    """`random` is an unscreened shuffle. The others can all be won."""
    as_daily: Day | None = None
    """With `deal`: if that is this day's deal at some level, and the day is not after `today`,
    it is dealt as that daily."""
    resume: StrictBool = False
    """With `deal`: give back the player's last played game of that deal and rules, if any."""
    id: Annotated[str, Field(pattern=GAME_ID_PATTERN)] | None = None
    """A random id for the new game. A retry with it gives that game, and deals no other."""
    today: Day | None = None
    """The player's local date; if left out, the latest on earth. A `deal` that is the daily deal
    of this day or an earlier one is dealt as that daily."""

    @model_validator(mode="after")
    def _one_source(self) -> Self:
        self._require_game_or_table("deal", "deck", "daily", "difficulty")
        if self.daily and self.difficulty in GRADES:
            self._require_at_most_one("deal", "deck", "daily")
        else:
            self._require_at_most_one("deal", "deck", "daily", "difficulty")
        return self


class Original(Request):
    """The game that a new one is a copy of. What the copy replays is not counted again."""

    id: Annotated[str, Field(pattern=GAME_ID_PATTERN)]
    ever_won: StrictBool = False
    """Whether it had been won when the copy's own moves began."""


class DealtGame(_GameOrTable):
    """A game that the client dealt itself. With `variant`, give `level`, and `deal` or `deck`."""

    model_config = ConfigDict(
        json_schema_extra={"examples": [{"variant": "pyramid", "deal": 1, "level": "other"}]}
    )

    deal: DealNumber | None = None
    """A deal number."""
    deck: DeckText | None = None
    """The whole deck as text."""
    level: Level | None = None
    """Checked against the deal. If wrong it becomes `other`; under changed rules, `house`."""
    daily: Day | None = None
    """The day, if it is a daily deal. It is dropped unless the deal is that day's at `level`."""
    original: Original | None = None
    today: Day | None = None
    """The player's local date; if left out, the latest on earth. A `deal` that is the daily deal
    of this day or an earlier one is dealt as that daily."""

    @model_validator(mode="after")
    def _one_source(self) -> Self:
        self._require_game_or_table("deal", "deck", "daily")
        if self.variant:
            self._require_one("deal", "deck")
        if self.variant and not self.level:
            raise ValueError(translate("invalid.one_of", fields=["level", "journey"]))
        return self


class Wanted(Request):
    """Some deals of one kind."""

    variant: VariantId
    house_rules: ChangedRules = Field(default_factory=ChangedRules)
    difficulty: Difficulty | None = None
    """Needed under the standard rules. Under changed ones, leave it out for winnable deals."""
    count: Annotated[int, Field(strict=True, ge=1, le=quotas.DEALS_OF_A_KIND)]


class HandRequest(Request):
    """The deals to fetch ahead for offline play: at most 60 in all."""

    model_config = ConfigDict(
        json_schema_extra={
            "examples": [{"wanted": [{"variant": "pyramid", "difficulty": "easy", "count": 2}]}]
        }
    )

    wanted: Annotated[list[Wanted], Field(max_length=quotas.DEALS_IN_A_PREFETCH)]

    @model_validator(mode="after")
    def _not_too_many(self) -> Self:
        if sum(kind.count for kind in self.wanted) > quotas.DEALS_IN_A_PREFETCH:
            raise ValueError(translate("invalid.deals", count=quotas.DEALS_IN_A_PREFETCH))
        return self


class HeldDeal(Answer):
    """A deal that a client can start by itself, and store with `PUT /games/{id}`."""

    variant: VariantId
    house_rules: HouseRules
    level: Literal["easy", "medium", "hard", "random", "house"]
    deal: int
    deck: list[str]
    """All its cards, in deck order."""
    winnable: bool | None
    """True, or null for an unscreened shuffle."""
    solution: list[str] | None
    """The moves of a win; null for an unscreened shuffle."""


class Hand(Answer):
    """Deals fetched ahead for offline play, grouped by kind."""

    deals: list[HeldDeal]


class Change(Request):
    revision: Count
    """The game's revision as the client last saw it."""
    epoch: Count | None = None
    """The `epoch` that came with that revision. If it has changed, the revision is stale."""
    ms_ago: Count = 0
    """For play offline: how long ago the last step was taken."""
    change_id: Label | None = None
    """Any label. If a retry gets 409 and the game carries this label, the first try arrived."""
    hinted: StrictBool = False
    """The client has shown a hint, a review or a solution. The game then stays `hinted`."""
    undone: StrictBool | None = None
    """Whether the player took a move back. If it is left out, any step back counts as that. Send
    it with steps that only bring the server's line into agreement with the client's."""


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


class Step(Request):
    """Give one of `move` and `to`."""

    move: MoveText | None = None
    """Play this move, which drops the redo line."""
    to: Count | None = None
    """Go to the position after this many moves of the line as it then stands."""

    @model_validator(mode="after")
    def _one_kind(self) -> Self:
        self._require_one("move", "to")
        return self


class ReportedWin(Request):
    """A win, which need not be in the game's line any more."""

    moves: list[MoveText] = Field(fail_fast=True)
    """From the deal to the win. The size of a request limits them."""
    ms_ago: Count = 0


class RecordRequest(Request):
    """What a client knows of a game beyond its line. Sending it again changes nothing."""

    model_config = ConfigDict(json_schema_extra={"examples": [{"help_ms_ago": 0}]})

    help_ms_ago: Count | None = None
    """How long ago it first showed a hint, a review or a solution."""
    win: ReportedWin | None = None
    undone: StrictBool = False
    """A move was taken back."""
    result: Result | None = None
    """The result that the client showed for a win. The better of it and the server's stands."""
    hinted_at: Count | None = None
    """After a restore: what the game's `hinted_at` was before it."""
    won_at: Count | None = None
    """Likewise, with `win`."""


class RunRequest(Change):
    """A run of moves, undos and redos."""

    model_config = ConfigDict(
        json_schema_extra={"examples": [{"steps": [{"move": "draw"}, {"to": 0}], "revision": 0}]}
    )

    steps: Annotated[list[Step], Field(min_length=1, max_length=quotas.STEPS_IN_A_RUN)]
    restored_revision: Annotated[int, Field(strict=True, ge=0, le=10**9)] = 0
    """After a restore: the revision that the game had at the end of these steps. If that is above
    `revision`, the game gets it back, so that other clients can tell whose play is the later."""
