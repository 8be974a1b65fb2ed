"""The page's files that hold words."""

import json
import re
from html import escape
from importlib.resources import files

from solitaire_api.core.words.languages import Language, languages, spoken

_WEB = files("solitaire_web")


def game_page() -> bytes:
    """Each `{{key}}` is filled in here: a screen reader may begin before the page has its words."""
    language = spoken.get()
    names = {tag: each.own_name for tag, each in languages().items()}
    parts = language.for_server | language.for_page
    parts |= {"tag": language.tag, "languages": json.dumps(names)}
    source = (_WEB / "index.html").read_text("utf-8")
    return re.sub(r"\{\{(\S+?)\}\}", lambda key: escape(str(parts[key[1]])), source).encode()


def catalogue(language: Language) -> bytes:
    locale = str(language.locale).replace("_", "-")
    return _json({"tag": language.tag, "locale": locale, "entries": language.for_page})


def manifest(language: Language) -> bytes:
    words = language.for_server
    return _json(
        json.loads((_WEB / "manifest.json").read_bytes())
        | {
            "lang": language.tag,
            "name": words["screen.name"],
            "short_name": words["site.short-name"],
            "description": words["site.description"],
        }
    )


def _json(content: object) -> bytes:
    return json.dumps(content, ensure_ascii=False, separators=(",", ":")).encode()
