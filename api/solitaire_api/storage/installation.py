"""The one row that tells this database from any other."""

from typing import NamedTuple

from sqlalchemy import Connection, select

from solitaire_api.core import clock
from solitaire_api.storage.tables import installation


class Installation(NamedTuple):
    id: str
    epoch: int
    endings_since: int


def read(db: Connection) -> Installation:
    columns = (installation.c[name] for name in Installation._fields)
    return Installation._make(db.execute(select(*columns)).one())


def begin_epoch(db: Connection) -> None:
    """The epoch is the current time, since no earlier restore can have used that number."""
    db.execute(installation.update().values(epoch=clock.now()))


def touch(db: Connection) -> None:
    """A write that changes nothing."""
    db.execute(installation.update().values(id=installation.c.id))
