"""Finds the mistakes in a player's games, when the player asks to see them.

A line that two requests study at once is saved by both, and the second changes nothing.
"""

import asyncio
import time
from contextlib import suppress

from solitaire_api.core import quotas
from solitaire_api.core.game_state import GameState
from solitaire_api.core.problems import ProblemError
from solitaire_api.core.throttled_log import log_throttled
from solitaire_api.solver_pool.pool import Asker, SolverPool, never_disconnects
from solitaire_api.storage import mistakes, unstudied
from solitaire_api.storage.database import Database, Transaction
from solitaire_api.storage.games import StoredGame, find_game
from solitaire_api.storage.pending_removals import pending_leavers
from solitaire_api.storage.players import lock_player
from solitaire_api.storage.unstudied import Unstudied
from solitaire_api.usecases.access import Caller
from solitaire_engine import Move, play_all
from solitaire_engine.coach.mistakes import Mistake, find_mistake

_under_way: set[asyncio.Task[None]] = set()  # The event loop does not keep a task alive.


async def catch_up(caller: Caller, seconds: float) -> None:
    """Studies the caller's newest lines, and waits at most this long. The rest are left for later,
    but a line that has been begun is finished, or a slow one would be in the way for ever."""
    services, deadline = caller.services, time.monotonic() + seconds
    player, lines = await caller.read(lambda db, it: (it, unstudied.newest_first(db, it.id)))
    # Under a name of its own, so that the player's hints do not wait for it.
    asker = Asker(caller.address, f"{player.id}/study", never_disconnects)

    async def study() -> None:
        # A busy solver or a full disk must not keep back what is already known.
        with suppress(ProblemError):
            for line in lines:
                await _study(services.database, services.solver, asker, player.id, line)
                if time.monotonic() > deadline:
                    return

    _under_way.add(task := asyncio.create_task(study()))
    task.add_done_callback(_under_way.discard)
    await asyncio.wait([task], timeout=seconds)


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
