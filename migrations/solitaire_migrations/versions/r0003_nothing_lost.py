"""Restore epochs, game records and copies, dated settings, game counts, mistakes and stars."""

import json
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"

_ROWS_AT_A_TIME = 1000
_LAST_ACTIVITY = """
    SELECT coalesce(max(at), 0) FROM (
        SELECT max(seen_at) AS at FROM devices
        UNION ALL SELECT max(created_at) FROM recovery_keys
        UNION ALL SELECT max(ended_at) FROM ended_tokens
        UNION ALL SELECT max(played_at) FROM games
    ) AS latest
"""


def upgrade() -> None:
    for table, name in (
        ("installation", "epoch"),
        ("installation", "endings_since"),
        ("players", "own_games"),
        ("players", "token_games"),
    ):
        op.add_column(table, sa.Column(name, sa.BigInteger(), nullable=False, server_default="0"))
    op.execute(f"UPDATE installation SET endings_since = ({_LAST_ACTIVITY})")
    op.execute(
        "UPDATE players SET own_games = (SELECT count(*) FROM games WHERE player_id = players.id)"
    )
    _record_games()
    _date_settings()
    _keep_mistakes()
    _keep_stars()


def _keep_stars() -> None:
    op.add_column("games", sa.Column("journey", sa.String()))
    owner = sa.ForeignKey("players.id", ondelete="CASCADE")
    op.create_table(
        "stars",
        sa.Column("player_id", sa.String(), owner, primary_key=True),
        sa.Column("table_id", sa.String(), primary_key=True),
        sa.Column("earned", sa.Integer(), nullable=False),
    )


def _keep_mistakes() -> None:
    op.add_column(
        "games", sa.Column("studied_revision", sa.BigInteger(), nullable=False, server_default="-1")
    )
    _create_table_of_games("cut_lines", sa.Column("moves", sa.Text(), nullable=False))
    op.create_index("ix_cut_lines_player_id", "cut_lines", ["player_id"])
    _create_table_of_games(
        "mistakes",
        *(
            sa.Column(name, sa.String(), nullable=False)
            for name in ("family", "table_key", "played", "reason")
        ),
        sa.Column("foreseeable", sa.Boolean(), nullable=False),
        sa.Column("wrong_answers", sa.Integer(), nullable=False),
        sa.Column("due_on", sa.Date()),
        sa.Column("solved", sa.Boolean(), nullable=False),
        sa.Column("state", sa.Text(), nullable=False),
        sa.Column("finding", sa.Text(), nullable=False),
    )
    op.create_index("ix_mistakes_list", "mistakes", ["player_id", "played_at", "id"])


def _create_table_of_games(name: str, *columns: sa.Column[Any]) -> None:
    op.create_table(
        name,
        sa.Column("id", sa.String(), primary_key=True),
        *(
            sa.Column(column, sa.String(), sa.ForeignKey(key, ondelete="CASCADE"), nullable=False)
            for column, key in (("player_id", "players.id"), ("game_id", "games.id"))
        ),
        sa.Column("played_at", sa.BigInteger(), nullable=False),
        *columns,
    )
    op.create_index(f"ix_{name}_game_id", name, ["game_id"])


def _record_games() -> None:
    for name in ("by_token", "forked", "begun"):
        op.add_column(
            "games", sa.Column(name, sa.Boolean(), nullable=False, server_default=sa.false())
        )
    op.add_column("games", sa.Column("family", sa.String(), nullable=False, server_default=""))
    for name in ("last_fork", "win"):
        op.add_column("games", sa.Column(name, sa.String()))
    for name in ("won_at", "hinted_at"):
        op.add_column("games", sa.Column(name, sa.BigInteger()))
    # The line that won may have been played over, so a game's id stands in for its hash.
    op.execute("""
        UPDATE games SET
            family = id,
            begun = state NOT LIKE '%"line"_[]%',
            win = CASE WHEN ever_won THEN id END,
            won_at = CASE WHEN ever_won THEN played_at END,
            hinted_at = CASE WHEN hinted OR hinted IS NULL THEN 0 END
    """)
    op.drop_index("ix_games_deal", "games")
    with op.batch_alter_table("games") as games:
        games.drop_column("ever_won")
    op.create_index("ix_games_family", "games", ["family"])
    by_deal = ["player_id", "deal", "listed", "played_at", "variant", "level"]
    op.create_index("ix_games_deal", "games", by_deal)


def _date_settings() -> None:
    db, players = op.get_bind(), sa.table("players", sa.column("id"), sa.column("settings"))
    some = sa.select(players).order_by(players.c.id).limit(_ROWS_AT_A_TIME)
    rewrite = (
        players.update()
        .where(players.c.id == sa.bindparam("player"))
        .values(settings=sa.bindparam("dated"))
    )
    last = ""
    while rows := db.execute(some.where(players.c.id > last)).all():
        db.execute(rewrite, [{"player": row.id, "dated": _dated(row.settings)} for row in rows])
        last = rows[-1].id


def _dated(stored: str) -> str:
    """Each choice gets the time 0, and the house rules of each game become a choice."""
    chosen = json.loads(stored)
    for variant, rules in chosen.pop("house_rules", {}).items():
        chosen[f"house_rules.{variant}"] = rules
    return json.dumps({name: [value, 0] for name, value in chosen.items()})
