"""Reading a game, and changing it: move, undo and redo."""

from collections.abc import Callable

from sqlalchemy import Connection

from solitaire_api import clock, limits, views
from solitaire_api.problems import ProblemError, Refusal
from solitaire_api.schemas.games import Change, Game, MoveRequest, StepRequest
from solitaire_api.state import GameState
from solitaire_api.storage.games import StoredGame, save_change
from solitaire_api.usecases import statistics
from solitaire_api.usecases.access import Caller, Player, make_current, own_game, update_player
from solitaire_engine.moves import parse_move


async def read(caller: Caller, game_id: str, at: int | None) -> Game:
    game = await caller.read(lambda db, player: own_game(db, player, game_id))
    if at is not None:
        _require_within(game.state, at)
        game = game._replace(state=game.state.at(at))
    return views.game(game)


async def move(caller: Caller, game_id: str, request: MoveRequest) -> Game:
    def played(game: StoredGame) -> GameState:
        if game.state.cursor >= limits.MOVES_IN_A_GAME:
            raise ProblemError(Refusal.MOVE_LIMIT)
        return game.state.played(parse_move(request.move))

    return await _change(caller, game_id, request, played)


async def undo(caller: Caller, game_id: str, request: StepRequest) -> Game:
    def undone(game: StoredGame) -> GameState:
        to = game.state.cursor - 1 if request.to is None else request.to
        _require_within(game.state, to)
        if not 0 <= to < game.state.cursor:
            raise _no_step(Refusal.NOTHING_TO_UNDO, game, request)
        return game.state.at(to)

    return await _change(caller, game_id, request, undone)


async def redo(caller: Caller, game_id: str, request: StepRequest) -> Game:
    def redone(game: StoredGame) -> GameState:
        _require_within(game.state, request.to or 0)
        to = game.state.cursor + 1 if request.to is None else request.to
        if not game.state.cursor < to <= len(game.state.line):
            raise _no_step(Refusal.NOTHING_TO_REDO, game, request)
        return game.state.at(to)

    return await _change(caller, game_id, request, redone)


async def _change(
    caller: Caller, game_id: str, request: Change, next_state: Callable[[StoredGame], GameState]
) -> Game:
    def work(db: Connection, player: Player) -> StoredGame:
        before = own_game(db, player, game_id)
        if request.revision != before.revision:
            raise ProblemError(Refusal.STALE_REVISION, game=views.game(before))
        state = next_state(before)
        game = before._replace(
            state=state,
            revision=before.revision + 1,
            change_id=request.change_id,
            ever_won=before.ever_won or state.position.won,
            played_at=clock.now(),
        )
        save_change(db, game)
        make_current(db, player, game.id)
        if before.revision == 0:
            update_player(db, player.id, has_moved=True)
            statistics.count_game(db, player.id, game, played=1, won=0)
        if game.ever_won and not before.ever_won:
            statistics.count_game(db, player.id, game, played=0, won=1)
        return game

    return views.game(await caller.write(work))


def _no_step(refusal: Refusal, game: StoredGame, request: StepRequest) -> ProblemError:
    detail = refusal.detail
    if request.to is not None:
        detail = f"{detail[:-1]} to reach move {request.to}: the game is at {game.state.cursor}."
    return ProblemError(refusal, detail, game=views.game(game))


def _require_within(state: GameState, count: int) -> None:
    if count > len(state.line):
        detail = f"There is no position after {count} moves: this game has {len(state.line)}."
        raise ProblemError(Refusal.OUT_OF_RANGE, detail)
