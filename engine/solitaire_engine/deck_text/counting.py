"""Uses the `pack`, a game's cards, to read packed digits, assign suits and explain errors."""

from collections import Counter
from collections.abc import Iterator
from functools import cache
from itertools import chain

from solitaire_engine.deck_text.tokens import Token
from solitaire_engine.rules.cards import RANKS, Deck, rank_counts
from solitaire_engine.why import Why

Choice = tuple[tuple[str, ...], ...]  # A reading of each piece that has several.


def whole_decks(tokens: list[Token], pack: Deck) -> Iterator[list[Token]]:
    """Each way to read all of these as one deck."""
    fixed = [card for each in tokens if not each.readings[1:] for card in each.readings[0]]
    ranks, suited = rank_counts(fixed), [card for card in fixed if card[1:]]
    if ranks - rank_counts(pack) or len(set(suited) & set(pack)) < len(suited):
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

    for chosen in map(iter, choices(0, "".join((rank_counts(pack) - ranks).elements()))):
        pieces = (each.read_as(next(chosen)) if each.readings[1:] else [each] for each in tokens)
        yield list(chain(*pieces))


def likeliest_reading(tokens: list[Token], pack: Deck) -> list[Token]:
    """The best guess at a faulty deck. If `K` is used elsewhere, `13` is taken as two cards."""
    spelt = {each.card[0] for each in tokens if each.word != "10" and not each.readings[1:]}
    unlikely = spelt & set("TJQK") | set(RANKS) - set(rank_counts(pack))
    likely = (min(each.readings, key=lambda ranks: len(unlikely & set(ranks))) for each in tokens)
    return list(chain(*map(Token.read_as, tokens, likely)))


def with_suits(cards: list[Token], pack: Deck) -> Deck:
    taken = {each.card for each in cards}
    free = {rank: [x for x in pack if x[0] == rank and x not in taken] for rank in RANKS}
    return tuple(each.card if each.card[1:] else free[each.card].pop(0) for each in cards)


def why_not_a_deck(cards: list[Token], pack: Deck) -> Why:
    """Names the repeated and missing cards. A repeated card is listed once for each copy."""
    counts, wanted = Counter(each.card for each in cards), rank_counts(pack)
    if foreign := [each for each in cards if each.card not in pack and each.card not in wanted]:
        return Why("not_in_deck", tuple(each.card for each in foreign), lines=_lines(foreign))
    ranks, all_suited = rank_counts(counts.elements()), all(card[1:] for card in counts)
    missing = tuple(card for card in pack if all_suited and card not in counts)
    if repeats := [each for each in cards if each.card[1:] and counts[each.card] > 1]:
        named = tuple(each.card for each in repeats)
        return Why("cards_repeated", named, missing, count=len(cards), lines=_lines(repeats))
    if all_suited:
        return Why("cards_missing", missing, count=len(cards), lines=line_span(cards))
    surplus = [each for each in cards if ranks[each.card[0]] > wanted[each.card[0]]]
    named, lacking = tuple(each.card[0] for each in surplus), tuple((wanted - ranks).elements())
    if surplus:
        return Why("ranks_repeated", named, lacking, count=len(cards), lines=_lines(surplus))
    return Why("ranks_missing", lacking, count=len(cards), lines=line_span(cards))


def line_span(tokens: list[Token]) -> tuple[int, ...]:
    """The first line, and the last if that is another."""
    return _lines([tokens[0], tokens[-1]])


def _lines(tokens: list[Token]) -> tuple[int, ...]:
    return tuple(sorted({each.line for each in tokens}))
