import os

import pytest
from hypothesis import settings

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
if os.name == "nt":  # where offscreen Qt would find no fonts
    os.environ.setdefault("QT_QPA_FONTDIR", os.path.expandvars(r"%WINDIR%\Fonts"))
# There is a test process for each core already, and torch's threads spin while they wait for one another.
os.environ.setdefault("OMP_NUM_THREADS", "1")
settings.register_profile("seeded", derandomize=True, max_examples=60, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Keeps every test away from the real workspace."""
    monkeypatch.setenv("VANTHU_HOME", str(tmp_path / "home"))
    return tmp_path / "home"
