"""Limits wrong guesses at link codes and recovery keys, counted in the shared database."""

from collections.abc import Callable
from typing import NamedTuple, TypeVar

from solitaire_api.core import clock, keys, quotas, rates
from solitaire_api.core.problems import ProblemError, ProblemKind
from solitaire_api.storage import guesses
from solitaire_api.storage.database import Transaction
from solitaire_api.storage.players import Player

T = TypeVar("T")


class WrongGuess(NamedTuple):
    """Returned rather than raised, because raising would undo the count."""

    kind: ProblemKind


def try_guess(
    db: Transaction,
    address: str,
    player: Player | None,
    find: Callable[[Transaction], T | None],
    if_wrong: ProblemKind,
) -> T | WrongGuess:
    """What a code or key leads to. It is looked up only while tries are left."""
    guessers = _guessers(address, player)
    since = clock.now() - clock.span(quotas.GUESS_WINDOW)
    wait = int(quotas.GUESS_WINDOW.total_seconds())
    left, limit = min(
        (allowed - guesses.count_since(db, guesser, since), allowed)
        for guesser, allowed in guessers.items()
    )
    rates.report("guesses", rates.Allowance(limit, wait, max(left, 0), wait))
    if left <= 0:
        raise ProblemError(ProblemKind.TOO_MANY_GUESSES, retry_after=wait)
    if found := find(db):
        return found
    rates.report("guesses", rates.Allowance(limit, wait, left - 1, wait))
    for guesser in guessers:
        guesses.add(db, guesser)
    return WrongGuess(if_wrong)


def raise_if_wrong(outcome: T | WrongGuess) -> T:
    if isinstance(outcome, WrongGuess):
        raise ProblemError(outcome.kind)
    return outcome


def _guessers(address: str, player: Player | None) -> dict[str, int]:
    allowed = {keys.digest(address): quotas.WRONG_GUESSES_FROM_AN_ADDRESS}
    if player:
        allowed[player.id] = quotas.WRONG_GUESSES_FOR_A_PLAYER
    return allowed
