"""Adds a new deal, or a copy of a game, to a player's games, within their limit."""

from solitaire_api.core import keys, quotas
from solitaire_api.core.game_records import Record
from solitaire_api.core.problems import ProblemError, ProblemKind
from solitaire_api.core.words.phrases import translate
from solitaire_api.schemas.games import Original
from solitaire_api.storage import families, games
from solitaire_api.storage.database import Transaction
from solitaire_api.storage.families import Family
from solitaire_api.storage.games import StoredGame
from solitaire_api.storage.players import Player
from solitaire_api.usecases.access import Caller

_REMOVED_AT_A_TIME = 100


def add(
    db: Transaction,
    caller: Caller,
    player: Player,
    game: StoredGame,
    original: Original | None = None,
) -> StoredGame:
    by_token = player.made_by is not None
    _make_room(db, player, by_token)
    moves = len(game.state.line)
    caller.count_storage(quotas.KILOBYTES_FOR_A_GAME + moves // quotas.MOVES_IN_A_KILOBYTE)
    if original:
        game = _as_copy(db, player, game, original)
    if games.was_deleted(db, player.id, game.id):
        games.free_id(db, game.id)
    game = game._replace(by_token=by_token)
    if not games.add_game(db, player.id, game):
        raise ProblemError(ProblemKind.ID_TAKEN)
    return game


def keep_win(db: Transaction, caller: Caller, player: Player, won: StoredGame) -> None:
    """Saves a winning line as a copy before a named token plays over it, so no win is erased."""
    family = families.records_of(db, player.id, Family(won.family, won.state.variant, won.level))
    others = (games.find_game(db, player.id, id) for id in family if id != won.id)
    if any(other and other.state.line == won.state.line for other in others):
        return
    if len(family) >= quotas.GAMES_IN_A_FAMILY:
        raise ProblemError(ProblemKind.PLAY_ONLY, translate("problem.play_only.win"))
    copy = won._replace(id=keys.new_id(), change_id=None, last_fork=None, forked=True)
    add(db, caller, player, copy)


def _as_copy(db: Transaction, player: Player, game: StoredGame, original: Original) -> StoredGame:
    """The game as one of its original's family, with the help, undo and win that it inherits."""
    source = games.find_game(db, player.id, original.id)
    if source and source.state.start != game.state.start:
        raise ProblemError(ProblemKind.MALFORMED_REQUEST, translate("invalid.original"))
    # After a restore the original may be unknown, and arrive later.
    known = families.family_of(db, player.id, original.id)
    family = Family(known.id if known else original.id, game.state.variant, game.level)
    records = families.records_of(db, player.id, family)
    if len(records) >= quotas.GAMES_IN_A_FAMILY:
        return game
    help_times = [each.hinted_at for each in records.values() if each.hinted_at is not None]
    inherited = records.get(original.id, Record()) if original.ever_won else Record()
    if source:
        games.note_fork(db, player.id, original.id, game.id)
    else:
        # Its cards are gone, so the copy must prove its own win, which then counts as the same.
        inherited = Record(win=inherited.win)
    return game._replace(
        family=family.id,
        forked=source is not None,
        undone=bool(source and source.undone),
        hinted=bool(help_times),
        record=inherited._replace(begun=False, hinted_at=min(help_times, default=None)),
    )


def _make_room(db: Transaction, player: Player, by_token: bool) -> None:
    limit = quotas.GAMES_FOR_TOKENS if by_token else quotas.GAMES_FOR_A_PLAYER
    excess = games.count_games(db, player.id, by_token=by_token) - limit + 1
    if excess <= 0:
        return
    # Untouched deals are in no list, so the player could not delete them.
    most = min(excess, _REMOVED_AT_A_TIME)
    if games.remove_unlisted(db, player.id, most, by_token=by_token) < most:
        words = "problem.game_limit.tokens" if by_token else "problem.game_limit"
        raise ProblemError(ProblemKind.GAME_LIMIT, translate(words, count=limit))
