"""Reasons and errors as data. The caller turns them into sentences, in its own language."""

from dataclasses import dataclass, fields
from typing import Literal

from solitaire_engine.rules.cards import Card

ReasonCode = Literal[
    # Hints and reviews
    "won", "still_winnable", "lost", "never_winnable", "undecided", "safe", "last_pair",
    "only_partner", "keep_for", "leave", "no_partner_left", "too_few_partners", "deadlock",
    "must_go_with", "needed_elsewhere", "dealt_past", "too_soon",
    # IllegalMoveError and MalformedMoveError
    "covered", "already_removed", "in_pile", "under_waste", "same_card", "goes_alone",
    "needs_partner", "not_partners", "wrong_total", "already_won", "no_pile", "pile_empty",
    "pile_not_empty", "nothing_to_deal", "no_passes_left", "not_in_game", "not_a_move",
    # DeckError
    "no_cards", "too_long", "not_utf8", "broken_json", "not_a_card", "cards_missing",
    "several_decks", "cards_repeated", "ranks_missing", "ranks_repeated", "row_length",
    "uneven_lines", "order_two_ways", "ranks_two_ways", "written_backwards", "pyramid_size",
    "pyramid_in_the_middle", "columns_two_ways", "wrong_columns",
    "not_in_deck", "another_game",
    # RulesError
    "no_such_game", "bad_layout", "layout_does_not_fit", "no_such_rule", "no_such_choice",
    "rule_needs_pile", "threes_need_face_down", "threes_need_passes", "clear_all_needs_pile_top",
]  # fmt: skip


@dataclass(frozen=True)
class Why:
    """A stable `code`, and its details. docs/library.md says which fields each code uses."""

    code: ReasonCode
    cards: tuple[Card, ...] = ()
    others: tuple[Card, ...] = ()  # A second group, such as the cards that cover `cards`.
    partners: tuple[Card, ...] = ()  # Those that `cards` should go with.
    trapped: tuple[Card, ...] = ()  # Would-be partners that lie over or under `cards`.
    rank: str | None = None
    count: int | None = None
    text: str | None = None  # What was written, where that could not be read.
    lines: tuple[int, ...] = ()
    step: int | None = None  # Which of several moves, from 1.

    def __str__(self) -> str:
        """For a programmer: `covered (cards: 7C; others: 6H 6C)`."""
        parts = [
            f"{name}: {' '.join(map(str, part)) if isinstance(part, tuple) else repr(part)}"
            for name in (field.name for field in fields(self)[1:])
            if (part := getattr(self, name)) not in (None, ())
        ]
        return f"{self.code} ({'; '.join(parts)})" if parts else self.code


class SolitaireError(ValueError):
    """Input that the engine refuses. `why` names the cause."""

    def __init__(self, why: Why) -> None:
        super().__init__(why)
        self.why = why


class RulesError(SolitaireError):
    """There is no such game, or no such set of rules."""


class DeckError(SolitaireError):
    """The text is not a deck."""


class MalformedMoveError(SolitaireError):
    """The text is not a move in any position."""


class IllegalMoveError(SolitaireError):
    """A well-formed move that this position does not allow."""
