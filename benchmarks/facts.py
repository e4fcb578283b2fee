"""Time for the grammar and for the facts on the first quarter, the first half and the whole of a file.

python benchmarks/facts.py FILE
"""

import sys
import time
from pathlib import Path

from nlp.facts.interpret import interpret
from nlp.grammar.spans import grammar_spans
from nlp.reading.read import read
from nlp.records import replace


def main(path: Path) -> None:
    whole = read(path)
    print("characters  grammar s  facts s  spans  parts")
    for share in (4, 2, 1):
        blocks = whole.blocks[: max(1, len(whole.blocks) // share)]
        document = replace(whole, text=whole.text[: blocks[-1].end], blocks=blocks)
        started = time.process_time()
        spans = grammar_spans(document.text)
        found = time.process_time()
        parts = interpret(document, spans).parts
        grammar, facts = found - started, time.process_time() - found
        print(f"{len(document.text):10} {grammar:10.2f} {facts:8.2f} {len(spans):6} {len(parts):6}")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
