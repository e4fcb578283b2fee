"""Files with one token to a line."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import groupby

from nlp.messages import say
from training.corpus.items import BrokenCorpus, Item, examples_of

_COMMENT = re.compile(r"# (\w+) = (.*)")  # "# group = 1.000123"; a bare # is a token
_NUMBER = re.compile(r"^\d+[ \t]+(?=\S+[ \t]+\S)")  # "2 Sở B-CQ", but not "05 B-NG"
DOCUMENT = "-DOCSTART-"


def read_conll(lines: list[str]) -> Iterator[Item]:
    """The tag is in the last column, but in the fourth of five: PAP_NER and VLSP keep nested entities in the fifth."""
    lines = _without_numbering(lines)
    widths = Counter(len(_columns(line)) for line in lines if line.strip() and not _COMMENT.fullmatch(line))
    width = max(2, max(widths, key=widths.__getitem__, default=2))
    group = None
    has_documents = sum(line.startswith(DOCUMENT) for line in lines) > 1  # Label Studio opens every file with one
    for _, block in groupby(enumerate(lines, 1), key=lambda numbered: bool(numbered[1].strip())):
        rows = []
        for number, line in block:
            if comment := _COMMENT.fullmatch(line):
                group = (comment[2].strip() or None) if comment[1] == "group" else group
            elif line.startswith(DOCUMENT):
                group = f"{DOCUMENT}{number}" if has_documents else None
            elif line.strip():
                rows.append((number, *_word_and_tag(line, number, width)))
        if rows:
            numbers, words, tags = zip(*rows, strict=True)
            yield Item.of_tokens(words, tags, numbers[0], group)


def write_conll(items: Iterable[Item]) -> str:
    lines, group = [], None
    for item in items:
        if item.group != group:
            group = item.group
            lines.append(f"# group = {' '.join((group or '').split())}")
        for example in examples_of([item]):
            lines += [*map("\t".join, zip(example.words, example.tags, strict=True)), ""]
    return "".join(f"{line}\n" for line in lines)


def _without_numbering(lines: list[str]) -> list[str]:
    """Many tools count a sentence's tokens in a first column, which would pass for the words."""
    tokens = (line for line in lines if line.strip() and not line.startswith(("#", DOCUMENT)))
    return [_NUMBER.sub("", line) for line in lines] if all(map(_NUMBER.match, tokens)) else lines


def _columns(line: str) -> list[str]:
    return re.split(r"\t+" if "\t" in line.strip(" \t") else " +", line.strip(" \t"))


def _word_and_tag(line: str, number: int, width: int) -> tuple[str, str]:
    """Columns are counted from the right, because a word may hold a space, or be one."""
    columns = _columns(line)
    if width > 2 and len(columns) == width - 1 and line[0] in " \t":
        columns.insert(0, "")
    if len(columns) < width:
        raise BrokenCorpus(
            say("dòng {line} có {found} cột, cần {width} cột", line=number, found=len(columns), width=width)
        )
    return " ".join(columns[: len(columns) - width + 1]), columns[-2 if width == 5 else -1]
