"""Puts written cards in deck order, by the lengths of their lines and by their labels."""

from collections.abc import Iterator
from difflib import SequenceMatcher
from itertools import accumulate, chain, pairwise

from solitaire_engine.deck_text.counting import line_span
from solitaire_engine.deck_text.labels import BACKWARDS, COLUMN, PILE, PYRAMID
from solitaire_engine.deck_text.tokens import Gap, Token
from solitaire_engine.rules.rule_set import Rules
from solitaire_engine.why import DeckError, Why

PYRAMID_ROWS, PYRAMID_SIZE = 7, 28
Cards = list[Token]

_REST = 52 - PYRAMID_SIZE
_ROW_SIZES = list(range(1, PYRAMID_ROWS + 1))
_EITHER_WAY = (_ROW_SIZES, _ROW_SIZES[::-1])
_ROW_ENDS = set(accumulate(_ROW_SIZES))


def in_deck_order(cards: Cards, rules: Rules | None) -> Cards:
    """`cards` are a whole deck."""
    if found := find_rows(cards):
        start, rows = found
        if start not in (0, _REST):
            raise DeckError(Why("pyramid_in_the_middle", count=start, lines=line_span(cards)))
        pyramid = list(chain(*sorted(rows, key=len)))
    else:
        check_rows(cards)
        start = _start_of_unshaped_pyramid(cards)
        pyramid = cards[start : start + PYRAMID_SIZE]
        _refuse_backwards(pyramid)
        _refuse_other_shape(pyramid)
    rest = cards[:start] + cards[start + PYRAMID_SIZE :]
    return pyramid + (rest if _evenly_wrapped(cards) else _rest_in_order(rest, rules))


def find_rows(cards: Cards) -> tuple[int, list[Cards]] | None:
    """Rows of 1 to 7 in either direction, and how many cards come before them."""
    for groups in _groupings(cards):
        sizes = list(map(len, groups))
        for at in range(len(sizes) - PYRAMID_ROWS + 1):
            if sizes[at : at + PYRAMID_ROWS] in _EITHER_WAY:
                return sum(sizes[:at]), groups[at : at + PYRAMID_ROWS]
    return None


def check_rows(cards: Cards) -> None:
    """If the lines are nearly a pyramid, raises DeckError for the first of the wrong length."""
    for groups in _groupings(cards):
        sizes = list(map(len, groups))
        if len(set(sizes) & set(_ROW_SIZES)) < 4 or (len(cards) == 52 and _keeps_deck_order(sizes)):
            continue
        likeness, at, wanted = max(
            (_likeness(sizes[at : at + PYRAMID_ROWS], wanted), -at, wanted)
            for at in range(len(sizes))
            for wanted in _EITHER_WAY
        )
        if likeness >= (4, 0):
            _require_sizes(groups[-at:], wanted)


def _likeness(sizes: list[int], wanted: list[int]) -> tuple[int, int]:
    """Scores how closely line lengths match the rows, allowing for one missing or split row."""
    in_place = sum(size == want for size, want in zip(sizes, wanted, strict=False))
    blocks = SequenceMatcher(None, sizes, wanted).get_matching_blocks()
    return max(in_place, sum(block.size for block in blocks) - 1), in_place


def _keeps_deck_order(sizes: list[int]) -> bool:
    """Rows from the apex that are only joined, or only wrapped, are still in deck order."""
    ends = set(accumulate(sizes))
    within = {end for end in ends if end <= PYRAMID_SIZE} if PYRAMID_SIZE in ends else ends - {52}
    return ends >= _ROW_ENDS or within <= _ROW_ENDS


def _refuse_other_shape(pyramid: Cards) -> None:
    """Refuses lines that are neither rows nor wrapped text: they may be another game's table."""
    starts = [at for at, card in enumerate(pyramid) if card.gap >= Gap.LINE]
    sizes = [end - start for start, end in pairwise([*starts, PYRAMID_SIZE])]
    uneven = sizes[1:] and max(sizes) - min(sizes[:-1]) > max(1, max(sizes) // 4)
    if uneven and not _keeps_deck_order(sizes):
        raise DeckError(Why("uneven_lines", lines=line_span(pyramid)))


def _start_of_unshaped_pyramid(cards: Cards) -> int:
    named = [at for at, card in enumerate(cards) if _names_the_rest(card.label)]
    pyramids = [at for at, card in enumerate(cards) if PYRAMID.search(card.label)]
    if named and named[0] == PYRAMID_SIZE:
        return 0
    if named and named[0]:
        raise DeckError(Why("pyramid_size", count=named[0], lines=line_span(cards[: named[0]])))
    groupings = [list(map(len, groups)) for groups in _groupings(cards)]
    rest_leads = any(
        sizes[-1] == PYRAMID_SIZE or (sizes[0] == _REST and sizes[1] not in (_REST, 4))
        for sizes in groupings
    )
    labels = [at for at, card in enumerate(cards) if card.label]
    if _REST in pyramids or (named and rest_leads) or (labels == [0, _REST] and not pyramids):
        return _REST
    if named or rest_leads or any(pyramids):
        raise DeckError(Why("order_two_ways", lines=line_span(cards)))
    return 0


def _names_the_rest(label: str) -> bool:
    """Whether a label names the pile or columns last. "Pyramid and pile" names neither."""
    after = PYRAMID.split(label)[-1]
    lists_both = after != label and {"and", "then"} & set(after.split())
    return bool(PILE.search(after) or COLUMN.search(after)) and not lists_both


def _evenly_wrapped(cards: Cards) -> bool:
    """Whether the text is just wrapped at one width, so that line breaks have no meaning."""
    return not any(card.label for card in cards[1:]) and all(
        len(set(map(len, groups[:-1]))) == 1 and len(groups) > 2 for groups in _groupings(cards)
    )


def _rest_in_order(rest: Cards, rules: Rules | None) -> Cards:
    _refuse_backwards([card for card in rest if _names_the_rest(card.label)])
    labels = sum(bool(COLUMN.search(card.label)) for card in rest)
    widths = [6, 8] if rules is None else [rules.columns] if rules.columns else []
    for groups in _groupings(rest):
        sizes = list(map(len, groups))
        for width in widths:
            depth = _REST // width
            if sizes == [depth] * width and labels:
                return list(chain(*zip(*groups, strict=True)))
            if sizes == [depth] * width and rules:
                raise DeckError(Why("columns_two_ways", count=width, lines=line_span(rest)))
            for count, size in ((depth, width), (width, depth)):
                if rules and len(sizes) == count and size in sizes and max(sizes) <= size + 2:
                    _require_sizes(groups, [size] * count)
    if labels > 1:
        raise DeckError(Why("wrong_columns", count=labels, lines=line_span(rest)))
    return rest


def _refuse_backwards(cards: Cards) -> None:
    for card in cards:
        if found := BACKWARDS.search(card.label):
            raise DeckError(Why("written_backwards", text=found[0], lines=(card.line,)))


def _require_sizes(groups: list[Cards], wanted: list[int]) -> None:
    for group, size in zip(groups, wanted, strict=False):
        if len(group) != size:
            cards = tuple(each.card for each in group)
            raise DeckError(Why("row_length", cards, count=size, lines=(group[0].line,)))


def _groupings(cards: Cards) -> Iterator[list[Cards]]:
    """The cards cut at each kind of gap that they have, lines first."""
    gaps = {card.gap for card in cards[1:]}
    for gap in (Gap.LINE, Gap.BLOCK, Gap.MARK, Gap.SPACES, Gap.WORD):
        if gap in gaps:
            starts = [at for at, card in enumerate(cards) if at == 0 or card.gap >= gap]
            yield [cards[start:end] for start, end in pairwise([*starts, len(cards)])]
