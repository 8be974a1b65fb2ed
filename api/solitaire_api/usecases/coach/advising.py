"""Asking the solver: about a player's game, or about any deal."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from typing import ParamSpec, TypeVar

from solitaire_api.core import clock, quotas
from solitaire_api.core.house_rules import with_house_rules
from solitaire_api.core.problems import ProblemError, problem_of
from solitaire_api.core.words.decks import typed_deck
from solitaire_api.schemas import solving as schema
from solitaire_api.schemas import views
from solitaire_api.solver_pool.pool import Asker
from solitaire_api.solver_pool.searches import any_win_after, shortest_win_after
from solitaire_api.storage.games import StoredGame
from solitaire_api.storage.players import Player
from solitaire_api.usecases.access import Caller, own_game
from solitaire_api.usecases.games import records
from solitaire_api.usecases.games.playing import after_moves
from solitaire_api.usecases.players.sessions import Visitor
from solitaire_engine import VARIANTS, SolitaireError, shortest_win
from solitaire_engine.coach import advice
from solitaire_engine.coach.choices import choices as judge_moves
from solitaire_engine.coach.timeline import timeline as find_timeline
from solitaire_engine.deals.numbers import numbered_deck
from solitaire_engine.journey.ideas import idea_behind
from solitaire_engine.rules.playing import retrace
from solitaire_engine.rules.position import opening
from solitaire_engine.solver import solve

P = ParamSpec("P")
T = TypeVar("T")


async def search(
    caller: Caller, player: Player, question: Callable[P, T], *args: P.args, **kwargs: P.kwargs
) -> T:
    return await caller.services.solver.run_cached(
        rate_limited_asker(caller, player), question, *args, **kwargs
    )


def asker_of(caller: Caller, player: Player) -> Asker:
    """A player's named tokens share limits of their own, so that they can't use up the player's."""
    return Asker(
        caller.address,
        player.id + ("/tokens" if player.made_by else ""),
        caller.wait_for_disconnect,
    )


def rate_limited_asker(caller: Caller, player: Player) -> Asker:
    """Counts one search against the player's rate limit."""
    asker = asker_of(caller, player)
    rate = quotas.SOLVES_FOR_TOKENS if player.made_by else quotas.SOLVES_FOR_A_PLAYER
    caller.services.rates.count(rate, "searches", asker.name)
    return asker


async def hint(caller: Caller, game_id: str) -> schema.Hint:
    async with _game_to_help(caller, game_id) as (player, game):
        found = await search(caller, player, advice.hint, game.state.start, game.state.moves)
        return views.hint(found, game.state.rules)


async def review(caller: Caller, game_id: str) -> schema.Review:
    async with _game_to_help(caller, game_id) as (player, game):
        found = await search(caller, player, advice.review, game.state.start, game.state.moves)
        idea = idea_behind(game.state.start, game.state.moves, found) if game.journey else None
        return views.review(found, game.state.rules, idea)


async def choices(caller: Caller, game_id: str, at: int | None) -> schema.Choices:
    async with _game_to_help(caller, game_id, at) as (player, game):
        found = await search(caller, player, judge_moves, game.state.position)
        return schema.Choices(choices=[schema.Choice(**each._asdict()) for each in found])


async def timeline(caller: Caller, game_id: str) -> schema.Timeline:
    async with _game_to_help(caller, game_id, free_once_won=True) as (player, game):
        found = await search(caller, player, find_timeline, game.state.start, game.state.moves)
        points = [
            schema.TurningPoint(
                at=point.at,
                played=point.played,
                choices=[schema.Choice(**each._asdict()) for each in point.choices],
                lost=point.lost,
                foreseeable=point.foreseeable if point.lost else None,
                traps=list(point.traps),
            )
            for point in found.points
        ]
        return schema.Timeline(points=points, complete=found.complete)


async def solution(caller: Caller, game_id: str, at: int | None) -> schema.Solution:
    async with _game_to_help(caller, game_id, at) as (player, game):
        verdict, moves = await search(caller, player, solve, game.state.position)
        return schema.Solution(verdict=verdict, solution=moves, shortest=False)


async def shortest_solution(caller: Caller, game_id: str, at: int | None) -> schema.Solution:
    async with _game_to_help(caller, game_id, at) as (player, game):
        verdict, moves, proved = await search(
            caller,
            player,
            shortest_win,
            game.state.position,
            budget=quotas.SHORTEST_BUDGET_FOR_A_GAME,
        )
        return schema.Solution(
            verdict=verdict, solution=moves, shortest=proved and moves is not None
        )


async def walkthrough(caller: Caller, game_id: str) -> schema.Walkthrough:
    async with _game_to_help(caller, game_id) as (player, game):
        verdict, moves = await search(caller, player, solve, game.state.position)
        reached = retrace(game.state.position, moves or [])[1:]
        return schema.Walkthrough(
            verdict=verdict, frames=list(map(views.frame, moves or [], reached))
        )


async def solve_any(visitor: Visitor, request: schema.SolveRequest) -> schema.SolvedDeal:
    services, address = visitor.services, visitor.address
    services.rates.count(quotas.SOLVES_FROM_AN_ADDRESS, "solves", address)
    variant = with_house_rules(request.variant, request.house_rules)
    rules = variant.rules
    deck = numbered_deck(request.deal, rules) if request.deal else typed_deck(request.deck, variant)
    question = shortest_win_after if request.shortest else any_win_after
    asker = Asker(address, address, visitor.wait_for_disconnect)
    try:
        verdict, moves, proved = await services.solver.run_cached(
            asker, question, opening(rules, deck), request.moves
        )
    except SolitaireError as error:
        raise problem_of(error, variant) from None
    shortest, table = proved and moves is not None, views.dealt_table(rules, deck)
    return schema.SolvedDeal(verdict=verdict, solution=moves, shortest=shortest, table=table)


def read_deck(visitor: Visitor, request: schema.ReadRequest) -> schema.ReadDeck:
    visitor.services.rates.count(quotas.DECKS_FROM_AN_ADDRESS, "decks", visitor.address)
    variant = VARIANTS[request.variant]
    deck = typed_deck(request.deck, variant)
    return schema.ReadDeck(deck=list(deck), table=views.dealt_table(variant.rules, deck))


@asynccontextmanager
async def _game_to_help(
    caller: Caller, game_id: str, at: int | None = None, *, free_once_won: bool = False
) -> AsyncIterator[tuple[Player, StoredGame]]:
    """Gives the game to help with, and marks it as hinted once there is an answer."""
    player, game = await caller.read(lambda db, player: (player, own_game(db, player, game_id)))
    yield player, after_moves(game, at)
    if free_once_won and game.state.position.won:
        return
    # The page fetches help that it may never show, so it reports for itself.
    if not (caller.by_cookie or game.hinted):
        with suppress(ProblemError):  # A full disk must not stop a hint.
            await caller.write(lambda db, it: records.note_help(db, it, game.id, clock.now()))
