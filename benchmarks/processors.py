"""Whether int8 gives the same spans on a processor without VNNI. valgrind stands in for one: it offers AVX2 at most.

python -m benchmarks.processors
"""

import json
import subprocess
import sys

from nlp.tagging.card import BUNDLED
from nlp.tagging.tagger import Tagger
from resources import RESOURCES


def spans() -> dict[str, float]:
    text = (RESOURCES / "samples" / "giay-moi-hop.txt").read_text(encoding="utf-8")
    return {f"{span.label} {span.start} {span.end}": span.confidence for span in Tagger(BUNDLED, threads=1).tag(text)}


if __name__ == "__main__":
    if sys.argv[1:]:
        print(json.dumps(spans()))
    else:
        command = ["valgrind", "--quiet", "--tool=none", sys.executable, "-m", "benchmarks.processors", "inside"]
        here, there = spans(), json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout)
        both = here.keys() & there.keys()
        print(f"{len(here)} spans here, {len(there)} without VNNI, {len(both)} in both")
        print(f"Their confidences differ by {max(abs(here[span] - there[span]) for span in both):.4f} at most")
