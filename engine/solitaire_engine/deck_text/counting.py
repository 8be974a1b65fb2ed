"""Uses "four of each rank" to read packed digits, assign missing suits and explain errors."""

from collections import Counter
from collections.abc import Iterator
from functools import cache
from itertools import chain

from solitaire_engine.deck_text.tokens import Token
from solitaire_engine.rules.cards import ALL_CARDS, RANKS, SUITS, Deck
from solitaire_engine.why import Why

Choice = tuple[tuple[str, ...], ...]  # A reading of each piece that has several.
_ALL_RANKS = Counter(RANKS * 4)


def whole_decks(tokens: list[Token]) -> Iterator[list[Token]]:
    """Each way to read all of these as one deck."""
    fixed = [card for each in tokens if not each.readings[1:] for card in each.readings[0]]
    ranks, suited = Counter(card[0] for card in fixed), [card for card in fixed if card[1:]]
    if ranks - _ALL_RANKS or len(set(suited)) < len(suited):
        return
    unsettled = [each.readings for each in tokens if each.readings[1:]]

    @cache
    def choices(at: int, needed: str) -> list[Choice]:
        if at == len(unsettled):
            return [] if needed else [()]
        return [
            (reading, *later)
            for reading in unsettled[at]
            if all(reading.count(rank) <= needed.count(rank) for rank in reading)
            for later in choices(at + 1, "".join((Counter(needed) - Counter(reading)).elements()))
        ]

    for chosen in map(iter, choices(0, "".join((_ALL_RANKS - ranks).elements()))):
        pieces = (each.read_as(next(chosen)) if each.readings[1:] else [each] for each in tokens)
        yield list(chain(*pieces))


def likeliest_reading(tokens: list[Token]) -> list[Token]:
    """The best guess at a faulty deck. If `K` is used elsewhere, `13` is taken as two cards."""
    spelt = {each.card[0] for each in tokens if each.word != "10" and not each.readings[1:]}
    spelt &= set("TJQK")
    likely = (min(each.readings, key=lambda ranks: len(spelt & set(ranks))) for each in tokens)
    return list(chain(*map(Token.read_as, tokens, likely)))


def with_suits(cards: list[Token]) -> Deck:
    taken = {each.card for each in cards}
    free = {rank: [rank + suit for suit in SUITS if rank + suit not in taken] for rank in RANKS}
    return tuple(each.card if each.card[1:] else free[each.card].pop(0) for each in cards)


def why_not_a_deck(cards: list[Token]) -> Why:
    """Names the repeated and missing cards. A repeated card is listed once for each copy."""
    counts, ranks = Counter(each.card for each in cards), Counter(each.card[0] for each in cards)
    all_suited = all(card[1:] for card in counts)
    missing = tuple(card for card in ALL_CARDS if all_suited and card not in counts)
    if repeats := [each for each in cards if each.card[1:] and counts[each.card] > 1]:
        named = tuple(each.card for each in repeats)
        return Why("cards_repeated", named, missing, count=len(cards), lines=_lines(repeats))
    if all_suited:
        return Why("cards_missing", missing, count=len(cards), lines=line_span(cards))
    surplus = [each for each in cards if ranks[each.card[0]] > 4]
    named, lacking = tuple(each.card[0] for each in surplus), tuple((_ALL_RANKS - ranks).elements())
    if surplus:
        return Why("ranks_repeated", named, lacking, count=len(cards), lines=_lines(surplus))
    return Why("ranks_missing", lacking, count=len(cards), lines=line_span(cards))


def line_span(tokens: list[Token]) -> tuple[int, ...]:
    """The first line, and the last if that is another."""
    return _lines([tokens[0], tokens[-1]])


def _lines(tokens: list[Token]) -> tuple[int, ...]:
    return tuple(sorted({each.line for each in tokens}))
