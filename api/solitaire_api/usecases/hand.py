"""Deals that a client keeps for later, so that a new game needs no connection."""

from collections import Counter
from contextlib import suppress
from secrets import SystemRandom

from solitaire_api.core import quotas
from solitaire_api.core.problems import ProblemError
from solitaire_api.storage import met_deals
from solitaire_api.storage.database import Transaction
from solitaire_api.storage.players import Player
from solitaire_api.usecases import graded
from solitaire_api.usecases.access import Caller
from solitaire_api.wire.rulebook import house_rules
from solitaire_api.wire.schemas.common import Difficulty, VariantId
from solitaire_api.wire.schemas.games import Hand, HandRequest, HeldDeal
from solitaire_engine.deals import LAST_DEAL, numbered_deck
from solitaire_engine.moves import Move
from solitaire_engine.screening import winning_lines
from solitaire_engine.variants import VARIANTS

_Kind = tuple[VariantId, Difficulty]


async def take(caller: Caller, request: HandRequest) -> Hand:
    counts: Counter[_Kind] = Counter()
    for wanted in request.wanted:
        counts[wanted.variant, wanted.difficulty] += wanted.count
    player, cost = await caller.player(), max(counts.total(), 1)
    caller.services.rates.count(quotas.SOLVES_FOR_A_PLAYER, "hints and deals", player.id, cost)
    # They are noted as met before the search, so that two hands at once share no deal.
    picked = await caller.write(
        lambda db, player: {kind: _pick(db, player, kind, count) for kind, count in counts.items()}
    )
    try:
        wins = await _wins(caller, picked)
    except ProblemError:
        with suppress(ProblemError):
            await caller.write(lambda db, player: _give_back(db, player, picked))
        raise
    return Hand(
        deals=[
            _held(kind, number, wins.get((kind, number)))
            for kind, numbers in picked.items()
            for number in numbers
        ]
    )


def _pick(db: Transaction, player: Player, kind: _Kind, count: int) -> list[int]:
    variant_id, level = kind
    if level == "random":
        return SystemRandom().sample(range(1, LAST_DEAL + 1), count)
    numbers = graded.pick_unmet(db, player, variant_id, level, count)
    graded.note_as_met(db, player, variant_id, numbers)
    return numbers


def _give_back(db: Transaction, player: Player, picked: dict[_Kind, list[int]]) -> None:
    for (variant_id, level), numbers in picked.items():
        if level != "random":
            met_deals.forget(db, player.id, variant_id, numbers)


async def _wins(
    caller: Caller, picked: dict[_Kind, list[int]]
) -> dict[tuple[_Kind, int], list[Move] | None]:
    deals = [(kind, number) for kind in picked if kind[1] != "random" for number in picked[kind]]
    if not deals:
        return {}
    asked = [(VARIANTS[variant_id], number) for (variant_id, _), number in deals]
    lines = await caller.services.player_solver.run(winning_lines, asked)
    return dict(zip(deals, lines, strict=True))


def _held(kind: _Kind, number: int, win: list[Move] | None) -> HeldDeal:
    variant_id, level = kind
    return HeldDeal(
        variant=variant_id,
        house_rules=house_rules(VARIANTS[variant_id]),
        level=level,
        deal=number,
        deck=list(numbered_deck(number)),
        winnable=True if win else None,
        solution=win,
    )
