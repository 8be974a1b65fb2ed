"""Asking the solver: about a player's game, or about any deal."""

from collections.abc import Callable
from typing import ParamSpec, TypeVar

from solitaire_api.core import quotas
from solitaire_api.core.house import variant_under
from solitaire_api.core.problems import problem_of
from solitaire_api.core.state import GameState
from solitaire_api.solving.questions import solve_after
from solitaire_api.storage.players import Player
from solitaire_api.usecases.access import Caller, own_game
from solitaire_api.usecases.services import Services
from solitaire_api.wire import views
from solitaire_api.wire.schemas.solving import Hint, Review, Solution, SolveRequest, Walkthrough
from solitaire_engine import SolitaireError, coach
from solitaire_engine.deals import numbered_deck
from solitaire_engine.deck_text import read_deck
from solitaire_engine.playing import retrace
from solitaire_engine.position import opening
from solitaire_engine.solver import solve

P = ParamSpec("P")
T = TypeVar("T")


async def search(
    caller: Caller, player: Player, question: Callable[P, T], *args: P.args, **kwargs: P.kwargs
) -> T:
    caller.services.rates.count(quotas.SOLVES_FOR_A_PLAYER, "hints and deals", player.id)
    return await caller.services.player_solver.run(question, *args, **kwargs)


async def hint(caller: Caller, game_id: str) -> Hint:
    player, state = await _game(caller, game_id)
    found = await search(caller, player, coach.hint, state.start, state.moves)
    return views.hint(found, state.played.rules)


async def review(caller: Caller, game_id: str) -> Review:
    player, state = await _game(caller, game_id)
    found = await search(caller, player, coach.review, state.start, state.moves)
    return views.review(found, state.played.rules)


async def solution(caller: Caller, game_id: str) -> Solution:
    player, state = await _game(caller, game_id)
    verdict, moves = await search(caller, player, solve, state.position)
    return Solution(verdict=verdict, solution=moves)


async def walkthrough(caller: Caller, game_id: str) -> Walkthrough:
    player, state = await _game(caller, game_id)
    verdict, moves = await search(caller, player, solve, state.position)
    reached = retrace(state.position, moves or [])[1:]
    return Walkthrough(verdict=verdict, frames=list(map(views.frame, moves or [], reached)))


async def solve_any(services: Services, address: str, request: SolveRequest) -> Solution:
    services.rates.count(quotas.SOLVES_FROM_AN_ADDRESS, "solves", address)
    deck = numbered_deck(request.deal) if request.deal else read_deck(request.deck or "")
    variant = variant_under(request.variant, request.house_rules)
    start = opening(variant.rules, deck)
    try:
        verdict, moves = await services.public_solver.run(solve_after, start, request.moves)
    except SolitaireError as error:
        raise problem_of(error, variant.name) from None
    return Solution(verdict=verdict, solution=moves)


async def _game(caller: Caller, game_id: str) -> tuple[Player, GameState]:
    return await caller.read(lambda db, player: (player, own_game(db, player, game_id).state))
