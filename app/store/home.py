"""This user's own folder. A command asks for it before it imports the database's libraries."""

import os
from pathlib import Path

from platformdirs import user_data_path


def default_home() -> Path:
    return Path(os.environ.get("VANTHU_HOME") or user_data_path("vanthu", appauthor=False)).expanduser().absolute()
