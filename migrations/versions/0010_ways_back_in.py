"""Recovery keys, passkeys, and what is known of each device"""

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"

_TIME = sa.DateTime(timezone=True)


def upgrade() -> None:
    op.add_column("players", sa.Column("offered_key_at", _TIME, nullable=True))
    op.add_column("tokens", sa.Column("browser", sa.Text(), nullable=True))
    op.add_column("tokens", sa.Column("system", sa.Text(), nullable=True))
    op.add_column("tokens", sa.Column("seen_at", _TIME, nullable=True))
    op.create_table(
        "sign_outs",
        sa.Column("hash", sa.Text(), primary_key=True),
        sa.Column("at", _TIME, nullable=False, index=True),
    )
    op.create_table(
        "recovery_keys",
        sa.Column("hash", sa.Text(), primary_key=True),
        _owner(),
        sa.Column("is_draft", sa.Boolean(), nullable=False),
        sa.Column("created_at", _TIME, nullable=False),
    )
    op.create_table(
        "passkeys",
        sa.Column("id", sa.Text(), primary_key=True),
        _owner(),
        sa.Column("host", sa.Text(), nullable=False),
        sa.Column("public_key", sa.Text(), nullable=False),
        sa.Column("sign_count", sa.BigInteger(), nullable=False),
        sa.Column("browser", sa.Text(), nullable=True),
        sa.Column("system", sa.Text(), nullable=True),
        sa.Column("created_at", _TIME, nullable=False),
    )
    op.create_table(
        "passkey_challenges",
        sa.Column("challenge", sa.Text(), primary_key=True),
        sa.Column("expires_at", _TIME, nullable=False),
    )


def _owner() -> sa.Column[str]:
    player = sa.ForeignKey("players.id", ondelete="CASCADE")
    return sa.Column("player_id", sa.Text(), player, nullable=False, index=True)
