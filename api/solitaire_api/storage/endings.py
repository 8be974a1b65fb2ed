"""Revokes tokens and recovery keys. Their hashes are kept, so that no restore revives them."""

from typing import Literal

from sqlalchemy import Column, ColumnElement, Connection, literal, select

from solitaire_api.core import clock
from solitaire_api.core.keys import Ending
from solitaire_api.storage.tables import devices, ended_tokens, recovery_keys

# A 401 tells the token's holder of an Ending. `closed` is any other cause, such as signing out.
Cause = Ending | Literal["closed"]


def end_tokens(db: Connection, which: ColumnElement[bool], cause: Cause) -> None:
    end_credentials(db, devices.c.token_hash, which, cause)


def end_keys(db: Connection, which: ColumnElement[bool]) -> None:
    end_credentials(db, recovery_keys.c.key_hash, which)


def ending_of(db: Connection, token_hash: str) -> Ending | None:
    """How another device ended this token, if one did."""
    query = select(ended_tokens.c.cause).filter_by(token_hash=token_hash)
    cause: Ending | None = db.scalar(query.where(ended_tokens.c.cause != "closed"))
    return cause


def forget_causes(db: Connection, *, before: int) -> None:
    old = (ended_tokens.c.ended_at < before) & (ended_tokens.c.cause != "closed")
    db.execute(ended_tokens.update().where(old).values(cause="closed"))


def end_credentials(
    db: Connection, secret: Column[str], which: ColumnElement[bool], cause: Cause = "closed"
) -> None:
    ended = select(secret, literal(cause), literal(clock.now())).where(which)
    db.execute(ended_tokens.insert().from_select(["token_hash", "cause", "ended_at"], ended))
    db.execute(secret.table.delete().where(which))
