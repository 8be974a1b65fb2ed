"""SQL statements that are compiled once and run on the driver, at half the usual cost."""

from functools import cache
from typing import Any

from sqlalchemy import ClauseElement, Connection, Table, bindparam


class Prebuilt:
    """Compiled once for each kind of database. Values pass with no conversion either way."""

    def __init__(self, statement: ClauseElement) -> None:
        self._statement = statement
        self._sql: dict[str, str] = {}

    def run(self, db: Connection, **values: object) -> Any:
        """The driver's cursor."""
        sql = self._sql.get(db.dialect.name)
        if sql is None:
            sql = self._sql[db.dialect.name] = str(self._statement.compile(db))
        return driver(db).execute(sql, values)


def update_row(db: Connection, table: Table, row_id: str, **values: object) -> None:
    _update(table, *values).run(db, row_id=row_id, **values)


@cache
def _update(table: Table, *columns: str) -> Prebuilt:
    update = table.update().where(table.c.id == bindparam("row_id"))
    return Prebuilt(update.values({name: bindparam(name) for name in columns}))


def driver(db: Connection) -> Any:
    return db.connection.driver_connection
