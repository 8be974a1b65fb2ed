"""Looks up a message in the request's language, and fills in its placeholders.

The page formats the same language files, and must give the same text.
"""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from babel.lists import format_list
from babel.numbers import format_decimal

from solitaire_api.core.words.languages import spoken
from solitaire_engine import Card

PART = re.compile(r"\{(\w+)(?::([\w-]+))?\}")


@dataclass(frozen=True)
class Term:
    """A message whose form is chosen by the sentence that it stands in."""

    key: str
    parts: Mapping[str, object] = field(default_factory=dict)

    def form(self, name: str = "name") -> str:
        entry = spoken.get().messages[self.key]
        if not isinstance(entry, str):
            entry = entry[self._choice(entry) if "other" in entry else name]
        return PART.sub(self._filled, entry)

    def _choice(self, entry: dict[str, str]) -> str:
        by = self.parts[entry.get("by", "count")]
        return next((each for each in _categories(by) if each in entry), "other")

    def _filled(self, place: re.Match[str]) -> str:
        text = _written(self.parts[place[1].lower()], place[2] or "name")
        return text if place[1].islower() else text[:1].upper() + text[1:]


class Either(list[Term | str]):
    """Listed with "or"."""


def translate(key: str, /, **parts: object) -> str:
    return Term(key, parts).form()


def rank_term(rank: str) -> Term:
    return Term(f"rank.{rank}")


def card_terms(cards: Iterable[Card]) -> list[Term]:
    return [
        Term("card", {"rank": rank_term(card[0]), "suit": Term(f"suit.{card[1]}")})
        for card in cards
    ]


def card_label(card: Card) -> str:
    """The short form that players see: `10D`, never `TD`. A bare rank has no suit."""
    terms = [rank_term(card[0]), *(Term(f"suit.{suit}") for suit in card[1:])]
    return "".join(term.form("sign") for term in terms)


def _categories(part: object) -> list[str]:
    """The choices that suit a part, the most exact first."""
    match part:
        case int():
            return [spoken.get().locale.plural_form(part)]
        case [only]:
            return _categories(only) if isinstance(only, Term) else ["one"]
        case Term():
            return [part.form("gender"), "one"]
    return []


def _written(part: object, form: str) -> str:
    locale = spoken.get().locale
    match part:
        case Term():
            return part.form(form)
        case int():
            return format_decimal(part, locale=locale)
        case list():
            items = [_written(each, form) for each in part]
            return format_list(items, "or" if isinstance(part, Either) else "standard", locale)
    return str(part)
