"""Reads decks as people type or save them."""

import re
import unicodedata
from collections import Counter
from typing import NamedTuple

from solitaire_engine.cards import ALL_CARDS, CARD_PATTERN, Card, Deck, standard_card
from solitaire_engine.rules import Rules
from solitaire_engine.why import DeckError, Why

_CARD = re.compile(CARD_PATTERN)
# Punctuation and spaces of any kind only separate cards.
_WORD = re.compile(r"(?:[^\W_]|[♠-♧\ufe0e\ufe0f\ufffd\x00])+")


class _Written(NamedTuple):
    card: Card
    line: int


def read_deck(text: str, rules: Rules | None = None) -> Deck:
    """The one deck in `text`."""
    written = _cards_in(text)
    if len(written) > 52 and len(written) % 52 == 0:
        raise DeckError(Why("several_decks", count=len(written), lines=_span(written)))
    if not _is_deck(written):
        raise _explain(written)
    return tuple(card for card, _ in written)


def read_decks(text: str, rules: Rules | None = None) -> list[Deck]:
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
                raise DeckError(Why("not_utf8", lines=(number,)))
            if stray := _CARD.sub(" ", word).split():
                shown = word if len(word) <= 12 else stray[0][:12]
                raise DeckError(Why("not_a_card", text=shown, lines=(number,)))
            written += [_Written(standard_card(card), number) for card in _CARD.findall(word)]
    if not written:
        raise DeckError(Why("no_cards"))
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
    """A repeated card is named as often as it appears, and then the missing are `others`."""
    counts = Counter(card for card, _ in written)
    repeats = [entry for entry in written if counts[entry.card] > 1]
    missing = tuple(card for card in ALL_CARDS if card not in counts)
    if not repeats:
        return DeckError(Why("cards_missing", missing, count=len(written), lines=_span(written)))
    cards, lines = zip(*repeats, strict=True)
    lines = tuple(sorted(set(lines)))
    return DeckError(Why("cards_repeated", cards, missing, count=len(written), lines=lines))


def _span(written: list[_Written]) -> tuple[int, ...]:
    """The first line, and the last if that is another."""
    return tuple(sorted({written[0].line, written[-1].line}))
