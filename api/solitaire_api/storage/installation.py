"""The one row that tells this database from any other."""

from sqlalchemy import (
    Connection,
    select,
)

from solitaire_api.storage.tables import (
    installation,
)


def read_id(db: Connection) -> str:
    found: str = db.execute(select(installation.c.id)).scalar_one()
    return found


def touch(db: Connection) -> None:
    """A write that changes nothing."""
    db.execute(installation.update().values(id=installation.c.id))
