"""A deck as it lies on the table, so that whoever wrote it can check how it was read."""

from itertools import groupby
from typing import NamedTuple

from solitaire_engine import Card, Deck, Rules


class DealtRows(NamedTuple):
    pyramid: list[list[Card]]
    pile: list[Card] | None
    columns: list[list[Card]] | None


def dealt_rows(rules: Rules, deck: Deck) -> DealtRows:
    dealt = zip(rules.layout.slots, deck, strict=False)
    by_row = groupby(dealt, lambda entry: (entry[0].area, entry[0].row))
    rows = [[card for _, card in row] for _, row in by_row]
    pile = list(deck[rules.layout.pyramid_size :]) if rules.has_pile else None
    return DealtRows(
        rows[: len(rules.layout.rows("pyramid"))],
        pile,
        rows[len(rules.layout.rows("pyramid")) :] or None,
    )
