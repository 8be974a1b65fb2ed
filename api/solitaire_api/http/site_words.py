"""The page's files that hold words."""

import json
import re
from html import escape
from importlib.resources import files

from solitaire_api.core.words.languages import Language, languages, spoken

_WEB = files("solitaire_web")


def game_page() -> bytes:
    """Its words are filled in here: a screen reader may begin before the page has fetched them."""
    names = {tag: each.own_name for tag, each in languages().items()}
    return _filled("index.html", languages=json.dumps(names))


def not_found_page(path: str) -> bytes:
    """Its way to the game is relative, so that it holds under a sub-path."""
    return _filled("not-found.html", home="../" * (path.count("/") - 1) or "./")


def _filled(name: str, **more: str) -> bytes:
    """A file with each `{{key}}` in the request's language."""
    language = spoken.get()
    parts = language.for_server | language.for_page | {"tag": language.tag} | more
    source = (_WEB / name).read_text("utf-8")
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
