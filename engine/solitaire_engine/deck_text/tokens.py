"""Turns text into card tokens, each with its line, its label and the gap before it."""

import re
from collections import Counter
from collections.abc import Iterator
from enum import IntEnum
from functools import cache, lru_cache
from typing import NamedTuple

from solitaire_engine.deck_text.labels import mark_labels
from solitaire_engine.deck_text.words import SUITED_CARD, is_suited, words_by_line
from solitaire_engine.rules.cards import RANKS, standard_card
from solitaire_engine.rules.layouts import Layout
from solitaire_engine.why import DeckError, Why

_RANK_OF = {str(value): rank for value, rank in enumerate(RANKS, 1)} | {"0": "T"}
_PIECE = re.compile("1+[023]?|.")


class Gap(IntEnum):
    NONE = 0
    WORD = 1
    SPACES = 2  # Other spacing than is usual on its line.
    MARK = 3  # Other punctuation.
    LINE = 4
    BLOCK = 5  # A blank line, or a label.


class Token(NamedTuple):
    """One card, or packed digits that can be read in several ways."""

    readings: tuple[tuple[str, ...], ...]  # Of cards or bare ranks; the fewest first.
    word: str
    line: int
    gap: Gap
    label: str  # The words just before it, in lower case.
    marked: bool = False  # In lower case, in brackets or starred, as face-down cards are written.

    @property
    def card(self) -> str:
        return self.readings[0][0]

    def read_as(self, cards: tuple[str, ...]) -> Iterator["Token"]:
        yield self._replace(readings=(cards[:1],))
        for card in cards[1:]:
            yield Token(((card,),), self.word, self.line, Gap.NONE, "")


def card_tokens(text: str, layout: Layout) -> list[Token]:
    lines = words_by_line(text)
    mark_labels(lines, layout)
    bare = (word.text for line in lines for word in line if word.is_card and not word.suited)
    packed = any(len(text) > 1 and text not in _RANK_OF for text in bare)
    tokens, label, apart = list[Token](), list[str](), True
    for number, line in enumerate(lines, 1):
        gaps = Counter(word.before for word in line[1:] if word.is_card)
        usual = min(gaps, key=lambda gap: (-gaps[gap], len(gap)), default="")
        for word in line:
            if not word.is_card:
                label.append(word.text.lower())
                continue
            first, *others = _pieces(word.text, packed)
            gap = Gap.LINE if word is line[0] else _gap(word.before, usual)
            gap = Gap.BLOCK if apart or label else gap
            tokens.append(Token(first, word.text, number, gap, " ".join(label), word.is_marked))
            tokens += [Token(piece, word.text, number, Gap.NONE, "") for piece in others]
            label, apart = [], False
        if line and not line[-1].is_card and tokens and tokens[-1].line == number:
            label = _attach_trailing_label(tokens, label)
        apart = apart or not line
    if not tokens:
        raise DeckError(Why("no_cards"))
    return tokens


def _attach_trailing_label(tokens: list[Token], label: list[str]) -> list[str]:
    """Words that end a line label that line, or the next if this one has a label already."""
    start = next(at for at in reversed(range(len(tokens))) if tokens[at].gap >= Gap.LINE)
    if tokens[start].label:
        return label
    tokens[start] = tokens[start]._replace(label=" ".join(label))
    return []


def _gap(before: str, usual: str) -> Gap:
    other = Gap.SPACES if before.split() == usual.split() else Gap.MARK
    return Gap.WORD if before == usual else other


@lru_cache(1024)
def _pieces(word: str, packed: bool) -> list[tuple[tuple[str, ...], ...]]:
    """The readings of each card in a word. `13` can be two cards only if the text packs ranks."""
    text = word.upper()
    if is_suited(word):
        found = SUITED_CARD.findall(text)
        return [((standard_card(_RANK_OF.get(rank, rank) + suit),),) for rank, suit in found]
    return [_readings(piece)[: None if packed else 1] for piece in _PIECE.findall(text)]


@cache
def _readings(piece: str) -> tuple[tuple[str, ...], ...]:
    if len(piece) <= 1:
        return (tuple(_RANK_OF.get(piece, piece)),)
    found = [(_RANK_OF[piece[:n]], *rest) for n in (2, 1) for rest in _readings(piece[n:])]
    return tuple(sorted((each for each in found if each.count("A") <= 4), key=len))
