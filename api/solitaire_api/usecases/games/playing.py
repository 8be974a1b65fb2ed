"""Reading a game, and changing it: move, undo and redo, singly or in a run."""

from collections.abc import Callable
from dataclasses import replace

from solitaire_api.core import clock, quotas
from solitaire_api.core.game_state import GameEditor
from solitaire_api.core.problems import ProblemError, ProblemKind, problem_of
from solitaire_api.core.words.phrases import translate
from solitaire_api.schemas import views
from solitaire_api.schemas.games import Change, MoveRequest, RunRequest, StepRequest
from solitaire_api.storage.database import Transaction
from solitaire_api.storage.games import StoredGame, save_change
from solitaire_api.storage.players import Player, make_current
from solitaire_api.usecases.access import Caller, own_game
from solitaire_api.usecases.games import adding, cut_lines, records
from solitaire_engine import SolitaireError, Why
from solitaire_engine.rules.moves import Move, parse_move


async def read(caller: Caller, game_id: str, at: int | None = None) -> StoredGame:
    game = await caller.read(lambda db, player: own_game(db, player, game_id))
    return after_moves(game, at)


def after_moves(game: StoredGame, at: int | None) -> StoredGame:
    """After `at` moves of its line; with None, as it stands."""
    if at is None:
        return game
    editor = GameEditor(game.state)
    _go_to(editor, at)
    return game.at(editor.state)


async def move(caller: Caller, game_id: str, request: MoveRequest) -> StoredGame:
    return await _change(
        caller, game_id, request, lambda game, editor: _play(game, editor, request.move)
    )


async def undo(caller: Caller, game_id: str, request: StepRequest) -> StoredGame:
    def step_back(game: StoredGame, editor: GameEditor) -> None:
        to = editor.cursor - 1 if request.to is None else request.to
        _require_within(editor, to)
        if not 0 <= to < editor.cursor:
            raise _no_step(ProblemKind.NOTHING_TO_UNDO, caller, game, request)
        editor.go_to(to)

    return await _change(caller, game_id, request, step_back)


async def redo(caller: Caller, game_id: str, request: StepRequest) -> StoredGame:
    def step_on(game: StoredGame, editor: GameEditor) -> None:
        _require_within(editor, request.to or 0)
        to = editor.cursor + 1 if request.to is None else request.to
        if not editor.cursor < to <= len(editor.line):
            raise _no_step(ProblemKind.NOTHING_TO_REDO, caller, game, request)
        editor.go_to(to)

    return await _change(caller, game_id, request, step_on)


async def run(caller: Caller, game_id: str, request: RunRequest) -> StoredGame:
    def take_all(game: StoredGame, editor: GameEditor) -> None:
        for number, step in enumerate(request.steps, 1):
            try:
                if step.to is None:
                    _play(game, editor, step.move or "")
                else:
                    _go_to(editor, step.to)
            except ProblemError as error:
                raise _at_step(number, error) from None

    is_restored = request.restored_revision > request.revision
    revision = request.restored_revision if is_restored else request.revision + len(request.steps)
    return await _change(caller, game_id, request, take_all, revision)


async def _change(
    caller: Caller,
    game_id: str,
    request: Change,
    take_steps: Callable[[StoredGame, GameEditor], None],
    revision: int | None = None,
) -> StoredGame:
    epoch = caller.services.epoch

    def work(db: Transaction, player: Player) -> StoredGame:
        before, now = own_game(db, player, game_id), clock.now()
        if request.revision != before.revision or request.epoch not in (None, epoch):
            raise ProblemError(ProblemKind.STALE_REVISION, game=views.game(before, epoch))
        editor = GameEditor(before.state)
        take_steps(before, editor)
        caller.count_storage(_kilobytes(editor.line) - _kilobytes(before.state.line))
        if player.made_by and before.ever_won:
            _keep_dropped_win(db, caller, player, before, editor.line)

        def undone(stepped_back: bool) -> bool | None:
            return (stepped_back if request.undone is None else request.undone) or before.undone

        played_at = clock.before(now, request.ms_ago)
        game = before.at(editor.state)._replace(
            revision=revision or before.revision + 1,
            change_id=request.change_id,
            undone=undone(editor.stepped_back),
            # A game that was dealt offline is stored later than its first moves were made.
            played_at=max(played_at, before.played_at) if before.state.line else played_at,
        )
        save_change(db, game)
        cut_lines.keep(db, caller, player, game, editor)
        make_current(db, player, game.id)
        if request.hinted and not game.hinted:
            game = game._replace(hinted=True, record=records.note_help(db, player, game.id, now))
        if editor.line and not game.record.begun:
            game = game._replace(record=records.note_first_move(db, player, game))
        if win := editor.first_win:
            result = records.result_of(game, now, undone=undone(editor.stepped_back_before_win))
            game = game._replace(record=records.note_win(db, player, game, win, now, result))
        return game

    return await caller.write(work)


def _kilobytes(line: list[Move]) -> int:
    return len(line) // quotas.MOVES_IN_A_KILOBYTE


def _keep_dropped_win(
    db: Transaction, caller: Caller, player: Player, before: StoredGame, new_line: list[Move]
) -> None:
    line = before.state.line
    if new_line[: len(line)] != line:
        editor = GameEditor(before.state)
        editor.go_to(len(line))
        if (ended := before.at(editor.state)).status == "won":
            adding.keep_win(db, caller, player, ended)


def _play(game: StoredGame, editor: GameEditor, typed: str) -> None:
    if editor.cursor >= quotas.MOVES_IN_A_GAME:
        raise ProblemError(ProblemKind.MOVE_LIMIT)
    try:
        editor.play(parse_move(typed))
    except SolitaireError as error:
        raise problem_of(error, game.state.variant_with_rules) from None


def _at_step(number: int, error: ProblemError) -> ProblemError:
    why = error.members.get("why")
    return ProblemError(
        error.kind,
        translate("at_step", number=number, cause=error.detail),
        why=replace(why, step=number) if isinstance(why, Why) else None,
    )


def _go_to(editor: GameEditor, count: int) -> None:
    _require_within(editor, count)
    editor.go_to(count)


def _no_step(
    kind: ProblemKind, caller: Caller, game: StoredGame, request: StepRequest
) -> ProblemError:
    detail = kind.detail
    if request.to is not None:
        detail = translate(f"problem.{kind.code}.to", number=request.to, cursor=game.state.cursor)
    return ProblemError(kind, detail, game=views.game(game, caller.services.epoch))


def _require_within(editor: GameEditor, count: int) -> None:
    if count > len(editor.line):
        detail = translate("problem.out_of_range", count=count, most=len(editor.line))
        raise ProblemError(ProblemKind.OUT_OF_RANGE, detail)
