"""Puts written cards in deck order, by the lengths of their lines and by their labels."""

from collections.abc import Iterator
from difflib import SequenceMatcher
from itertools import accumulate, chain, pairwise, product

from solitaire_engine.deck_text.counting import line_span
from solitaire_engine.deck_text.labels import BACKWARDS, COLUMN, OTHER_GAMES, PILE, PYRAMID
from solitaire_engine.deck_text.tokens import Gap, Token
from solitaire_engine.rules.layouts import WITH_EIGHT_COLUMNS, WITH_SIX_COLUMNS, Layout
from solitaire_engine.rules.rule_set import Rules
from solitaire_engine.why import DeckError, Why

Cards = list[Token]


def in_deck_order(deck: Cards, layout: Layout, rules: Rules | None) -> Cards:
    check_rows(deck, layout)
    start, pyramid = find_rows(deck, layout) or _unshaped_pyramid(deck, layout)
    if any(OTHER_GAMES.search(card.label) for card in deck) or _are_piles(pyramid, layout):
        raise DeckError(Why("another_game"))
    if start not in (0, layout.rest_size):
        raise DeckError(Why("pyramid_in_the_middle", count=start, lines=line_span(deck)))
    _refuse_backwards(pyramid if layout.row_sizes == layout.row_sizes[::-1] else [])
    rest = deck[:start] + deck[start + len(pyramid) :]
    return pyramid + (rest if _evenly_wrapped(deck) else _rest_in_order(rest, rules))


def find_rows(cards: Cards, layout: Layout) -> tuple[int, Cards] | None:
    """How many cards come before the rows, written in either direction, and the rows' cards."""
    rows, ends = layout.row_sizes, (0, layout.rest_size)
    for groups in _groupings(cards) if len(set(rows)) > 2 else ():  # Wrapped text has two lengths.
        sizes, found = list(map(len, groups)), []
        for step, at in product((1, -1), range(len(sizes))):
            if sizes[at : at + len(rows)] == rows[::step]:
                found.append((sum(sizes[:at]), list(chain(*groups[at : at + len(rows)][::step]))))
        if found:
            # A pile's lines may fit a small table too. Its label decides, and then deck order.
            return min(found, key=lambda f: (f[0] not in ends, _names_the_rest(cards[f[0]].label)))
    return None


def check_rows(cards: Cards, layout: Layout) -> None:
    """If the lines are only nearly the rows, raises DeckError for the first of the wrong length."""
    rows, whole = layout.row_sizes, len(cards) == len(layout.cards)
    most = max(3, len(rows) // 2 + 1)
    for groups in () if find_rows(cards, layout) else _groupings(cards):
        sizes = list(map(len, groups))
        if len(set(sizes) & set(rows)) < most or (whole and _keeps_deck_order(sizes, layout)):
            continue
        likeness, at, wanted = max(
            (_likeness(sizes[at : at + len(rows)], wanted), -at, wanted)
            for at in range(len(sizes))
            for wanted in (rows, rows[::-1])
        )
        if likeness >= (most, 0):
            _require_sizes(groups[-at:], wanted)


def _are_piles(pyramid: Cards, layout: Layout) -> bool:
    """Klondike's piles are as long as a pyramid's rows. Their labels give them away, or that each
    has one card face up and the rest face down."""
    rows = [pyramid[start:end] for start, end in pairwise([0, *accumulate(layout.row_sizes)])]
    labelled = sum(_names_the_rest(row[0].label) for row in rows)
    one_face_up = all(sum(not card.marked for card in row) == 1 for row in rows)
    return len(rows) > 3 and (labelled == len(rows) or (one_face_up and len(pyramid) > len(rows)))


def _likeness(sizes: list[int], wanted: list[int]) -> tuple[int, int]:
    """Scores how closely line lengths match the rows, allowing for one missing or split row."""
    in_place = sum(size == want for size, want in zip(sizes, wanted, strict=False))
    blocks = SequenceMatcher(None, sizes, wanted).get_matching_blocks()
    return max(in_place, sum(block.size for block in blocks) - 1), in_place


def _keeps_deck_order(sizes: list[int], layout: Layout) -> bool:
    """Rows from the first that are only joined, or only wrapped, are still in deck order."""
    ends, rows = set(accumulate(sizes)), set(accumulate(layout.row_sizes))
    within = {e for e in ends if e <= max(rows)} if max(rows) in ends else ends - {max(ends)}
    return ends >= rows or within <= rows


def _unshaped_pyramid(cards: Cards, layout: Layout) -> tuple[int, Cards]:
    """Refuses lines that are neither rows nor wrapped text: they may be another game's table."""
    first = _start_of_unshaped_pyramid(cards, layout)
    pyramid = cards[first : first + layout.pyramid_size]
    _refuse_backwards(pyramid)
    sizes = _line_lengths(pyramid)
    if sizes[1:] and not _keeps_deck_order(sizes, layout):
        # Where the lines go on alike past the pyramid's last card, the rest is in the same text.
        lengths = _line_lengths(cards[first:])
        goes_on = sizes[2:] and lengths[len(sizes) - 1 : len(sizes) + 1] == [sizes[0]] * 2
        wrapped = cards[first:] if goes_on and not cards[first + len(pyramid)].label else pyramid
        sizes = _line_lengths(wrapped)
        if max(sizes) - min(sizes[:-1]) > max(1, max(sizes) // 4):
            raise DeckError(Why("uneven_lines", lines=line_span(wrapped)))
    return first, pyramid


def _line_lengths(cards: Cards) -> list[int]:
    starts = [at for at, card in enumerate(cards) if card.gap >= Gap.LINE]
    return [end - start for start, end in pairwise([*starts, len(cards)])]


def _start_of_unshaped_pyramid(cards: Cards, layout: Layout) -> int:
    size, rest = layout.pyramid_size, layout.rest_size
    named = [at for at, card in enumerate(cards) if _names_the_rest(card.label)]
    pyramids = [at for at, card in enumerate(cards) if PYRAMID.search(card.label)]
    if named and named[0] not in (0, size):
        raise DeckError(Why("pyramid_size", count=named[0], lines=line_span(cards[: named[0]])))
    rest_leads = any(
        sizes[-1] == size != sizes[0] or (sizes[0] == rest and sizes[1] not in (rest, size - rest))
        for sizes in (list(map(len, groups)) for groups in _groupings(cards))
    )
    labels = [at for at, card in enumerate(cards) if card.label]
    if named[:1] == [size] or (rest == size and not named and not any(pyramids)):
        return 0
    if rest in pyramids or (named and rest_leads) or (labels == [0, rest] and not pyramids):
        return rest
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
    layouts = [rules.layout] if rules else [WITH_SIX_COLUMNS, WITH_EIGHT_COLUMNS]
    for groups, layout in product(_groupings(rest), layouts):
        sizes, across = list(map(len, groups)), list(map(len, layout.rows("column")))
        down = [sum(at < size for size in across) for at in range(max(across, default=0))]
        # With one row, or one column, both ways of reading give the same order.
        if sizes == down and (labels or 1 in (len(across), len(down))):
            return [group[y] for y, size in enumerate(across) for group in groups[:size]]
        if sizes == down and rules:
            raise DeckError(Why("columns_two_ways", count=len(down), lines=line_span(rest)))
        for want in (across, down) if rules and sizes != across else ():
            if len(sizes) == len(want) and want[0] in sizes and max(sizes) <= want[0] + 2:
                _require_sizes(groups, want)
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
