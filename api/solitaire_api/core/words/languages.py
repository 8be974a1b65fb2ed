"""The language files, and the language of the request. Their format is in docs/languages.md."""

import json
from collections.abc import Iterable
from contextvars import ContextVar
from dataclasses import dataclass
from functools import cache, lru_cache
from importlib.resources import files

from babel import Locale
from webob.acceptparse import create_accept_language_header

Entry = str | dict[str, str]

_LONGEST_HEADER = 400


@dataclass(frozen=True, eq=False)
class Language:
    tag: str
    locale: Locale
    messages: dict[str, Entry]


@cache
def languages() -> dict[str, Language]:
    found = {}
    for file in sorted((files("solitaire_web") / "languages").iterdir(), key=str):
        if file.name.endswith(".json"):
            tag = file.name.removesuffix(".json")
            found[tag] = read_language(tag, file.read_text("utf-8-sig"))
    return found


def read_language(tag: str, text: str, sections: Iterable[str] = ("shared", "server")) -> Language:
    file = json.loads(text)
    return Language(
        tag,
        Locale.parse(file["locale"], sep="-"),
        messages={key: entry for section in sections for key, entry in file[section].items()},
    )


ENGLISH = languages()["en"]
spoken: ContextVar[Language] = ContextVar("spoken", default=ENGLISH)


def preferred(accept_language: str) -> Language:
    """The best for an `Accept-Language` header. A regional form falls back to its language."""
    return _preferred(accept_language[:_LONGEST_HEADER])


@lru_cache(maxsize=256)
def _preferred(accept_language: str) -> Language:
    # The library refuses a whole header for one entry that is malformed, so those are left out.
    entries = "".join(accept_language.split()).split(",")
    header = create_accept_language_header(",".join(filter(create_accept_language_header, entries)))
    tags = sorted(languages(), key=lambda tag: tag != ENGLISH.tag)
    # The lookup of RFC 4647 passes over `*`, which then stands for any that is not ruled out.
    allowed = [tag for tag, _ in header.basic_filtering(tags)]
    return languages()[header.lookup(tags, default="") or [*allowed, ENGLISH.tag][0]]
