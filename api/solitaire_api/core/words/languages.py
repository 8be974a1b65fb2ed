"""The catalogues, and which of them is being spoken. Their format is in docs/languages.md."""

import json
import re
from contextvars import ContextVar
from dataclasses import dataclass
from functools import cache, lru_cache
from importlib.resources import files

from babel import Locale

Entry = str | dict[str, str]

_PREFERENCE = re.compile(r"([a-z0-9-]+|\*)\s*(?:;\s*q\s*=\s*([01](?:\.\d*)?))?")
_MOST_PREFERENCES = 20


@dataclass(frozen=True, eq=False)
class Language:
    tag: str
    own_name: str
    locale: Locale
    for_server: dict[str, Entry]
    for_page: dict[str, Entry]


@cache
def languages() -> dict[str, Language]:
    found = {}
    for file in sorted((files("solitaire_web") / "languages").iterdir(), key=str):
        if file.name.endswith(".json"):
            tag = file.name.removesuffix(".json")
            found[tag] = read_language(tag, file.read_text("utf-8-sig"))
    return found


def read_language(tag: str, text: str) -> Language:
    catalogue = json.loads(text)
    return Language(
        tag,
        catalogue["language"],
        Locale.parse(catalogue["locale"], sep="-"),
        for_server=catalogue["shared"] | catalogue["server"],
        for_page=catalogue["shared"] | catalogue["page"],
    )


ENGLISH = languages()["en"]
spoken: ContextVar[Language] = ContextVar("spoken", default=ENGLISH)


@lru_cache(maxsize=256)
def preferred(accept_language: str) -> Language:
    """The best for an `Accept-Language` header. A regional form falls back to its language."""
    known = {tag.lower(): language for tag, language in languages().items()} | {"*": ENGLISH}
    listed = accept_language.lower().split(",")[:_MOST_PREFERENCES]
    wishes = [_PREFERENCE.fullmatch(each.strip()) for each in listed]
    weighted = [(float(wish[2] or 1), wish[1]) for wish in wishes if wish]
    for weight, tag in sorted(weighted, key=lambda each: -each[0]):
        if weight and (language := known.get(tag) or known.get(tag.partition("-")[0])):
            return language
    return ENGLISH
