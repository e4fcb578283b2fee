"""The second format. Each step is a function of its own, and imports nothing of the program, which goes on changing."""

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    pass
