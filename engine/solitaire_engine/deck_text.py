"""Reads decks as people type or save them."""

import re
import unicodedata
from collections import Counter
from typing import NamedTuple

from solitaire_engine.cards import (
    ALL_CARDS,
    CARD_PATTERN,
    Card,
    Deck,
    and_list,
    card_label,
    standard_card,
)

_CARD = re.compile(CARD_PATTERN)
# Punctuation and spaces of any kind only separate cards.
_WORD = re.compile(r"(?:[^\W_]|[♠-♧\ufe0e\ufe0f\ufffd\x00])+")
_MOST_NAMED = 8


class DeckError(ValueError):
    """The text is not a deck. The message names the line and the cause."""


class _Written(NamedTuple):
    card: Card
    line: int


def read_deck(text: str) -> Deck:
    """The one deck in `text`."""
    written = _cards_in(text)
    if len(written) > 52 and len(written) % 52 == 0:
        raise DeckError(f"{_lines(written)}: there are {len(written)} cards. Give one deck of 52.")
    if not _is_deck(written):
        raise _explain(written)
    return tuple(card for card, _ in written)


def read_decks(text: str) -> list[Deck]:
    """Each 52 cards of `text`."""
    written = _cards_in(text)
    decks = []
    aligned = 0
    for start in range(0, len(written), 52):
        if start and written[start - 1].line != written[start].line:
            aligned = start
        cards = written[start : start + 52]
        if not _is_deck(cards):
            raise _explain(_meant_as_deck(written, aligned if start - aligned <= 52 else start))
        decks.append(tuple(card for card, _ in cards))
    return decks


def _cards_in(text: str) -> list[_Written]:
    written = []
    for number, line in enumerate(unicodedata.normalize("NFKC", text).splitlines(), 1):
        for word in _WORD.findall(line.partition("#")[0]):
            if "\ufffd" in word or "\x00" in word:
                raise DeckError(f"Line {number} is not UTF-8 text. Save the file as UTF-8.")
            if stray := _CARD.sub(" ", word).split():
                raise DeckError(
                    f"Line {number}: {(word if len(word) <= 12 else stray[0][:12])!r} is not a "
                    "card. Write a rank (A, 2 to 10, J, Q, K) and a suit (C, D, H, S), as in 10D."
                )
            written += [_Written(standard_card(card), number) for card in _CARD.findall(word)]
    if not written:
        raise DeckError("There are no cards here. A deck is 52 cards, such as 4D 8S 10C AC.")
    return written


def _is_deck(written: list[_Written]) -> bool:
    return len(written) == len({card for card, _ in written}) == 52


def _meant_as_deck(written: list[_Written], start: int) -> list[_Written]:
    """The whole lines from `start` that come nearest to 52 cards.

    One card too few or too many shifts every later deck, and the fault is in none of those.
    """
    line_ends = [
        end
        for end in range(start + 1, min(start + 78, len(written)) + 1)
        if end == len(written) or written[end - 1].line != written[end].line
    ]
    # Where a whole deck follows, this one has surely ended.
    end = min(
        line_ends,
        key=lambda end: (not _is_deck(written[end : end + 52]), abs(end - start - 52)),
        default=start + 52,
    )
    meant = written[start:end]
    return _meant_as_deck(written, end) if _is_deck(meant) else meant


def _explain(written: list[_Written]) -> DeckError:
    counts = Counter(card for card, _ in written)
    repeated = [card for card, count in counts.items() if count > 1]
    missing = [card_label(card) for card in ALL_CARDS if card not in counts]
    causes = [
        f"{card_label(card)} appears {'twice' if counts[card] == 2 else f'{counts[card]} times'}"
        for card in repeated[:_MOST_NAMED]
    ]
    if len(missing) > _MOST_NAMED:
        causes.append(f"{len(missing)} cards are missing")
    elif missing:
        causes.append(f"{and_list(missing)} {'is' if len(missing) == 1 else 'are'} missing")
    size = "" if len(written) == 52 else f" A deck has 52 cards, and this has {len(written)}."
    repeats = [entry for entry in written if entry.card in repeated[:_MOST_NAMED]]
    if repeats:
        lines = sorted({line for _, line in repeats})
        where = f"Line{'s' if len(lines) > 1 else ''} {and_list(map(str, lines[:_MOST_NAMED]))}"
    else:
        where = _lines(written)
    return DeckError(f"{where}: {and_list(causes)}.{size}")


def _lines(written: list[_Written]) -> str:
    first, last = written[0].line, written[-1].line
    return f"Line {first}" if first == last else f"Lines {first} to {last}"
