"""Notes what statistics are made from: that a game was begun, helped and won.

A device that was offline reports these late, so each has a time, and they may come in any order.
"""

from datetime import date

from solitaire_api.core import clock, quotas
from solitaire_api.core.game_records import hash_of_win
from solitaire_api.core.problems import ProblemError, ProblemKind, problem_of
from solitaire_api.schemas.games import RecordRequest
from solitaire_api.storage import families, results, stars
from solitaire_api.storage.database import Transaction
from solitaire_api.storage.families import Family
from solitaire_api.storage.games import StoredGame, mark_undone, was_deleted
from solitaire_api.storage.players import Player, update_player
from solitaire_api.usecases.access import Caller, is_id, own_game
from solitaire_engine import Move, SolitaireError, parse_move, play_all


async def report(caller: Caller, game_id: str, request: RecordRequest) -> None:
    def work(db: Transaction, player: Player) -> None:
        now = clock.now()
        if request.help_ms_ago is not None or request.hinted_at is not None:
            note_help(db, player, game_id, _when(now, request.help_ms_ago, request.hinted_at))
        if is_id(game_id) and was_deleted(db, player.id, game_id):
            return
        game = own_game(db, player, game_id)
        if request.undone:
            mark_undone(db, game.id)
        if win := request.win:
            moves = _winning_line(game, win.moves)
            game = note_play(db, player, game, moves, _when(now, win.ms_ago, request.won_at))
            award_stars(db, player, game, undone=request.undone or bool(game.undone))

    await caller.write(work)


def _when(now: int, ms_ago: int | None, at: int | None) -> int:
    """The earlier of what the client saw itself, and what the server once told it."""
    return min(clock.before(now, ms_ago or 0), now if at is None else at)


def note_help(db: Transaction, player: Player, game_id: str, at: int) -> None:
    """Also for a deleted game, whose win still counts. Help in one copy is help in all."""
    family = families.family_of(db, player.id, game_id) if is_id(game_id) else None
    if family is None:
        raise ProblemError(ProblemKind.UNKNOWN_GAME)
    before = families.records_of(db, player.id, family)
    after = {id: record.with_help(at) for id, record in before.items()}
    families.save_records(db, player.id, family, before, after)
    families.mark_hinted(db, list(after))


def note_play(
    db: Transaction, player: Player, game: StoredGame, win: list[Move] | None, at: int
) -> StoredGame:
    """Counts a game's first move, and its first win. Any other change makes no difference here."""
    record = game.record._replace(begun=bool(game.state.line))
    if win:
        record = record.with_win(hash_of_win(win), at)
    if (win or record != game.record) and game.daily and _has_begun(game.daily):
        daily = results.StoredDaily(game.state.variant, game.daily, won=bool(win))
        results.note_dailies(db, [daily._asdict() | {"player_id": player.id}])
    if record == game.record:
        return game
    update_player(db, player.id, has_moved=True)
    family = Family(game.family, game.state.variant, game.level)
    before = families.records_of(db, player.id, family)
    families.save_records(db, player.id, family, before, before | {game.id: record})
    return game._replace(record=record)


def award_stars(db: Transaction, player: Player, won: StoredGame, *, undone: bool) -> None:
    """`undone`: a move was taken back before the win."""
    if won.journey:
        stars.award(db, player.id, {won.journey: 1 + won.record.won_without_hints + (not undone)})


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
