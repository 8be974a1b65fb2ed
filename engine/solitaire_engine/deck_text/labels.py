"""Tells labels, titles and line numbers from the cards among them.

A wrong choice here leaves a deck with too many or too few of a rank, so it is refused, not misread.
"""

import re
from collections import defaultdict
from itertools import groupby, pairwise, takewhile
from operator import contains

from solitaire_engine.deck_text.words import SUITED_CARD, Word
from solitaire_engine.rules.layouts import Layout
from solitaire_engine.why import DeckError, Why

# Labels may be any words. These are the ones whose meaning is also used.
PILE = re.compile(
    r"\b(?:stock|stockpile|pile|stack|reserve|tal[oó]n|tallone|pioche|tas|\w*stapel|mazo|mazzo"
    r"|monte|pila|колода|山札|牌堆)\b"
)
COLUMN = re.compile(r"\b(?:col|cols|c(?=\d)|colu[mn]\w*|colonn\w+|spalten?|kolom\w*)\d*\b|列")
PYRAMID = re.compile(r"p[iy]r[aâá]mid|пирамида|ピラミッド|金字塔")
OTHER_GAMES = re.compile(r"klondike|tri.?peaks|golf|free.?cell|spider|yukon|tableau.?piles")
BACKWARDS = re.compile(
    r"bottom (?:\w+ )?(?:first|up|to)\b|top (?:\w+ )?last|from \w* ?bottom|revers"
)
_TITLES = ("deal", "game", "no", "number", "seed", "level", "puzzle", "day")
_ALSO_WORDS = ("a", "as", "at", "ad", "ah")
_LONGEST_DEAL_NUMBER = 12


def mark_labels(lines: list[list[Word]], layout: Layout) -> None:
    """Leaves `is_card` true only of cards. A word that may be a mistyped one is an error."""
    nonempty = [line for line in lines if line]
    _mark_line_numbers(nonempty, layout)
    for line in nonempty:
        _mark_phrases(line, layout.rest_size)
    sizes = [_sizes(line) for line in nonempty if any(word.is_card for word in line)]
    at = 0
    for number, line in enumerate(lines, 1):
        if any(word.is_card for word in line):
            titled = line[0].text.lower() in _TITLES
            if _may_be_title(line) and (titled or not _may_be_row(sizes, at, layout.row_sizes)):
                for word in line:
                    word.is_card = False
            at += 1
        if stray := _stray_word(line, layout):
            raise DeckError(Why("not_a_card", text=stray.text[:30], lines=(number,)))


def _mark_line_numbers(lines: list[list[Word]], layout: Layout) -> None:
    """Marks as labels the numbers that count up or down, at line starts or after one word."""
    series: dict[str, list[Word]] = defaultdict(list)
    for line in lines:
        # A pile's first card may look like the next row's number, so its size decides: it is
        # written on up to four even lines.
        alike = line[1:] and line[0].after.strip() == line[1].after.strip()
        is_next = alike and line[0].text == str(len(layout.row_sizes) + 1)
        if line[1:] and not (is_next and layout.rest_size / _sizes(line).start in (1, 2, 3, 4)):
            series[line[0].after.strip()].append(line[0])
        for label, word in pairwise(line):
            if not label.is_card and not label.has_colon:
                series[label.text.lower()].append(word)
    for name, words in series.items():
        numbers = [word for word in words if word.is_number and len(word.text) <= 3]
        for step, run in groupby(pairwise(numbers), lambda ab: int(ab[1].text) - int(ab[0].text)):
            pairs = list(run)
            # With no word before them, a few could be cards that count by chance.
            if abs(step) == 1 and len(pairs) >= (2 if name.isalpha() else 5):
                for one, other in pairs:
                    one.is_card = other.is_card = False


def _mark_phrases(line: list[Word], pile_size: int) -> None:
    """Marks as labels the words that look like cards but belong to the phrase beside them."""
    first, mark = line[0], line[0].after.strip()
    if first.text == "A" and line[2:] and all(map(_is_prose, line[1:3])):
        first.is_card = False
    if first.is_number and line[1:]:
        numbered = mark in (".", ")", ":", ".)", "-") and mark != line[1].after.strip()
        leads_label = line[1].has_colon and _is_prose(line[1]) and not _names_a_part(line[1])
        first.is_card &= not (numbered or leads_label)
    for at, word in enumerate(line[1:], 1):
        label, following = line[at - 1], line[at + 1 : at + 2]
        if _is_prose(label) and not label.has_colon:
            in_prose = word.text in _ALSO_WORDS and any(map(_is_prose, following))
            its_number = word.is_number and _number_is_in_label(label, line[at : at + 8], pile_size)
            word.is_card &= not (in_prose or its_number)
        if word.has_colon:
            _mark_up_to_colon(line[max(0, at - 3) : at + 1])


def _number_is_in_label(label: Word, words: list[Word], pile_size: int) -> bool:
    name, number = label.text.lower(), words[0].text
    if name in _TITLES or name[-1].isdecimal() or (PILE.search(name) and number != str(pile_size)):
        return name in _TITLES
    cards = list(takewhile(lambda word: word.is_card, words[1:]))
    return bool(cards) and all(word.suited for word in cards)


def _mark_up_to_colon(words: list[Word]) -> None:
    for start in reversed(range(len(words))):
        word = words[start]
        if _is_prose(word) and (word is words[-1] or not word.has_colon):
            for each in words[start:]:
                each.is_card = False
            return
        if _is_surely_cards(word) or (word.has_colon and word is not words[-1]):
            return


def _may_be_title(line: list[Word]) -> bool:
    """Whether a line may be a title with no cards, such as `Deal 8`, `31 May 2026` or `Top 8`."""
    prose = [word for word in line if _is_prose(word)]
    if all(word.may_be_mistyped for word in prose):
        return False
    runs = [list(run) for is_card, run in groupby(line, lambda word: word.is_card) if is_card]
    if any(len(run) > 3 or any(map(_is_surely_cards, run)) for run in runs):
        return False
    # A short label that is numbered, or names a part of the table, is followed by cards.
    label = line[: line.index(runs[0][0])]
    if not 0 < len(label) <= 2 or label[0].text.lower() in _TITLES:
        return True
    return not (re.search(r"\d", label[-1].text) or any(map(_names_a_part, label)))


def _may_be_row(sizes: list[range], at: int, rows: list[int]) -> bool:
    """Whether this line can be one of three consecutive rows of the pyramid."""
    span = min(3, len(rows))
    runs = [sizes[start : start + span] for start in range(max(0, at - span + 1), at + 1)]
    wanted = [way[n : n + span] for way in (rows, rows[::-1]) for n in range(len(rows) - span + 1)]
    return any(len(run) == span and all(map(contains, run, way)) for run in runs for way in wanted)


def _sizes(words: list[Word]) -> range:
    """The possible numbers of cards in these words: `13` may be one card or two."""
    cards = [word for word in words if word.is_card]
    most = sum(len(SUITED_CARD.findall(word.text) or word.text) for word in cards)
    joined = sum(len(re.findall("1[0-3]", word.text)) for word in cards if not word.suited)
    return range(most - joined, most + 1)


def _stray_word(line: list[Word], layout: Layout) -> Word | None:
    """The first word that is neither a card nor safe to pass over."""
    runs = [list(run) for _, run in groupby(line, lambda word: word.is_card)]
    cards = 0
    for run in runs:
        if run[0].is_card:
            cards += _sizes(run).start
            continue
        colon = max((at for at, word in enumerate(run, 1) if word.has_colon), default=0)
        loose = [word for word in run[colon:] if not word.is_number or len(word.text) > 13]
        odd = [word for word in loose if word.may_be_mistyped and not _names_a_part(word)]
        if len(odd) < len(loose):
            # Next to real words, a short one such as `to` is no typo. A title may say anything.
            odd = [word for word in odd if runs[1:] and not re.fullmatch("[A-Z]?[a-z]+", word.text)]
        if odd:
            return odd[0]
        introduces = colon or any(word.is_number or _names_a_part(word) for word in run)
        between_parts = cards in (0, layout.pyramid_size, layout.rest_size) or run is runs[-1]
        if not (introduces or between_parts or "(" in run[0].before):
            return run[0]
    return None


def _is_prose(word: Word) -> bool:
    return not word.is_card and not word.is_number


def _is_surely_cards(word: Word) -> bool:
    if not word.is_card or word.text.lower() in _ALSO_WORDS:
        return word.is_card and word.suited and word.text.isupper()
    return len(word.text) > (_LONGEST_DEAL_NUMBER if word.is_number else 1)


def _names_a_part(word: Word) -> bool:
    return bool(PILE.search(word.text.lower()) or COLUMN.search(word.text.lower()))
