"""Types that several requests and answers share."""

import re
from datetime import date
from typing import Annotated, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field

from solitaire_engine.deals import LAST_DEAL

VariantId = Literal["pyramid", "dozen", "giza", "three-pass"]
Difficulty = Literal["easy", "medium", "hard", "random"]
Level = Literal["easy", "medium", "hard", "random", "daily", "other"]


def _written_as_date(given: object) -> object:
    # Pydantic would also read a number as a timestamp.
    if not (isinstance(given, str) and re.fullmatch(r"\d{4}-\d\d-\d\d", given)):
        raise ValueError("write a date as YYYY-MM-DD")
    return given


Day = Annotated[date, BeforeValidator(_written_as_date)]
DealNumber = Annotated[int, Field(strict=True, ge=1, le=LAST_DEAL)]
Count = Annotated[int, Field(strict=True, ge=0, le=2**53)]
MoveText = Annotated[str, Field(max_length=40)]
DeckText = Annotated[str, Field(max_length=20_000)]


class Request(BaseModel):
    # A misspelt field is refused rather than ignored.
    model_config = ConfigDict(extra="forbid", frozen=True, use_attribute_docstrings=True)

    def _require_at_most_one(self, *names: str) -> None:
        given = [name for name in names if getattr(self, name) is not None]
        if len(given) > 1:
            raise ValueError(f"give only one of {' and '.join(given)}")


class Answer(BaseModel):
    model_config = ConfigDict(
        frozen=True, use_attribute_docstrings=True, json_schema_serialization_defaults_required=True
    )


class Empty(Request):
    """An empty object."""

    model_config = ConfigDict(json_schema_extra={"examples": [{}]})
