"""The migrations of releases that do not exist, so that upgrading can be tried on real data."""

import shutil

from app.store.schema import MIGRATIONS, REVISIONS

_MIGRATION = """
import sqlalchemy as sa
from alembic import op

revision, down_revision = "{name}", "{last}"


def upgrade():
    recreate = "always" if op.get_bind().dialect.name == "sqlite" else "never"
    with op.batch_alter_table("entries", recreate=recreate) as batch:
        batch.add_column(sa.Column("{name}", sa.Text))
    {ending}
"""


def later_release(folder, steps=1, ending="pass"):
    """The attributes to give app.store.schema."""
    shutil.rmtree(folder, ignore_errors=True)
    shutil.copytree(MIGRATIONS, folder)
    revisions = list(REVISIONS)
    for step in range(steps):
        name = f"trial{step}"
        (folder / "versions" / f"{name}.py").write_text(_MIGRATION.format(name=name, last=revisions[-1], ending=ending))
        revisions.append(name)
    return {"MIGRATIONS": folder, "REVISIONS": tuple(revisions)}
