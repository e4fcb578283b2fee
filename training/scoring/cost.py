"""What a model folder costs to run."""

import platform
import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from training.child import run_in_child
from training.events import Report

# The PAP_NER paper's budget for an office server.
MOST_MILLISECONDS = 50
MOST_MEGABYTES = 2000

_SENTENCES = 200


@dataclass(frozen=True)
class Cost:
    milliseconds: float  # of processor time for a sentence: sub-words, network and decoding
    memory_mb: float  # of a whole process that does nothing else
    size_mb: float
    processor: str

    @property
    def within_budget(self) -> bool:
        return self.milliseconds <= MOST_MILLISECONDS and self.memory_mb <= MOST_MEGABYTES


def measure_cost(folder: Path, sentences: Sequence[Sequence[str]]) -> Cost:
    """At batch 1 on one thread, in a fresh process, so that the caller's memory is not counted."""
    return run_in_child(partial(_measure, folder, sentences[:_SENTENCES]))


def _measure(folder: Path, sentences: Sequence[Sequence[str]], _: Report) -> Cost:
    import psutil

    from nlp.tagging.tagger import Tagger

    tagger = Tagger(folder, threads=1)
    began = time.process_time()  # on one thread this is the wait on a quiet machine, and other programs barely move it
    for words in sentences:
        tagger.tag_words([words])
    milliseconds = 1000 * (time.process_time() - began) / len(sentences)
    size = sum(path.stat().st_size for path in folder.iterdir())
    return Cost(milliseconds, psutil.Process().memory_info().rss / 1e6, size / 1e6, _processor())


def _processor() -> str:
    with suppress(OSError, IndexError):  # on Linux, `platform` only knows the family
        return Path("/proc/cpuinfo").read_text().split("model name")[1].split("\n")[0].strip("\t: ")
    return platform.processor()
