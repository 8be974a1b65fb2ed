"""The `Prefer: return=...` request header (RFC 7240), which asks for a shorter or fuller answer."""

from functools import lru_cache
from typing import Any, Literal
from urllib.request import parse_http_list

from fastapi import Request

Return = Literal["minimal", "representation"]


def prefers(request: Request, wanted: Return) -> bool:
    return _return_value(",".join(request.headers.getlist("prefer"))) == wanted


@lru_cache(maxsize=16)
def _return_value(preferences: str) -> str | None:
    """Only the first `return` in the list counts."""
    for preference in parse_http_list(preferences.lower()):
        name, _, value = preference.partition(";")[0].partition("=")
        if name.strip() == "return":
            return value.strip(' \t"')
    return None


def applied(wanted: Return) -> dict[str, str]:
    """The header which tells the client that its preference was followed."""
    return {"Preference-Applied": f"return={wanted}"}


def documented(wanted: Return, effect: str) -> dict[str, Any]:
    """A route's `openapi_extra`, which declares both headers."""
    text = {"schema": {"type": "string"}}
    prefer = {"name": "Prefer", "in": "header", "description": f"With `return={wanted}`, {effect}"}
    confirmation = {"description": f"`return={wanted}`, if that was asked for."}
    return {
        "parameters": [prefer | text],
        "responses": {"200": {"headers": {"Preference-Applied": confirmation | text}}},
    }
