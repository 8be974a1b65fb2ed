"""The lines of moves that have yet to be searched for a mistake.

A game's own line is unstudied while its `studied_revision` is not its revision, which costs a move
nothing. A line that was played over is kept in `cut_lines` until it has been studied.
"""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import Connection, select

from solitaire_api.core import keys, quotas
from solitaire_api.storage.prebuilt import Prebuilt
from solitaire_api.storage.tables import cut_lines, games
from solitaire_engine.rules.moves import Move


class Unstudied(NamedTuple):
    played_at: int
    game_id: str
    cut_id: str | None  # None for the game's own line.


_ADD = Prebuilt(cut_lines.insert())
_NEWEST_FIRST = select(cut_lines.c.id).order_by(cut_lines.c.played_at.desc())


def add_cut_line(
    db: Connection, player_id: str, game_id: str, played_at: int, line: Sequence[Move]
) -> None:
    row = {"player_id": player_id, "game_id": game_id, "played_at": played_at}
    _ADD.run(db, id=keys.new_id(), moves=" ".join(line), **row)


def forget_oldest_cut_lines(db: Connection, player_id: str) -> None:
    excess = _NEWEST_FIRST.filter_by(player_id=player_id).offset(quotas.CUT_LINES_FOR_A_PLAYER)
    db.execute(cut_lines.delete().where(cut_lines.c.id.in_(excess)))


def newest_first(db: Connection, player_id: str) -> list[Unstudied]:
    """Only the player's latest games are looked at, however many they have."""
    latest = (
        select(games.c.played_at, games.c.id, games.c.revision, games.c.studied_revision)
        .filter_by(player_id=player_id, listed=True)
        .order_by(games.c.played_at.desc(), games.c.id.desc())
        .limit(quotas.GAMES_STUDIED_FOR_A_PLAYER)
        .subquery()
    )
    own = select(latest.c.played_at, latest.c.id).where(
        latest.c.revision != latest.c.studied_revision
    )
    cut = select(cut_lines.c.played_at, cut_lines.c.game_id, cut_lines.c.id)
    lines = [
        *(Unstudied(played_at, game_id, None) for played_at, game_id in db.execute(own)),
        *map(Unstudied._make, db.execute(cut.filter_by(player_id=player_id))),
    ]
    return sorted(lines, key=lambda line: line.played_at, reverse=True)


def cut_moves(db: Connection, cut_id: str) -> list[Move]:
    """Empty if it has been studied meanwhile."""
    moves: str = db.scalar(select(cut_lines.c.moves).filter_by(id=cut_id)) or ""
    return moves.split()


def mark_studied(db: Connection, line: Unstudied, revision: int) -> None:
    if line.cut_id:
        db.execute(cut_lines.delete().filter_by(id=line.cut_id))
    else:
        db.execute(games.update().filter_by(id=line.game_id).values(studied_revision=revision))
