"""How often the leading unit is right at each level of confidence, on documents that carry their own answer.

    python benchmarks/letter_confidence.py DATA_FOLDER

A decision that says "Theo đề nghị của Giám đốc Sở Y tế" belongs to the unit for health. That line and the letterhead
are taken away, and the rest is routed at a province and at a commune.
"""

import argparse
import gzip
import re
from collections.abc import Iterator
from itertools import pairwise, takewhile
from pathlib import Path

from nlp.assembly import from_text
from nlp.directory.bodies import Body
from nlp.directory.directory import Directory
from nlp.facts.interpret import interpret
from routing_rules.context import Context
from routing_rules.decide import decide
from routing_rules.letters.units import Units
from routing_rules.office.subjects import remit
from routing_rules.office.units import find_office

OFFICES = ("UBND tỉnh Lào Cai", "UBND xã Bảo Thắng, tỉnh Lào Cai")
BANDS = (0, 0.5, 0.7, 0.9, 0.97, 1)
NEUTRAL_HEADER = "THỦ TƯỚNG CHÍNH PHỦ\nSố: 1/QĐ-TTg\nHà Nội, ngày 01 tháng 11 năm 2025\nQUYẾT ĐỊNH"
OPENING = re.compile(r"Căn cứ|Theo đề nghị|Xét đề nghị")
PROPOSAL = re.compile(r"(Theo|Xét) đề nghị của")
NEXT_GROUNDS = re.compile(r"Căn cứ .*;$|(Theo|Xét) đề nghị của")
NO_TITLE = re.compile(r"[IVX\d]+\.|CỘNG|BỘ |CHỦ TỊCH|ỦY BAN|HỘI ĐỒNG|PHỤ LỤC")
PARAGRAPHS = 70


def documents(paragraphs: list[str], directory: Directory) -> Iterator[tuple[str, Body]]:
    """The corpus is bare paragraphs. A document starts at a title in capitals that its legal grounds follow."""
    titles = [
        at
        for at, (line, following) in enumerate(pairwise(paragraphs))
        if line.isupper() and len(line) > 40 and OPENING.match(following) and not NO_TITLE.match(line)
    ]
    for start, end in pairwise([*titles, len(paragraphs)]):
        title, *body = paragraphs[start : min(end, start + PARAGRAPHS)]
        proposal = next(filter(PROPOSAL.search, body[:25]), "")
        proposers = [link.body for link in directory.mentions(proposal) if link.body and remit(link.body, directory)]
        if proposers:
            cut = body.index(proposal)
            # Where the next document's title was not told from text, its grounds show where this one has ended.
            body = [*body[:cut], *takewhile(lambda line: not NEXT_GROUNDS.match(line), body[cut + 1 :])]
            yield "\n".join([NEUTRAL_HEADER, title.removeprefix("QUYẾT ĐỊNH "), *body]), proposers[0]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", type=Path)
    with gzip.open(parser.parse_args().data / "text" / "official-2025-tnt305.txt.gz", "rt", encoding="utf-8") as file:
        paragraphs = file.read().splitlines()
    directory, outcomes = Directory.bundled(), []
    for text, proposer in documents(paragraphs, directory):
        extraction = interpret(from_text(text), [])
        for office in map(find_office, OFFICES):
            context = Context(office=office)
            units = Units(office, context)
            own = units.of(proposer)
            right = {own} if own else {units.owners[subject] for subject in remit(proposer, directory)}
            if lead := decide(extraction, context).lead:
                outcomes.append((lead.confidence, lead.id in right))
    print("confidence  decisions  mean  right")
    for low, high in pairwise(BANDS):
        if band := [outcome for outcome in outcomes if low <= outcome[0] < high]:
            mean, right_share = (sum(column) / len(band) for column in zip(*band, strict=True))
            print(f"{low:.2f}-{high:.2f}  {len(band):9}  {mean:5.2f}  {right_share:.2f}")


if __name__ == "__main__":
    main()
