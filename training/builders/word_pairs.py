"""Counts the syllables of official Vietnamese, and pairs of them, for mending the accents that OCR gets wrong.

python -m training.builders.word_pairs FOLDER, where FOLDER holds *.txt.gz with a paragraph on each line.
"""

import gzip
import re
import sys
from collections import Counter
from itertools import pairwise
from pathlib import Path

from nlp.assembly import tidy
from nlp.reading.scan.word_pairs import PAIRS_FILE
from nlp.text.spelling import with_late_tone
from nlp.text.syllables import is_syllable

_LEAST_COUNT = 6


def count(folder: Path) -> Counter[str]:
    paragraphs: set[str] = set()
    for path in folder.glob("*.txt.gz"):
        with gzip.open(path, "rt", encoding="utf-8") as lines:
            paragraphs.update(lines)
    counts: Counter[str] = Counter()
    for paragraph in paragraphs:
        tokens = re.findall(r"\w+|\S", tidy(paragraph).lower())
        words = [with_late_tone(token) if is_syllable(token) else "" for token in tokens]
        counts.update(filter(None, words))
        counts.update(f"{first} {second}" for first, second in pairwise(words) if first and second)
    return counts


if __name__ == "__main__":
    table = "".join(f"{key}\t{n}\n" for key, n in sorted(count(Path(sys.argv[1])).items()) if n >= _LEAST_COUNT)
    PAIRS_FILE.write_bytes(gzip.compress(table.encode(), mtime=0))
