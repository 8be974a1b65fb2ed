"""The Journey: its chapters, their tables, and a player's stars."""

from typing import Annotated

from pydantic import ConfigDict, Field

from solitaire_api.schemas.common import Answer, Request, TableId
from solitaire_api.schemas.games import GameDeck
from solitaire_api.schemas.house_rules import HouseRules
from solitaire_engine import Idea, VariantId


class JourneyTable(Answer):
    """A table of the course. Give its id as `journey` to deal it."""

    id: str
    variant: VariantId
    """The game whose pairs it uses."""
    stars: int | None
    """From 0 to 3, for the player's best game there: one for a win, one more if no help was shown
    before it, and one more if no move was taken back. Null with no token."""
    game_id: str | None
    """The game that the player left in play there."""


class Chapter(Answer):
    """Tables that teach one idea."""

    id: Idea
    name: str
    lesson: str
    """The idea, in a sentence."""
    tables: list[JourneyTable]


class Journey(Answer):
    """The whole course, in order."""

    chapters: list[Chapter]
    last_table: str | None
    """The table on which the player last moved."""


class HeldStars(Request):
    """Stars that a client has shown, and that the server may have lost in a restore."""

    model_config = ConfigDict(json_schema_extra={"examples": [{"stars": {"thirteen-1": 3}}]})

    stars: dict[TableId, Annotated[int, Field(strict=True, ge=0, le=3)]]
    """By the table's id."""


class HeldTable(GameDeck):
    """A table that a client can start by itself, and store with `PUT /games/{id}`."""

    id: str
    variant: VariantId
    house_rules: HouseRules
    solution: list[str]
    """The moves of a win."""


class HeldChapter(Answer):
    """A chapter's tables, for play offline."""

    tables: list[HeldTable]
