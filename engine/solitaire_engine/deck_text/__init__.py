"""Reads decks as people type or save them. Ambiguous text is refused, never guessed at."""

from solitaire_engine.deck_text import counting
from solitaire_engine.deck_text.notations import in_usual_notation, with_english_courts
from solitaire_engine.deck_text.shape import check_rows, find_rows, in_deck_order
from solitaire_engine.deck_text.tokens import Gap, Token, card_tokens
from solitaire_engine.rules.cards import Deck
from solitaire_engine.rules.layouts import Layout
from solitaire_engine.rules.rule_set import Rules
from solitaire_engine.why import DeckError, Why

_LONGEST_DECK = 3000  # Letters and digits: far more than labels can add, and quick to read.


def read_deck(text: str, rules: Rules | None = None, courts: str = "JQK") -> Deck:
    """The one deck in `text`, with the cards and the shape of `rules.layout`, or else Pyramid's.
    `courts` are other letters for Jack, Queen and King, such as "BDK", read beside J, Q and K."""
    layout = (rules or Rules()).layout
    text, pack = in_usual_notation(text, layout), layout.cards
    if sum(sum(map(str.isalnum, x.partition("#")[0])) for x in text.splitlines()) > _LONGEST_DECK:
        raise DeckError(Why("too_long"))
    try:
        tokens = card_tokens(text, layout)
        end = _deck_end(tokens, 0, pack)
        if end and _deck_end(tokens, end, pack):
            count = len(counting.likeliest_reading(tokens, pack))
            raise DeckError(Why("several_decks", count=count, lines=counting.line_span(tokens)))
        if end != len(tokens):
            raise _deck_error(tokens, layout)
        return _deck(tokens, layout, rules)
    except DeckError:
        if courts == "JQK":
            raise
    return read_deck(with_english_courts(text, courts, layout), rules)


def read_decks(text: str, rules: Rules | None = None) -> list[Deck]:
    """Each deck in `text`."""
    layout = (rules or Rules()).layout
    tokens, pack, decks = card_tokens(in_usual_notation(text, layout), layout), layout.cards, []
    start, end = 0, _deck_end(tokens, 0, pack)
    while start < len(tokens):
        if end is None:
            raise _deck_error(_faulty_deck(tokens, start, pack, beyond=start), layout)
        following = _deck_end(tokens, end, pack)
        # A few cards too many belong to this deck, and are no deck of their own.
        few_left = 0 < len(tokens) - end < len(pack) // 2
        if following is None and (few_left or not _starts_a_line(tokens, end)):
            raise _deck_error(_faulty_deck(tokens, start, pack, beyond=end), layout)
        decks.append(_deck(tokens[start:end], layout, rules))
        start, end = end, following
    return decks


def _deck_end(tokens: list[Token], start: int, pack: Deck) -> int | None:
    """Where the deck that begins at `start` ends, if one does."""
    ends, least, most = [], 0, 0
    for end, each in enumerate(tokens[start : start + len(pack)], start + 1):
        least, most = least + len(each.readings[0]), most + len(each.readings[-1])
        if least <= len(pack) <= most:
            ends.append(end)
    ends.sort(key=lambda end: (_starts_a_line(tokens, end), end), reverse=True)
    return next((e for e in ends if any(counting.whole_decks(tokens[start:e], pack))), None)


def _faulty_deck(tokens: list[Token], start: int, pack: Deck, beyond: int) -> list[Token]:
    """The whole lines from `start` that come nearest to a deck, and end past `beyond`."""
    due, last = start + len(pack), min(start + len(pack) * 3 // 2, len(tokens))
    line_ends = [end for end in range(beyond + 1, last + 1) if _starts_a_line(tokens, end)]
    # One card too few or too many shifts every later deck, and the fault is in none of those.
    # Where a whole deck follows, or nothing does, this one has surely ended.
    line_ends.sort(key=lambda e: (not _deck_end(tokens, e, pack), e < len(tokens), abs(e - due)))
    return tokens[start : [*line_ends, last][0]]


def _starts_a_line(tokens: list[Token], at: int) -> bool:
    return at == len(tokens) or tokens[at].gap >= Gap.LINE


def _deck(tokens: list[Token], layout: Layout, rules: Rules | None) -> Deck:
    """If packed digits make a deck in several ways, picks the one that has pyramid rows."""
    readings = list(counting.whole_decks(tokens, layout.cards))
    shaped = [cards for cards in readings if find_rows(cards, layout)]
    if len(shaped or readings) > 1:
        one, other, *_ = shaped or readings
        first = next(this for this, that in zip(one, other, strict=True) if this != that)
        raise DeckError(Why("ranks_two_ways", text=first.word[:30], lines=(first.line,)))
    return counting.with_suits(in_deck_order((shaped or readings)[0], layout, rules), layout.cards)


def _deck_error(tokens: list[Token], layout: Layout) -> DeckError:
    """Reports a row of the wrong length if there is one: it is more useful than a card count."""
    cards = counting.likeliest_reading(tokens, layout.cards)
    why = counting.why_not_a_deck(cards, layout.cards)
    if why.code != "not_in_deck" and len(cards) <= len(layout.cards) * 3 // 2:
        check_rows(cards, layout)
    return DeckError(why)
