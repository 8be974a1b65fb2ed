"""The ideas that the chapters teach: which one a mistake shows, and players who have each."""

from collections.abc import Sequence
from functools import lru_cache
from random import Random
from typing import Literal, NamedTuple

from solitaire_engine.coach.advice import Review
from solitaire_engine.coach.loss_reasons import proof_from_covering
from solitaire_engine.deals.habits import Habit, pyramid_first, sensible_game
from solitaire_engine.deals.strategies import Outcome
from solitaire_engine.rules.moves import Move, cards_of
from solitaire_engine.rules.playing import after, play_all, removals
from solitaire_engine.rules.position import Position
from solitaire_engine.why import ReasonCode

Idea = Literal[
    "thirteen", "dealing", "pyramid-first", "two-partners", "last-partner", "counting", "waiting",
    "open-tables", "few-passes", "masters",
]  # fmt: skip

# The traps that show in the way that the cards lie, in the order in which they are taught.
_TRAPS: dict[ReasonCode, Idea] = {
    "no_partner_left": "last-partner",
    "too_few_partners": "counting",
    "deadlock": "waiting",
}
_MOVES_AHEAD = 4


def idea_behind(start: Position, moves: Sequence[Move], found: Review) -> Idea | None:
    """The idea that the review of these moves turns on, if it turns on one."""
    if found.played is None or found.better is None:
        return None
    before, rules, why = play_all(start, moves[: found.rewind_to]), start.rules, found.why
    played, better = set(cards_of(found.played)), set(cards_of(found.better))
    free = {before.deck[place] for place in rules.layout.uncovered(before.table)}
    if why.code not in _TRAPS:
        if rules.columns:
            return "open-tables"
        wanted = {*better, *why.cards, *why.partners} - played
        if rules.passes and wanted.intersection(before.waste_cards[-1:]):
            return "few-passes"
    if why.code not in ("too_few_partners", "deadlock") and _is_swap(played, better, free):
        return "two-partners"
    return _TRAPS.get(why.code)


def _is_swap(played: set[str], better: set[str], free: set[str]) -> bool:
    """Whether two pairs share a card, and both of its partners lie on the table."""
    return len(played & better) == 1 and played ^ better <= free


class Player(NamedTuple):
    """A sensible model player, who leaves a pair alone if it springs a trap that they know."""

    habit: Habit = pyramid_first
    traps_known: int = 0

    def play(self, start: Position, luck: Random) -> Outcome:
        known = list(_TRAPS)[: self.traps_known]

        def shuns(position: Position, move: Move) -> bool:
            # No trap depends on how far the pile has been dealt.
            return (
                bool(known) and _trap(start._replace(remaining=position.remaining), move) in known
            )

        return sensible_game(start, self.habit, luck, shuns)


@lru_cache(4096)
def _trap(position: Position, move: Move) -> ReasonCode | None:
    why = proof_from_covering(position, move)
    return why.code if why else None


def waste_first(position: Position, removed: int) -> int:
    return (removed & position.waste).bit_count()


def looks_ahead(position: Position, removed: int) -> int:
    """For a table with no pile: the most of the pyramid that the next few moves can clear."""
    return -_least_left(position._replace(remaining=position.remaining ^ removed), _MOVES_AHEAD)


@lru_cache(65536)
def _least_left(position: Position, moves: int) -> int:
    left = (position.remaining & position.rules.goal).bit_count()
    if not moves or not left:
        return left
    onward = (_least_left(after(position, move), moves - 1) for move in removals(position))
    return min(onward, default=len(position.deck))
