"""Each day's deal, and each person's try at it"""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.add_column("rooms", sa.Column("daily", sa.Text(), nullable=True))
    op.add_column("games", sa.Column("daily", sa.Text(), nullable=True))
    op.create_table(
        "daily_deals",
        sa.Column("day", sa.Text(), nullable=False),
        sa.Column("secret", sa.Text(), nullable=False),
        sa.Column("record", sa.JSON(), nullable=False),
        sa.PrimaryKeyConstraint("day", name=op.f("pk_daily_deals")),
    )
    op.create_table(
        "daily_tries",
        sa.Column("day", sa.Text(), nullable=False),
        sa.Column("player_id", sa.Text(), nullable=False),
        sa.Column("code", sa.Text(), nullable=False),
        sa.Column("game_id", sa.Text(), nullable=True),
        sa.Column("started_at", sa.DateTime(timezone=True), nullable=True),
        sa.Column("finished_at", sa.DateTime(timezone=True), nullable=True),
        sa.Column("points", sa.Integer(), nullable=True),
        sa.Column("ms", sa.Integer(), nullable=True),
        sa.Column("breaks", sa.Integer(), nullable=True),
        sa.ForeignKeyConstraint(
            ["player_id"], ["players.id"], name=op.f("fk_daily_tries_player_id"), ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(
            ["code"], ["rooms.code"], name=op.f("fk_daily_tries_code"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("day", "player_id", name=op.f("pk_daily_tries")),
        sa.UniqueConstraint("code", name=op.f("uq_daily_tries_code")),
    )
    op.create_index(op.f("ix_daily_tries_player_id"), "daily_tries", ["player_id"])
