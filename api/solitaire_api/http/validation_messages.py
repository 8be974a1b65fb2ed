"""Turns Pydantic's validation errors into sentences in the request's language."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from solitaire_api.core.words.languages import ENGLISH
from solitaire_api.core.words.phrases import Either, translate

_MOST_FAULTS = 3


def describe_validation_errors(faults: Sequence[Mapping[str, Any]]) -> str:
    return " ".join(map(_fault, faults[:_MOST_FAULTS]))


def _fault(fault: Mapping[str, Any]) -> str:
    """Names the field and the cause. The input is never echoed: it may not even be valid JSON."""
    field = ".".join(str(part)[:40] for part in fault["loc"][1:])
    if fault["type"] == "json_invalid" or (not field and fault["type"] != "value_error"):
        return translate("invalid.body")
    match fault["loc"]:
        case (_, "steps", int(index), *within):
            # Counted from 1, as in every other refusal of a step.
            step = translate("invalid.step", number=index + 1)
            field = ", ".join([step, *(str(part)[:40] for part in within)])
    return translate(
        "invalid.field" if field else "invalid.whole", field=field, cause=_cause(fault)
    )


def _cause(fault: Mapping[str, Any]) -> str:
    kind, context = fault["type"], fault.get("ctx", {})
    if kind == "value_error":
        return str(context["error"])  # Raised by our validators, so already translated.
    if kind == "literal_error":
        return translate(
            "invalid.literal", choices=Either(re.split(", | or ", context["expected"]))
        )
    limit = next((each for name, each in context.items() if name != "field_type"), None)
    # Pydantic has several kinds for one type, such as int_type and int_parsing.
    keys = (f"invalid.{kind}", f"invalid.{kind.partition('_')[0]}", "invalid.other")
    return translate(next(key for key in keys if key in ENGLISH.messages), limit=str(limit))
