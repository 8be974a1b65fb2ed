"""Reads decks as people type or save them. What could be read two ways is refused."""

from collections.abc import Iterator

from solitaire_engine.cards import Deck
from solitaire_engine.deck_text.counting import likeliest, miscount, span, whole_decks, with_suits
from solitaire_engine.deck_text.courts import with_english_courts
from solitaire_engine.deck_text.shape import check_rows, find_rows, in_deck_order
from solitaire_engine.deck_text.words import length
from solitaire_engine.deck_text.written import Gap, Written, written_cards
from solitaire_engine.rules import Rules
from solitaire_engine.why import DeckError, Why

_HALF_A_DECK = 26
_LONGEST_DECK = 3000  # Far more than labels can add, and quick to read.


def read_deck(text: str, rules: Rules | None = None, courts: str = "JQK") -> Deck:
    """The one deck in `text`. `rules` say whether its last 24 cards are a pile or columns.

    `courts` are other letters for Jack, Queen and King, such as "BDK". J, Q and K are always read.
    """
    if length(text) > _LONGEST_DECK:
        raise DeckError(Why("too_long"))
    try:
        return _one_deck(text, rules)
    except DeckError:
        if courts == "JQK":
            raise
    return _one_deck(with_english_courts(text, courts), rules)


def _one_deck(text: str, rules: Rules | None) -> Deck:
    written = written_cards(text)
    end = _deck_end(written, 0)
    if end and _deck_end(written, end):
        raise DeckError(Why("several_decks", count=len(likeliest(written)), lines=span(written)))
    if end != len(written):
        raise _fault(written)
    return _deck(written, rules)


def read_decks(text: str, rules: Rules | None = None) -> list[Deck]:
    """Each deck in `text`."""
    return [_deck(written, rules) for written in _each_deck(written_cards(text))]


def _each_deck(written: list[Written]) -> Iterator[list[Written]]:
    start, end = 0, _deck_end(written, 0)
    while start < len(written):
        if end is None:
            raise _fault(_meant_as_deck(written, start, beyond=start))
        following = _deck_end(written, end)
        # A few cards too many belong to this deck, and are no deck of their own.
        few_left = 0 < len(written) - end < _HALF_A_DECK
        if following is None and (few_left or not _starts_a_line(written, end)):
            raise _fault(_meant_as_deck(written, start, beyond=end))
        yield written[start:end]
        start, end = end, following


def _deck_end(written: list[Written], start: int) -> int | None:
    """Where the deck that begins at `start` ends, if one does."""
    ends = []
    least = most = 0
    for end, each in enumerate(written[start : start + 52], start + 1):
        least, most = least + len(each.readings[0]), most + len(each.readings[-1])
        if least <= 52 <= most:
            ends.append(end)
    ends.sort(key=lambda end: (_starts_a_line(written, end), end), reverse=True)
    return next((end for end in ends if any(whole_decks(written[start:end]))), None)


def _meant_as_deck(written: list[Written], start: int, beyond: int) -> list[Written]:
    """The whole lines from `start` that come nearest to 52 cards, and end past `beyond`.

    One card too few or too many shifts every later deck, and the fault is in none of those.
    """
    last = min(start + 52 + _HALF_A_DECK, len(written))
    line_ends = [end for end in range(beyond + 1, last + 1) if _starts_a_line(written, end)]
    # Where a whole deck follows, or nothing does, this one has surely ended.
    end = min(
        line_ends,
        key=lambda end: (not _deck_end(written, end), end < len(written), abs(end - start - 52)),
        default=last,
    )
    return written[start:end]


def _starts_a_line(written: list[Written], at: int) -> bool:
    return at == len(written) or written[at].gap >= Gap.LINE


def _deck(written: list[Written], rules: Rules | None) -> Deck:
    """The shape settles packed digits where the count of each rank has not."""
    readings = list(whole_decks(written))
    shaped = [cards for cards in readings if find_rows(cards)] or readings[:2]
    found: list[list[Written]] = []
    faults = []
    for cards in shaped:
        try:
            found.append(in_deck_order(cards, rules))
        except DeckError as fault:
            faults.append(fault)
        if len(found) > 1:
            raise _two_ways(*found)
    if not found:
        raise faults[0]
    if len(readings) > 1 and not find_rows(shaped[0]):
        raise _two_ways(*readings[:2])
    return with_suits(found[0])


def _two_ways(one: list[Written], other: list[Written]) -> DeckError:
    first = next(this for this, that in zip(one, other, strict=True) if this != that)
    return DeckError(Why("ranks_two_ways", text=first.word[:30], lines=(first.line,)))


def _fault(written: list[Written]) -> DeckError:
    """A row of the wrong length says more than the cards that it lacks."""
    cards = likeliest(written)
    if len(cards) <= 52 + _HALF_A_DECK and not find_rows(cards):
        check_rows(cards)
    return DeckError(miscount(cards))
