"""The Journey's tables. Players' stars rest on them, so a released table never changes."""

import json
from functools import cache
from importlib.resources import files
from typing import NamedTuple, TypedDict

from solitaire_engine.journey.ideas import Idea
from solitaire_engine.rules.layouts import shared_layout
from solitaire_engine.rules.position import Position, opening
from solitaire_engine.rules.rule_set import Rules
from solitaire_engine.rules.variants import VariantId

FILE = files("solitaire_engine.journey") / "tables.json"


class StoredTable(TypedDict):
    """It holds its own drawing, so that no change to a named shape reaches it."""

    shape: str
    pyramid: str
    columns: str
    passes: int | None
    deck: str


class JourneyTable(NamedTuple):
    id: str  # Its chapter's idea and its number there, such as `dealing-3`.
    chapter: Idea
    variant: VariantId  # The game whose pairs it uses.
    start: Position


def opening_of(table: StoredTable) -> Position:
    deck = tuple(table["deck"].split())
    layout = shared_layout(table["shape"], table["pyramid"], table["columns"], tuple(sorted(deck)))
    return opening(Rules(12 if table["columns"] else 13, layout, table["passes"]), deck)


@cache
def journey_tables() -> dict[str, JourneyTable]:
    """Every table by its id, in the order of the course."""
    chapters: dict[Idea, list[StoredTable]] = json.loads(FILE.read_bytes())
    tables = (
        JourneyTable(
            f"{idea}-{number}", idea, "dozen" if each["columns"] else "pyramid", opening_of(each)
        )
        for idea, stored in chapters.items()
        for number, each in enumerate(stored, 1)
    )
    return {table.id: table for table in tables}
