"""The `Prefer: return=...` request header (RFC 7240), which asks for a shorter or fuller answer."""

from typing import Any, Literal
from urllib.request import parse_http_list

from fastapi import Request

Return = Literal["minimal", "representation"]


def prefers(request: Request, wanted: Return) -> bool:
    """Preferences may be spread over several headers. Only the first `return` counts."""
    for header in request.headers.getlist("prefer"):
        for preference in parse_http_list(header.lower()):
            name, _, value = preference.partition(";")[0].partition("=")
            if name.strip() == "return":
                return value.strip(' \t"') == wanted
    return False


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
