"""Each game holds its result, from which its stars follow. The stars already given stay."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.add_column("players", sa.Column("last_forked", sa.String()))
    for name in ("without_hints", "without_undo"):
        op.add_column("games", sa.Column(name, sa.Boolean()))
    op.add_column("games", sa.Column("won_by", sa.String()))
    # An undo had no time, so it is not known whether one came before the win.
    op.execute("""
        UPDATE games SET
            without_hints = CASE
                WHEN hinted_at IS NULL OR hinted_at > won_at THEN true
                WHEN hinted THEN false
            END,
            without_undo = CASE WHEN NOT undone THEN true END
        WHERE won_at IS NOT NULL
    """)
    on_the_journey = sa.text("journey IS NOT NULL")
    op.create_index(
        "ix_games_journey",
        "games",
        ["player_id", "played_at", "journey", "won_at", "without_hints", "without_undo"],
        sqlite_where=on_the_journey,
        postgresql_where=on_the_journey,
    )
