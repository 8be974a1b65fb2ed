"""Rewrites other ways to write cards as the usual one: a rank, and then any suit."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from typing import Any
from urllib.parse import unquote_plus

from solitaire_engine.deck_text.labels import OTHER_GAMES
from solitaire_engine.deck_text.words import SUIT, WORD
from solitaire_engine.rules.cards import RANKS
from solitaire_engine.rules.layouts import Layout
from solitaire_engine.why import DeckError, Why

_SUIT_FIRST = re.compile(rf"({SUIT})(1[0-3]|[1-9ATXJQK])", re.IGNORECASE)
_ROMAN_TEN = re.compile(rf"(?:\b|(?<={SUIT}))X(?={SUIT}|\b)", re.IGNORECASE)
_CARDS = re.compile(r"(?:[\dATXJQK🂡-🃞]|" + SUIT + r"|[\s,;|/])+", re.IGNORECASE)
_THREE_DIGITS = re.compile(r"(0[1-9]|1[0-3])([1-4])")
_NAMES = {"ace": "A", "ten": "T", "jack": "J", "queen": "Q", "king": "K"}
# Unicode has a row for each suit, with a Knight between the Jack and the Queen.
_GLYPHS = {
    0x1F0A1 + 16 * row + column + (rank in "QK"): rank + suit
    for row, suit in enumerate("SHDC")
    for column, rank in enumerate(RANKS)
}


def in_usual_notation(text: str, layout: Layout) -> str:
    # A text is cards, and not an id, only if it is as long as a suit and as a part of the table.
    least = max(len(RANKS), min(layout.pyramid_size, layout.rest_size))
    text = re.sub(r"\b\w{1,9}://\S+", lambda url: _cards_in(url[0], least), _from_json(text, least))
    text = _from_three_digits(text.translate(_GLYPHS), len(layout.cards))
    words = {each for each in WORD.findall(text) if not _SUIT_FIRST.sub("", each)}
    # More than a quarter of the deck can't be labels that happen to look like cards.
    if len(_SUIT_FIRST.findall(" ".join(words))) > len(layout.cards) / 4:
        text = WORD.sub(lambda w: _SUIT_FIRST.sub(r"\2\1", w[0]) if w[0] in words else w[0], text)
    # One X is probably a typo. Four or more are the tens, as Roman numerals.
    return _ROMAN_TEN.sub("T", text) if len(_ROMAN_TEN.findall(text)) >= 4 else text


def _from_three_digits(text: str, deck_size: int) -> str:
    """Cards such as `042`: a rank in two digits, and then 1 to 4 for the suits C, D, H and S."""
    lines = [line.partition("#")[0] for line in text.splitlines()]
    cards = sum(map(bool, map(_THREE_DIGITS.fullmatch, re.findall(r"\d{3}", " ".join(lines)))))
    # Packed ranks and line numbers look like these too, but not in most of the text.
    if cards < deck_size / 3 or 3 * cards < sum(map(str.isalnum, "".join(lines))) / 3:
        return text

    def card(digits: re.Match[str], line: int) -> str:
        if not (found := _THREE_DIGITS.fullmatch(digits[0])):
            raise DeckError(Why("not_a_card", text=digits[0], lines=(line,)))
        return RANKS[int(found[1]) - 1] + "CDHS"[int(found[2]) - 1]

    return "\n".join(
        re.sub(r"\d{3}", partial(card, line=number), line) for number, line in enumerate(lines, 1)
    )


def _cards_in(address: str, least: int) -> str:
    parts = re.findall(rf"(?:(\w+)=)?([^?&#/=]{{{least},}})", unquote_plus(address))
    return " ".join(f"{name}: {cards}" for name, cards in parts if _CARDS.fullmatch(cards))


def _from_json(text: str, least: int) -> str:
    """One JSON value, or one on each line, as lines of cards. Other text stays as it is."""
    whole = text.strip("\ufeff \t\r\n`").removeprefix("json").strip()  # Or in Markdown's fence.
    for pieces in ([whole], filter(str.strip, whole.splitlines())) if whole[:1] in "[{" else ():
        with suppress(json.JSONDecodeError, RecursionError):
            values = [json.loads(each, parse_int=str) for each in pieces]
            return "\n".join(line for value in values for line in _lines_of(value, "", least))
    if re.search(r'\{\s*"[^"]*"\s*:', text):
        raise DeckError(Why("broken_json"))
    return text


def _lines_of(value: Any, name: str, least: int) -> Iterator[str]:
    """A list of cards is a line, under the name that it has. Ids, dates and moves are left out."""
    if isinstance(value, dict):
        for key, part in value.items():
            if OTHER_GAMES.search(key.lower()):
                raise DeckError(Why("another_game"))
            yield from () if re.search("move|solution", key, re.I) else _lines_of(part, key, least)
    alone = [value] if isinstance(value, str) and len(value) >= least else []
    items = list(map(_card_of, value if isinstance(value, list) else alone))
    if any(isinstance(each, list | dict) for each in items):
        yield from (line for each in items for line in _lines_of(each, "", least))
    elif len(cards := list(filter(_CARDS.fullmatch, items))) * 2 > len(items):
        apart = "\n" if max(map(len, cards)) > 3 else " "
        yield re.sub(r"[\W\d_]+", " ", name) + ": " * bool(name) + apart.join(items)


def _card_of(item: Any) -> Any:
    """A JSON item as text. Lists, and objects that are not cards, are returned unchanged."""
    if isinstance(item, dict) and "suit" in item:
        rank = str(item.get("rank", item.get("value")))
        return _NAMES.get(rank.lower(), rank) + str(item["suit"])[:1]
    return item if isinstance(item, list | dict) else str(item)


def with_english_courts(text: str, courts: str, layout: Layout) -> str:
    """`courts` are another language's letters for Jack, Queen and King, such as B D K."""
    english = str.maketrans(courts.upper(), "JQK")
    rank = f"[0-9ATJQK{re.escape(courts)}]"
    card = re.compile(f"(1[0-3]|{rank})({SUIT})", re.IGNORECASE)
    bare = re.compile(f"{rank}+", re.IGNORECASE)
    # 4D is a diamond among cards with suits, and otherwise a 4 and a Queen.
    has_suits = sum(not bare.fullmatch(x[0]) for x in card.finditer(text)) > len(layout.cards) / 4

    def rewritten(found: re.Match[str]) -> str:
        word = found[0]
        if word.isalpha() and len(word) > 2 and not word.isupper():
            return word  # A label.
        if has_suits and not card.sub("", word):
            return card.sub(lambda one: one[1].upper().translate(english) + one[2], word)
        return word.upper().translate(english) if bare.fullmatch(word) else word

    return WORD.sub(rewritten, text)
