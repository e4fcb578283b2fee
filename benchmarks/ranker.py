"""CPU time for the ranker to load, to learn a long history, and to heed one more decision.

python -m benchmarks.ranker [ROWS]
"""

import random
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager

from nlp.records import replace
from routing_rules.context import Context, Precedent
from routing_rules.letters.letter import Letter
from routing_rules.letters.ranker.ranking import rank
from routing_rules.letters.review import cross_validate
from routing_rules.letters.telling_words import telling_words
from training.builders.ranker.cases import context_of, letter_of, units_of
from training.builders.ranker.lines import framed, written_lines

OFFICE = "ubnd-tinh"
NEW_MATTER = "chiến dịch Hoa Ban mùa xuân"


@contextmanager
def timed(name: str) -> Iterator[None]:
    started = time.process_time()
    yield
    print(f"{time.process_time() - started:7.3f} s  {name}")


def lead(letter: Letter, context: Context) -> str:
    return rank(letter, units_of(OFFICE), context).offers[0].id


def main(count: int) -> None:
    chance, units, cold = random.Random(0), units_of(OFFICE), context_of(OFFICE)
    lines = [line for line in written_lines() if line.subjects[0] in units.owners]
    rows = tuple(
        Precedent(subject=framed(line, chance).text, destination=units.owners[line.subjects[0]])
        for line in chance.choices(lines, k=count)
    )
    first, second, new = (letter_of("Bộ Y tế", title, "") for title in ("tiêm chủng", "thu hồi thuốc", NEW_MATTER))
    with timed("the first letter, with no history"):
        lead(first, cold)
    taught = replace(cold, precedents=rows)
    with timed(f"the first letter after {count} past rows"):
        lead(first, taught)
    with timed("the next letter"):
        lead(second, taught)
    before = lead(new, taught)
    decision = Precedent(subject=NEW_MATTER, destination=next(unit for unit in units.active if unit != before))
    with timed("a letter after one more decision"):
        after = lead(new, replace(taught, precedents=(*rows, decision)))
    print(f"           it went from {before} to {after}, and people chose {decision.destination}")
    with timed("cross-validation"):
        cross_validate(rows, cold)
    with timed("the words of each unit"):
        telling_words(taught)


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 20_000)
