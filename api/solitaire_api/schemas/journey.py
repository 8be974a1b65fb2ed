"""The Journey: its chapters, their tables, and a player's stars."""

from solitaire_api.schemas.common import Answer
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
