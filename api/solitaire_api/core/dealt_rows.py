"""A deck as it lies on the table, so that whoever wrote it can check how it was read."""

from typing import NamedTuple

from solitaire_engine import Card, Deck, Rules


class DealtRows(NamedTuple):
    pyramid: list[list[Card]]
    pile: list[Card] | None
    columns: list[list[Card]] | None


def dealt_rows(rules: Rules, deck: Deck) -> DealtRows:
    layout = rules.layout
    pyramid, columns = (
        [[deck[place] for place in row] for row in rows]
        for rows in (layout.rows("pyramid"), layout.rows("column"))
    )
    return DealtRows(pyramid, list(deck[len(layout.slots) :]) or None, columns or None)
