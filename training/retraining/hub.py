"""Downloads from the model hub, by its own client.

That checks each file's size, waits on a busy server, takes up a dropped line and trusts the system's certificates.
"""

from functools import partial
from importlib.metadata import version
from pathlib import Path
from typing import Any

from huggingface_hub import hf_hub_download, hf_hub_url
from huggingface_hub.errors import HfHubHTTPError
from huggingface_hub.utils.tqdm import silent_tqdm

from training.events import Report
from training.retraining.downloads import failure, progress


def download_from_hub(repository: str, name: str, folder: Path, report: Report) -> None:
    """A file that is there already is kept, so a run that is resumed needs no network and finds the same weights."""
    if (folder / name).exists():
        return
    for abandoned in folder.rglob("*.incomplete"):  # by a process that was stopped; the client never takes one up
        abandoned.unlink()
    bar: Any = partial(_Progress, name, report)
    try:
        hf_hub_download(
            repository,
            name,
            local_dir=folder,
            token=False,
            library_name="vanthu",
            library_version=version("vanthu"),
            tqdm_class=bar,
        )
    except Exception as error:  # the client, httpx and the system each have their own classes
        raise failure(hf_hub_url(repository, name), _cause(error)) from error


class _Progress(silent_tqdm):
    def __init__(self, name: str, report: Report, *, total: int | None, initial: int, **_: object) -> None:
        self._name, self._report, self._done, self._total = name, report, initial, total or 0

    def update(self, n: float | None = 1) -> None:
        self._done += int(n or 0)
        self._report(progress(self._name, self._done, self._total))


def _cause(error: BaseException) -> str:
    """The client wraps a refusal or a network error in advice for programmers."""
    if isinstance(error, HfHubHTTPError):
        return f"HTTP {error.response.status_code} {error.response.reason_phrase}"
    return _cause(error.__cause__) if error.__cause__ else str(error).partition("\n")[0]
