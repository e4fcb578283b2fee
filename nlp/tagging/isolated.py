"""Runs a model in a child process, for a command that has its own imports to get through meanwhile.

A thread would not do: ONNX Runtime holds the interpreter's lock while it is imported and while it loads a model.
"""

from functools import cache
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

from nlp.document import Progress, UnreadableFile
from nlp.reading.isolation import Readers
from nlp.spans import Span

if TYPE_CHECKING:
    from nlp.tagging.tagger import Tagger


def import_runtime() -> None:
    """A child process can do this while it is not yet known which model it will run."""
    import_module("nlp.tagging.tagger")


class IsolatedTagger:
    """A Tagger in the one process of a pool. It is loaded again if that process is replaced."""

    def __init__(self, pool: Readers, folder: Path | None) -> None:
        """Without a folder it is the bundled model. Raises DamagedModel."""
        self._pool = pool
        self._folder = folder
        try:
            self.model_id = pool.call(_model_id, folder)
        except UnreadableFile:  # the child failed, and says no more
            import_runtime()  # raises here too if a library is at fault, as without Visual C++ on Windows
            raise

    def tag(self, text: str) -> list[Span]:
        """As `Tagger.tag`. Raises Cancelled once the pool is closed."""
        # Progress is asked for, as it shows that the child is alive.
        return self._pool.call(_tag, self._folder, text, progress=lambda done, total: None)


@cache
def _loaded(folder: Path | None) -> "Tagger":
    from nlp.tagging.tagger import Tagger

    return Tagger(folder) if folder else Tagger.bundled()


def _model_id(folder: Path | None) -> str:
    return _loaded(folder).card.id


def _tag(folder: Path | None, text: str, progress: Progress) -> list[Span]:
    return _loaded(folder).tag(text, progress)
