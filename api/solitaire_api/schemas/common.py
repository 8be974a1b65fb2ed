"""Types that several requests and answers share."""

import re
from datetime import date
from typing import Annotated, Literal

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field

from solitaire_api.core.words.phrases import translate
from solitaire_engine import ReasonCode, journey_tables
from solitaire_engine.deals.numbers import LAST_DEAL

Difficulty = Literal["easy", "medium", "hard", "random"]


def _written_as_date(given: object) -> object:
    # Pydantic would also read a number as a timestamp.
    if not (isinstance(given, str) and re.fullmatch(r"\d{4}-\d\d-\d\d", given)):
        raise ValueError(translate("invalid.date"))
    return given


def _known_table(given: str) -> str:
    if given not in journey_tables():
        raise ValueError(translate("invalid.journey"))
    return given


TableId = Annotated[str, AfterValidator(_known_table), Field(examples=["thirteen-1"])]
Day = Annotated[date, BeforeValidator(_written_as_date)]
DealNumber = Annotated[int, Field(strict=True, ge=1, le=LAST_DEAL)]
LARGEST_COUNT = 2**53  # JavaScript's whole numbers end here.
Count = Annotated[int, Field(strict=True, ge=0, le=LARGEST_COUNT)]
MoveText = Annotated[str, Field(max_length=40)]
DeckText = Annotated[str, Field(max_length=20_000)]
ONE_LINE = r"^[^\x00-\x1f]*$"
Label = Annotated[str, Field(min_length=1, max_length=200, pattern=ONE_LINE)]
GAME_ID_PATTERN = r"^[0-9a-f]{20}$"


class Request(BaseModel):
    # A misspelt field is refused rather than ignored.
    model_config = ConfigDict(extra="forbid", frozen=True, use_attribute_docstrings=True)

    def _require_at_most_one(self, *names: str) -> None:
        given = [name for name in names if getattr(self, name) not in (None, {})]
        if len(given) > 1:
            raise ValueError(translate("invalid.only_one", fields=given))

    def _require_one(self, *names: str) -> None:
        self._require_at_most_one(*names)
        if all(getattr(self, name) is None for name in names):
            raise ValueError(translate("invalid.one_of", fields=list(names)))


class Answer(BaseModel):
    model_config = ConfigDict(
        frozen=True, use_attribute_docstrings=True, json_schema_serialization_defaults_required=True
    )


class Empty(Request):
    """An empty object."""

    model_config = ConfigDict(json_schema_extra={"examples": [{}]})


class Why(Answer):
    """A reason as data. The parts that its code does not use are empty or null."""

    code: ReasonCode
    """Stable, for programs. A later release may add codes."""
    cards: list[str]
    """The cards that it is about."""
    others: list[str]
    """A second group, such as the cards that cover `cards`."""
    partners: list[str]
    """Those that `cards` should go with."""
    trapped: list[str]
    """Would-be partners that lie over or under `cards`."""
    rank: str | None
    """The rank that is needed."""
    count: int | None
    """A pair's total, or the number of cards in a deck."""
    text: str | None
    """What could not be read, or the rule at fault."""
    lines: list[int]
    """Of a deck's text, from 1."""
    step: int | None
    """Which of several moves or steps, from 1."""
