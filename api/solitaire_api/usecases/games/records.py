"""Keeps each game's record: that it was begun, helped and won. See `core/game_records.py`."""

from collections.abc import Callable
from datetime import date

from solitaire_api.core import clock, quotas
from solitaire_api.core.game_records import Record, Result, hash_of_win
from solitaire_api.core.problems import ProblemError, ProblemKind, problem_of
from solitaire_api.schemas.games import RecordRequest
from solitaire_api.storage import families, results
from solitaire_api.storage.database import Transaction
from solitaire_api.storage.games import StoredGame, mark_undone, was_deleted
from solitaire_api.storage.players import Player, update_player
from solitaire_api.usecases.access import Caller, is_id, own_game
from solitaire_engine import Move, SolitaireError, parse_move, play_all


async def report(caller: Caller, game_id: str, request: RecordRequest) -> None:
    stated = Result(**request.result.model_dump()) if request.result else None

    def work(db: Transaction, player: Player) -> None:
        now = clock.now()
        if request.help_ms_ago is not None or request.hinted_at is not None:
            note_help(db, player, game_id, _when(now, request.help_ms_ago, request.hinted_at))
        if not (is_id(game_id) and was_deleted(db, player.id, game_id)):
            game = own_game(db, player, game_id)
            if request.undone:
                mark_undone(db, game.id)
            if win := request.win:
                at = _when(now, win.ms_ago, request.won_at)
                result = stated or result_of(game, at, undone=request.undone or game.undone)
                note_win(db, player, game, _winning_line(game, win.moves), at, result)
        if stated:
            _change(db, player, game_id, lambda record: record.with_result(stated))

    await caller.write(work)


def _when(now: int, ms_ago: int | None, at: int | None) -> int:
    """The earlier of what the client saw itself, and what the server once told it."""
    return min(clock.before(now, ms_ago or 0), now if at is None else at)


def result_of(game: StoredGame, won_at: int, *, undone: bool | None) -> Result:
    """Of a win for which the client states none."""
    hinted_at = game.record.hinted_at
    unhinted = None if game.hinted is None else hinted_at is None or hinted_at > won_at
    return Result(unhinted, None if undone is None else not undone)


def note_help(db: Transaction, player: Player, game_id: str, at: int) -> Record:
    """Help in one copy is help in all."""

    def helped(record: Record) -> Record:
        return record.with_help(at, player.device_id)

    records = _change(db, player, game_id, helped, of_copies=helped)
    families.mark_hinted(db, list(records))
    return records[game_id]


def note_first_move(db: Transaction, player: Player, game: StoredGame) -> Record:
    _note_played(db, player, game, won=False)
    return _change(db, player, game.id, lambda record: record._replace(begun=True))[game.id]


def note_win(
    db: Transaction, player: Player, game: StoredGame, moves: list[Move], at: int, result: Result
) -> Record:
    _note_played(db, player, game, won=True)
    # A named token can't take from a result later, even from one of its own.
    win, device_id = hash_of_win(moves), None if player.made_by else player.device_id
    return _change(db, player, game.id, lambda it: it.with_win(win, at, result, device_id))[game.id]


def uncount(db: Transaction, player: Player, game_id: str) -> None:
    """A win goes on counting."""
    _change(db, player, game_id, lambda record: record._replace(begun=bool(record.win)))


def _change(
    db: Transaction,
    player: Player,
    game_id: str,
    change: Callable[[Record], Record],
    of_copies: Callable[[Record], Record] = lambda record: record,
) -> families.Records:
    """Changes a game's record, even a deleted game's, and the tallies with it."""
    family = families.family_of(db, player.id, game_id) if is_id(game_id) else None
    if family is None:
        raise ProblemError(ProblemKind.UNKNOWN_GAME)
    before = families.records_of(db, player.id, family)
    after = {id: (change if id == game_id else of_copies)(each) for id, each in before.items()}
    families.save_records(db, player.id, family, before, after)
    return after


def _note_played(db: Transaction, player: Player, game: StoredGame, *, won: bool) -> None:
    update_player(db, player.id, has_moved=True)
    if game.daily and _has_begun(game.daily):
        daily = results.StoredDaily(game.state.variant, game.daily, won)
        results.note_dailies(db, [daily._asdict() | {"player_id": player.id}])


def _has_begun(day: date) -> bool:
    """Any day's deal can be played, but a day can't be won in advance."""
    return quotas.FIRST_DAILY <= day <= clock.latest_date_on_earth()


def _winning_line(game: StoredGame, typed: list[str]) -> list[Move]:
    try:
        won = play_all(game.state.start, typed).won
    except SolitaireError as error:
        raise problem_of(error, game.state.variant_with_rules) from None
    if not won:
        raise ProblemError(ProblemKind.NOT_A_WIN)
    return [parse_move(move) for move in typed]
