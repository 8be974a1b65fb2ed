"""House rules, as TypedDicts: a missing rule differs from null, which means no limit."""

from typing import NotRequired

from pydantic import StrictBool, StrictInt, with_config
from typing_extensions import TypedDict


# The answers that hold these would have every key marked as required, so the document is told.
@with_config(
    use_attribute_docstrings=True, json_schema_extra={"required": ["cover_pairs", "clear_all"]}
)
class HouseRules(TypedDict):
    """Every rule that applies. The first three are only for games with a pile."""

    passes: NotRequired[int | None]
    """Times through the pile; null for no limit."""
    draw: NotRequired[int]
    """How many cards a draw turns."""
    pile_top_plays: NotRequired[bool]
    """Whether the pile's top card is face up and available."""
    cover_pairs: bool
    """Whether a pyramid card may pair with its only cover."""
    clear_all: bool
    """Whether all the cards must go, rather than the pyramid."""


@with_config(extra="forbid", use_attribute_docstrings=True, json_schema_extra={"required": []})
class ChangedRules(TypedDict, total=False):
    """A rule left out is the variant's own. The whole must be one of its `rule_sets`."""

    passes: StrictInt | None
    """1, 2 or 3; null for no limit."""
    draw: StrictInt
    """1 or 3."""
    pile_top_plays: StrictBool
    cover_pairs: StrictBool
    clear_all: StrictBool
