"""Reasons as data. The engine has no sentences: whoever shows a reason chooses its words."""

from dataclasses import dataclass, fields

from solitaire_engine.rules.cards import Card


@dataclass(frozen=True)
class Why:
    """A stable `code`, and the parts that it names. docs/library.md lists the codes."""

    code: str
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
