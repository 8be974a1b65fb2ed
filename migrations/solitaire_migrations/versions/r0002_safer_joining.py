"""Joins that can be retried, who has seen a key, ended tokens, chosen settings, and help used."""

import json

import sqlalchemy as sa
from alembic import op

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
_PLAYERS_AT_A_TIME = 1000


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
    _strip_defaults()
    _record_help()


def _record_help() -> None:
    op.add_column("games", sa.Column("hinted", sa.Boolean()))
    op.add_column("games", sa.Column("undone", sa.Boolean()))
    op.add_column(
        "tallies", sa.Column("won_without_hints", sa.Integer(), nullable=False, server_default="0")
    )
    # Of a game that has a move, nobody knows.
    games = sa.table("games", sa.column("revision"), sa.column("hinted"), sa.column("undone"))
    op.execute(
        games.update().where(games.c.revision == 0).values(hinted=sa.false(), undone=sa.false())
    )


def _strip_defaults() -> None:
    db, players = op.get_bind(), sa.table("players", sa.column("id"), sa.column("settings"))
    some = (
        sa.select(players)
        .where(players.c.settings != "{}")
        .order_by(players.c.id)
        .limit(_PLAYERS_AT_A_TIME)
    )
    mend = (
        players.update()
        .where(players.c.id == sa.bindparam("player"))
        .values(settings=sa.bindparam("chosen"))
    )
    last = ""
    while rows := db.execute(some.where(players.c.id > last)).all():
        db.execute(mend, [{"player": row.id, "chosen": _chosen(row.settings)} for row in rows])
        last = rows[-1].id


def _chosen(stored: str) -> str:
    settings = json.loads(stored).items()
    return json.dumps({name: value for name, value in settings if value != _DEFAULTS.get(name)})
