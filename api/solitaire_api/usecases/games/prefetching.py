"""Deals that a client fetches ahead (a "hand" in the API), to start games while offline."""

import secrets
from collections import Counter
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from solitaire_api.core import quotas
from solitaire_api.core.house_rules import has_changed_rules, with_house_rules
from solitaire_api.core.problems import ProblemError, ProblemKind
from solitaire_api.core.words.phrases import translate
from solitaire_api.schemas.common import Difficulty
from solitaire_api.schemas.games import Hand, HandRequest, HeldDeal, Wanted
from solitaire_api.schemas.rulebook import house_rules
from solitaire_api.solver_pool.pool import Asker, SolverPool
from solitaire_api.solver_pool.searches import winnable_deal
from solitaire_api.storage import met_deals
from solitaire_api.storage.database import Transaction
from solitaire_api.storage.players import Player
from solitaire_api.usecases.access import Caller
from solitaire_api.usecases.coach.advising import asker_of
from solitaire_api.usecases.games import graded
from solitaire_engine import Variant
from solitaire_engine.deals.numbers import LAST_DEAL, numbered_deck
from solitaire_engine.deals.winnable import winning_lines
from solitaire_engine.rules.moves import Move

_DealAndWin = tuple[int, list[Move] | None]  # A deal number, and its win if one is known.
_deck = lru_cache(maxsize=2048)(numbered_deck)  # Most players get the same few deals on one day.


class _Kind(NamedTuple):
    variant: Variant
    difficulty: Difficulty | None  # None: any winnable deal under house rules.


async def prefetch(caller: Caller, request: HandRequest) -> Hand:
    player = await caller.player()
    counts: Counter[_Kind] = Counter()
    for wanted in request.wanted:
        counts[_kind_of(wanted)] += wanted.count
    asker = asker_of(caller, player)
    rate = (
        quotas.PREFETCHED_DEALS_FOR_TOKENS
        if player.made_by
        else quotas.PREFETCHED_DEALS_FOR_A_PLAYER
    )
    caller.services.rates.count(rate, "hands", asker.name, max(counts.total(), 1))
    caller.count_storage(1 + counts.total() // quotas.PREFETCHED_DEALS_IN_A_KILOBYTE)
    # Marked as met before the search, so that two requests at once get different deals.
    picked = await caller.write(lambda db, player: _pick_graded(db, player, counts))
    solver = caller.services.solver
    try:
        drawn = await _with_wins(solver, asker, picked)
        for kind, count in counts.items():
            if kind not in picked:
                drawn[kind] = [await _ungraded(solver, asker, kind) for _ in range(count)]
    except ProblemError:
        with suppress(ProblemError):
            await caller.write(lambda db, player: _mark_unmet(db, player, picked))
        raise
    return Hand(deals=[_as_held_deal(kind, *deal) for kind in counts for deal in drawn[kind]])


def _kind_of(wanted: Wanted) -> _Kind:
    variant = with_house_rules(wanted.variant, wanted.house_rules)
    graded.require_standard_rules(variant, wanted.difficulty)
    if wanted.difficulty is None and not has_changed_rules(variant):
        raise ProblemError(ProblemKind.MALFORMED_REQUEST, translate("standard.needs_difficulty"))
    return _Kind(variant, wanted.difficulty)


def _pick_graded(db: Transaction, player: Player, counts: Counter[_Kind]) -> dict[_Kind, list[int]]:
    picked = {}
    for kind, count in counts.items():
        if kind.difficulty is not None and kind.difficulty != "random":
            picked[kind] = graded.pick_unmet(db, player, kind.variant.id, kind.difficulty, count)
            graded.note_as_met(db, player, kind.variant.id, picked[kind])
    return picked


def _mark_unmet(db: Transaction, player: Player, picked: dict[_Kind, list[int]]) -> None:
    for kind, numbers in picked.items():
        met_deals.forget(db, player.id, kind.variant.id, numbers)


async def _with_wins(
    solver: SolverPool, asker: Asker, picked: dict[_Kind, list[int]]
) -> dict[_Kind, list[_DealAndWin]]:
    asked = [(kind.variant.rules, number) for kind in picked for number in picked[kind]]
    wins = iter(await solver.run(asker, winning_lines, asked) if asked else [])
    return {kind: [(number, next(wins)) for number in picked[kind]] for kind in picked}


async def _ungraded(solver: SolverPool, asker: Asker, kind: _Kind) -> _DealAndWin:
    if kind.difficulty == "random":
        return secrets.randbelow(LAST_DEAL) + 1, None
    return await solver.run(asker, winnable_deal, kind.variant.rules)


def _as_held_deal(kind: _Kind, number: int, win: list[Move] | None) -> HeldDeal:
    return HeldDeal.model_validate(
        {
            "variant": kind.variant.id,
            "house_rules": house_rules(kind.variant.rules),
            "level": "house" if has_changed_rules(kind.variant) else kind.difficulty,
            "deal": number,
            "deck": _deck(number, kind.variant.rules),
            "winnable": True if win else None,
            "solution": win,
        }
    )
