"""Safer merges and deletions, named tokens, chosen settings, help used, and each game's status."""

import json
from collections.abc import Callable

import sqlalchemy as sa
from alembic import op

from solitaire_engine import Position, status
from solitaire_migrations.earlier_rules import EARLIER_RULES

revision = "0002"
down_revision = "0001"

# As they were in format 0001, which stored all of them with any change.
_DEFAULTS = {
    "variant": "pyramid",
    "difficulty": "easy",
    "theme": "system",
    "four_colours": False,
    "larger_cards": False,
    "steady_taps": False,
    "sounds": False,
    "show_pairs": False,
    "show_counts": False,
    "mark_partners": False,
    "warn_on_loss": False,
    "shortcuts": True,
}
_ROWS_AT_A_TIME = 1000


def upgrade() -> None:
    op.add_column("devices", sa.Column("attempt_hash", sa.String()))
    op.add_column("links", sa.Column("spent_by", sa.String()))
    op.add_column("recovery_keys", sa.Column("seen_only_by", sa.String()))
    op.add_column(
        "recovery_keys",
        sa.Column("provisional", sa.Boolean(), nullable=False, server_default=sa.false()),
    )
    op.create_table(
        "ended_tokens",
        sa.Column("token_hash", sa.String(), primary_key=True),
        sa.Column("cause", sa.String(), nullable=False),
        sa.Column("ended_at", sa.BigInteger(), nullable=False),
    )
    op.add_column("devices", sa.Column("made_by", sa.String()))
    op.create_table(
        "departures",
        sa.Column(
            "leaver", sa.String(), sa.ForeignKey("players.id", ondelete="CASCADE"), primary_key=True
        ),
        sa.Column("player_id", sa.String()),
    )
    op.create_index("ix_games_age", "games", ["player_id", "created_at", "id"])
    _rewrite("players", "settings", "settings", _chosen)
    _record_help()
    _record_status()


def _record_status() -> None:
    op.add_column(
        "games", sa.Column("status", sa.String(), nullable=False, server_default="playing")
    )
    _rewrite("games", "state", "status", _status)
    op.drop_index("ix_games_list", "games")
    listing = ["player_id", "listed", "played_at", "id", "variant", "status"]
    op.create_index("ix_games_list", "games", listing)


def _status(stored: str) -> str:
    state = json.loads(stored)
    at = (state["remaining"], state["turned"], state["redeals_left"])
    return status(Position(EARLIER_RULES[state["variant"]], tuple(state["deck"]), *at))


def _record_help() -> None:
    op.add_column("games", sa.Column("hinted", sa.Boolean()))
    op.add_column("games", sa.Column("undone", sa.Boolean()))
    op.add_column(
        "tallies", sa.Column("won_without_hints", sa.Integer(), nullable=False, server_default="0")
    )
    # For a game that already has a move, whether it was hinted or undone is unknown.
    games = sa.table("games", sa.column("revision"), sa.column("hinted"), sa.column("undone"))
    op.execute(
        games.update().where(games.c.revision == 0).values(hinted=sa.false(), undone=sa.false())
    )


def _rewrite(name: str, source: str, target: str, convert: Callable[[str], str]) -> None:
    """Sets one column from another, in every row of a table."""
    db, table = op.get_bind(), sa.table(name, *map(sa.column, {"id", source, target}))
    some = sa.select(table.c.id, table.c[source]).order_by(table.c.id).limit(_ROWS_AT_A_TIME)
    mend = (
        table.update().where(table.c.id == sa.bindparam("row")).values({target: sa.bindparam("to")})
    )
    last = ""
    while rows := db.execute(some.where(table.c.id > last)).all():
        db.execute(mend, [{"row": row_id, "to": convert(stored)} for row_id, stored in rows])
        last = rows[-1].id


def _chosen(stored: str) -> str:
    settings = json.loads(stored).items()
    return json.dumps({name: value for name, value in settings if value != _DEFAULTS.get(name)})
