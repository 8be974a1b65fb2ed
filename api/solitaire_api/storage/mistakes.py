"""A player's latest mistakes, and how the puzzle of each stands."""

from datetime import date
from typing import Any, NamedTuple

from pydantic import TypeAdapter
from sqlalchemy import Connection, Row, func, select, true, tuple_

from solitaire_api.core import keys, quotas
from solitaire_api.core.game_state import GameState
from solitaire_api.storage.tables import mistakes
from solitaire_engine.coach.mistakes import Mistake


class StoredMistake(NamedTuple):
    id: str
    game_id: str
    played_at: int
    state: GameState  # At the table on which it was made.
    finding: Mistake
    wrong_answers: int
    due_on: date | None
    solved: bool


_FINDING = TypeAdapter(Mistake)
_SELECT = select(*(mistakes.c[name] for name in StoredMistake._fields))
_NEWEST_FIRST = (mistakes.c.played_at.desc(), mistakes.c.id.desc())


def _stored(row: Row[Any]) -> StoredMistake:
    return StoredMistake._make(row)._replace(
        state=GameState.model_validate_json(row.state), finding=_FINDING.validate_json(row.finding)
    )


def add(
    db: Connection,
    player_id: str,
    game_id: str,
    family: str,
    played_at: int,
    state: GameState,
    finding: Mistake,
) -> None:
    """A game and its copies have each mistake once, and a player has one puzzle of each table."""
    table_key = keys.digest(state.model_dump_json(exclude={"line", "cursor"}))[:20]
    same_table = (mistakes.c.player_id == player_id, mistakes.c.table_key == table_key)
    played = finding.played
    known = select(mistakes.c.id).where(*same_table).filter_by(family=family, played=played.move)
    if db.scalar(known):
        return
    is_set = db.scalar(select(mistakes.c.id).where(*same_table, mistakes.c.due_on.is_not(None)))
    row = {
        "id": keys.new_id(),
        "player_id": player_id,
        "game_id": game_id,
        "family": family,
        "table_key": table_key,
        "played": played.move,
        "played_at": played_at,
        "reason": played.review.why.code,
        "foreseeable": played.foreseeable,
        "wrong_answers": 0,
        "due_on": date.min if finding.losses and not is_set else None,
        "solved": False,
        "state": state.model_dump_json(),
        "finding": _FINDING.dump_json(finding, exclude_defaults=True).decode(),
    }
    db.execute(mistakes.insert(), row)
    forget_oldest(db, player_id)


def drop_doubled_puzzles(db: Connection, leaver: str, heir: str) -> None:
    """Before a merge. The leaver's mistake stays, but is no puzzle where the heir has that one."""
    waiting = select(mistakes.c.table_key).filter_by(player_id=heir)
    doubled = mistakes.c.table_key.in_(db.scalars(waiting.where(mistakes.c.due_on.is_not(None))))
    db.execute(mistakes.update().filter_by(player_id=leaver).where(doubled).values(due_on=None))


def forget_oldest(db: Connection, player_id: str) -> None:
    newest = select(mistakes.c.id).filter_by(player_id=player_id).order_by(*_NEWEST_FIRST)
    if excess := db.scalars(newest.offset(quotas.MISTAKES_FOR_A_PLAYER)).all():
        db.execute(mistakes.delete().where(mistakes.c.id.in_(excess)))


def latest(
    db: Connection, player_id: str, limit: int, before: tuple[int, str] | None = None
) -> list[StoredMistake]:
    """`before` is the `played_at` and id of the mistake to go on from."""
    query = _SELECT.filter_by(player_id=player_id)
    if before:
        query = query.where(tuple_(mistakes.c.played_at, mistakes.c.id) < before)
    return list(map(_stored, db.execute(query.order_by(*_NEWEST_FIRST).limit(limit))))


def find(db: Connection, player_id: str, mistake_id: str) -> StoredMistake | None:
    row = db.execute(_SELECT.filter_by(player_id=player_id, id=mistake_id)).first()
    return _stored(row) if row else None


def due(db: Connection, player_id: str, today: date, limit: int) -> list[StoredMistake]:
    """Those that return come first, and then the newest."""
    query = _SELECT.filter_by(player_id=player_id).where(mistakes.c.due_on <= today)
    rows = db.execute(query.order_by(mistakes.c.due_on.desc(), *_NEWEST_FIRST).limit(limit))
    return list(map(_stored, rows))


def count_puzzles(db: Connection, player_id: str, today: date) -> tuple[int, int]:
    """Those that are due, and those that wait for another day."""
    day = mistakes.c.due_on
    counts = select(func.count().filter(day <= today), func.count().filter(day > today))
    now, later = db.execute(counts.where(mistakes.c.player_id == player_id)).one()
    return now, later


def save_answer(db: Connection, mistake: StoredMistake) -> None:
    changed = {name: getattr(mistake, name) for name in ("wrong_answers", "due_on", "solved")}
    db.execute(mistakes.update().filter_by(id=mistake.id).values(changed))


def foreseeable_reasons(db: Connection, player_id: str) -> list[str]:
    """The reason code of each mistake that could have been foreseen, the newest first."""
    query = select(mistakes.c.reason).filter_by(player_id=player_id, foreseeable=true())
    return list(db.scalars(query.order_by(*_NEWEST_FIRST)))
