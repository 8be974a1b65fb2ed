"""Reading and writing games. A move uses only statements that were built in advance."""

from collections.abc import Iterator, Sequence
from datetime import date
from typing import Any, NamedTuple, Self

from pydantic import TypeAdapter
from sqlalchemy import ColumnElement, Connection, bindparam, false, func, or_, select, true, tuple_
from sqlalchemy.exc import IntegrityError

from solitaire_api.core import keys
from solitaire_api.core.game_records import Record
from solitaire_api.core.game_state import GameState, Level
from solitaire_api.storage.prebuilt import Prebuilt, update_row
from solitaire_api.storage.tables import cut_lines, games, mistakes, pending_removals, players
from solitaire_engine import VariantId
from solitaire_engine.rules.playing import Status, status

DELETED = "deleted"
_GAMES_OF_A_DEAL = 100  # How far back `resume` looks for a game with the same house rules.
_ROWS_FOR_A_RESULT = 3  # Leaves room for copies.


class StoredGame(NamedTuple):
    id: str
    family: str
    deal: int | None
    daily: date | None
    level: Level
    winnable: bool | None
    created_at: int
    played_at: int
    status: Status
    state: GameState
    revision: int = 0
    change_id: str | None = None
    hinted: bool | None = False
    undone: bool | None = False
    by_token: bool = False
    forked: bool = False
    last_fork: str | None = None
    journey: str | None = None
    record: Record = Record()

    def at(self, state: GameState) -> Self:
        return self._replace(state=state, status=status(state.position))

    @property
    def ever_won(self) -> bool:
        return self.record.won_at is not None

    @property
    def copy_of(self) -> str | None:
        return None if self.family == self.id else self.family


class Outcome(NamedTuple):
    variant: VariantId
    level: Level
    ever_won: bool


def owned_by(player_id: Any) -> ColumnElement[bool]:
    """A player's games, including those that an unfinished merge has yet to move to them."""
    leavers = select(pending_removals.c.leaver).where(pending_removals.c.player_id == player_id)
    return or_(games.c.player_id == player_id, games.c.player_id.in_(leavers.correlate(players)))


_COLUMNS = (*StoredGame._fields[:-1], *Record._fields)
_STATE, _RECORD = _COLUMNS.index("state"), _COLUMNS.index(Record._fields[0])
NOT_DELETED = games.c.status != DELETED
_SELECT_GAMES = select(*(games.c[name] for name in _COLUMNS))

_CHANGING = ("revision", "change_id", "hinted", "undone", "played_at", "status")
_FIND = Prebuilt(_SELECT_GAMES.where(games.c.id == bindparam("game"), owned_by(bindparam("owner"))))
_AS_GAME = TypeAdapter(StoredGame)


def _stored_game(row: Sequence[Any]) -> StoredGame:
    """The game in a row of _SELECT_GAMES."""
    state = GameState.model_validate_json(row[_STATE])
    return _AS_GAME.validate_python(
        (*row[:_STATE], state, *row[_STATE + 1 : _RECORD], row[_RECORD:])
    )


def find_game(db: Connection, player_id: str, game_id: str) -> StoredGame | None:
    row = _FIND.run(db, game=game_id, owner=player_id).fetchone()
    return _stored_game(row) if row and row[_STATE] else None


def was_deleted(db: Connection, player_id: str, game_id: str) -> bool:
    query = select(games.c.id).filter_by(id=game_id, status=DELETED).where(owned_by(player_id))
    return db.scalar(query) is not None


def add_game(db: Connection, player_id: str, game: StoredGame) -> bool:
    """False if its id is taken, and then the transaction must be undone."""
    row = game._asdict() | game.record._asdict() | _from_state(game)
    del row["record"]
    try:
        db.execute(games.insert(), row | {"player_id": player_id, "variant": game.state.variant})
    except IntegrityError:
        return False
    _add_to_count(db, player_id, game.by_token, 1)
    return True


def free_id(db: Connection, game_id: str) -> None:
    """Gives a deleted game another id, so that a new game can have this one."""
    db.execute(games.update().filter_by(id=game_id, status=DELETED).values(id=keys.new_id()))


def save_change(db: Connection, game: StoredGame) -> None:
    changed = {name: getattr(game, name) for name in _CHANGING}
    update_row(db, games, game.id, **changed, **_from_state(game))


def mark_undone(db: Connection, game_id: str) -> None:
    update_row(db, games, game_id, undone=True)


def note_fork(db: Connection, player_id: str, game_id: str, fork_id: str) -> None:
    """The revision rises, so that every screen that shows the game hears of it."""
    forked = {"last_fork": fork_id, "revision": games.c.revision + 1}
    db.execute(games.update().filter_by(id=game_id).values(forked))
    update_row(db, players, player_id, last_forked=game_id)


def games_of_deal(
    db: Connection,
    player_id: str,
    variant_id: VariantId,
    deal: int,
    day: date | None,
    *,
    house: bool,
) -> Iterator[StoredGame]:
    """Last played first. With a day, only those dealt as that day's."""
    owners = [
        player_id,
        *db.scalars(select(pending_removals.c.leaver).filter_by(player_id=player_id)),
    ]
    query = (
        select(games.c.id)
        .filter_by(variant=variant_id, deal=deal)
        .where(games.c.player_id.in_(owners), (games.c.level == "house") == house)
    )
    if day:
        query = query.filter_by(daily=day)
    # An untouched copy, as from a linked device, must not hide the game in progress.
    newest = query.order_by(games.c.listed.desc(), games.c.played_at.desc())
    ids = db.scalars(newest.limit(_GAMES_OF_A_DEAL)).all()
    return filter(None, (find_game(db, player_id, game_id) for game_id in ids))


def listed_games(
    db: Connection,
    player_id: str,
    limit: int,
    before: tuple[int, str] | None = None,
    **only: str | date,
) -> list[StoredGame]:
    """Last played first. `before` is the `played_at` and id of the game to go on from."""
    query = _SELECT_GAMES.filter_by(player_id=player_id, listed=true(), **only)
    if before:
        query = query.where(tuple_(games.c.played_at, games.c.id) < before)
    rows = db.execute(query.order_by(games.c.played_at.desc(), games.c.id.desc()).limit(limit))
    return [_stored_game(row) for row in rows]


def last_outcomes(db: Connection, player_id: str, limit: int) -> list[Outcome]:
    """Of the listed games, last played first. A game and its copies have one outcome."""
    rows = db.execute(
        select(games.c.family, games.c.variant, games.c.level, games.c.won_at)
        .where(games.c.player_id == player_id, games.c.listed == true())
        .order_by(games.c.played_at.desc(), games.c.id.desc())
        .limit(limit)
    ).all()
    won = {row.family for row in rows if row.won_at is not None}
    return list({id: Outcome(variant, level, id in won) for id, variant, level, _ in rows}.values())


def last_results(
    db: Connection, player_id: str, current: str | None, limit: int
) -> tuple[list[bool], Level | None]:
    """Whether each game that was begun was won, last played first, even if it has been deleted.

    A game and its copies have one result. The current game has none until it is won or stuck, and
    its level is given instead. The Journey's tables are left out, since they are made to grow
    harder.
    """
    query = (
        select(games.c.played_at, games.c.id, games.c.family, games.c.status, games.c.won_at)
        .add_columns(games.c.level)
        .filter_by(player_id=player_id, begun=true())
        .where(games.c.level != "journey")
        .order_by(games.c.played_at.desc(), games.c.id.desc())
        .limit(limit * _ROWS_FOR_A_RESULT)
    )
    kinds = (query.filter_by(listed=true()), query.filter_by(listed=false(), status=DELETED))
    rows = [row for kind in kinds for row in db.execute(kind)]
    rows.sort(key=lambda row: row.played_at, reverse=True)
    won = {row.family for row in rows if row.won_at is not None}
    in_play = {row.family for row in rows if row.id == current and row.status == "playing"} - won
    families = dict.fromkeys(row.family for row in rows if row.family not in in_play)
    level = next((row.level for row in rows if row.family in in_play), None)
    return [family in won for family in families][:limit], level


def games_by_age(
    db: Connection, player_id: str, limit: int, after: StoredGame | None
) -> list[StoredGame]:
    """Oldest first."""
    age = (games.c.created_at, games.c.id)
    query = _SELECT_GAMES.filter_by(player_id=player_id).where(NOT_DELETED)
    if after:
        query = query.where(tuple_(*age) > (after.created_at, after.id))
    return [_stored_game(row) for row in db.execute(query.order_by(*age).limit(limit))]


def count_games(db: Connection, player_id: str, *, by_token: bool) -> int:
    """Those that the player's named tokens dealt, or all the others."""
    count: int = db.execute(select(_counter(by_token)).where(players.c.id == player_id)).one()[0]
    return count


def count_listed(db: Connection, player_id: str) -> int:
    query = select(func.count()).where(games.c.player_id == player_id, games.c.listed)
    return db.execute(query).scalar_one()


def remove_game(db: Connection, player_id: str, game: StoredGame) -> None:
    """Blanks the row. It stays to answer "deleted", and for its record."""
    gone = dict.fromkeys(("deal", "daily", "winnable", "change_id", "last_fork"))
    rest = {"status": DELETED, "state": "", "listed": False}
    db.execute(games.update().filter_by(id=game.id).values(gone | rest))
    db.execute(
        games.update().filter_by(family=game.family, last_fork=game.id).values(last_fork=None)
    )
    for table in (mistakes, cut_lines):
        db.execute(table.delete().filter_by(game_id=game.id))
    _add_to_count(db, player_id, game.by_token, -1)


def remove_unlisted(db: Connection, player_id: str, most: int, *, by_token: bool) -> int:
    """Deletes the oldest deals that were never played, and returns how many."""
    unlisted = select(games.c.id).filter_by(player_id=player_id, listed=false(), by_token=by_token)
    oldest = (
        unlisted.where(NOT_DELETED, games.c.won_at.is_(None))
        .order_by(games.c.played_at)
        .limit(most)
    )
    removed = db.execute(games.delete().where(games.c.id.in_(oldest))).rowcount
    _add_to_count(db, player_id, by_token, -removed)
    return removed


def _counter(by_token: bool) -> ColumnElement[int]:
    return players.c.token_games if by_token else players.c.own_games


def _add_to_count(db: Connection, player_id: str, by_token: bool, more: int) -> None:
    counter = _counter(by_token)
    db.execute(players.update().filter_by(id=player_id).values({counter: counter + more}))


def _from_state(game: StoredGame) -> dict[str, Any]:
    state = game.state
    return {
        # Typing a deck is work, so that game is listed before its first move.
        "listed": (game.deal is None and game.journey is None) or bool(state.line),
        "state": state.model_dump_json(),
    }
