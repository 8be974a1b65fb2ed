"""Finds the mistakes in players' games: in the background, and when a player asks to see them.

A line that two servers study at once is saved by both, and the second changes nothing.
"""

import asyncio
from contextlib import suppress
from functools import partial

from solitaire_api.core import quotas
from solitaire_api.core.game_state import GameState
from solitaire_api.core.problems import ProblemError
from solitaire_api.core.throttled_log import log_throttled
from solitaire_api.solver_pool.pool import Asker, SolverPool
from solitaire_api.storage import mistakes, unstudied
from solitaire_api.storage.database import Database, Transaction
from solitaire_api.storage.games import StoredGame, find_game
from solitaire_api.storage.pending_removals import pending_leavers
from solitaire_api.storage.players import lock_player
from solitaire_api.storage.unstudied import Unstudied
from solitaire_api.usecases.access import Caller
from solitaire_api.usecases.coach.advising import asker_of
from solitaire_api.usecases.services import Services
from solitaire_engine import Move, play_all
from solitaire_engine.coach.mistakes import Mistake, find_mistake

_LINES_IN_A_TURN = 20
# So that a game in play is not searched again after every move.
_SECONDS_BETWEEN_ROUNDS = 20
# So that the database is free for moves nearly all the time.
_SECONDS_BETWEEN_LINES = 0.05


async def catch_up(caller: Caller, seconds: float) -> None:
    """Studies the caller's newest lines for at most this long, and leaves the rest for later."""
    services = caller.services
    player, lines = await caller.read(
        lambda db, player: (player, unstudied.newest(db, player.id, _LINES_IN_A_TURN))
    )
    if not lines:
        return
    services.study_queue.add(player.id)
    asker = asker_of(caller, player)
    # A busy solver or a full disk must not keep back what is already known.
    with suppress(TimeoutError, ProblemError):
        async with asyncio.timeout(seconds):
            for line in lines:
                await _study(services.database, services.player_solver, asker, player.id, line)


async def keep_studying(services: Services) -> None:
    while True:
        await asyncio.sleep(_SECONDS_BETWEEN_ROUNDS)
        try:
            await study_waiting_players(services)
        except Exception as error:
            log_throttled("Finding mistakes failed, and will be tried again:", type(error).__name__)


async def study_waiting_players(services: Services) -> None:
    """One turn for each, in the solver process of the lowest priority."""
    database, queue = services.database, services.study_queue
    asker = Asker("background", "background", _never)
    # These may have been left by a server that has stopped.
    for player_id in await database.read(partial(unstudied.players_with_cut_lines, limit=100)):
        queue.add(player_id)
    for _ in range(len(queue)):
        player_id = queue.take()
        await asyncio.sleep(_SECONDS_BETWEEN_LINES)
        lines = await database.read(
            partial(unstudied.newest, player_id=player_id, limit=_LINES_IN_A_TURN)
        )
        if len(lines) == _LINES_IN_A_TURN:
            queue.add(player_id)
        for line in lines:
            await _study(database, services.shortest_solver, asker, player_id, line)
            await asyncio.sleep(_SECONDS_BETWEEN_LINES)


async def _never() -> None:
    await asyncio.Event().wait()


async def _study(
    database: Database, solver: SolverPool, asker: Asker, player_id: str, line: Unstudied
) -> None:
    def read(db: Transaction) -> tuple[StoredGame | None, list[Move]]:
        game = find_game(db, player_id, line.game_id)
        if game is None or line.cut_id:
            return game, unstudied.cut_moves(db, line.cut_id or "")
        return game, game.state.line[: quotas.MOVES_STUDIED_IN_A_LINE]

    game, moves = await database.read(read)
    if game is None:
        return
    start, found = game.state.start, None
    if moves and (line.cut_id or game.status != "won"):
        found = await _search(solver, asker, game, moves)

    def save(db: Transaction) -> None:
        lock_player(db, player_id)
        # The game may have been deleted meanwhile, or its player merged into another.
        if player_id in pending_leavers(db, player_id) or not find_game(db, player_id, game.id):
            return
        unstudied.mark_studied(db, line, game.revision)
        if found:
            before = moves[: found.at]
            state = GameState.of(game.state.variant, play_all(start, before), before, found.at)
            mistakes.add(db, player_id, game.id, game.family, line.played_at, state, found)

    await database.write(save)


async def _search(
    solver: SolverPool, asker: Asker, game: StoredGame, moves: list[Move]
) -> Mistake | None:
    try:
        return await solver.run(asker, find_mistake, game.state.start, moves, quotas.STUDY_BUDGET)
    except ProblemError:
        raise
    except Exception as error:
        # Trying again would fail again, and hold up all the player's other lines.
        log_throttled("A line of moves could not be studied:", type(error).__name__)
        return None
