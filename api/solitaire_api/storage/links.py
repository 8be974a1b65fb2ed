"""Link codes."""

from typing import NamedTuple

from sqlalchemy import Connection, select

from solitaire_api.core import clock
from solitaire_api.storage.players import read_with_player_locked
from solitaire_api.storage.tables import links


class Code(NamedTuple):
    maker: str
    spent_by: str | None  # The device that used it.


def find_code(db: Connection, code_hash: str) -> Code | None:
    """A code that has not expired. Its maker is locked, so two requests can't both spend it."""
    row = read_with_player_locked(
        db, select(links).where(links.c.code_hash == code_hash, links.c.expires_at > clock.now())
    )
    return Code(row.player_id, row.spent_by) if row else None


def spend_code(db: Connection, code_hash: str, *, by: str) -> None:
    db.execute(links.update().filter_by(code_hash=code_hash).values(spent_by=by))


def void_open_codes(db: Connection, player_id: str) -> None:
    db.execute(links.delete().filter_by(player_id=player_id, spent_by=None))


def add_code(db: Connection, maker: str, code_hash: str, expires_at: int) -> None:
    db.execute(
        links.insert(), {"code_hash": code_hash, "player_id": maker, "expires_at": expires_at}
    )
