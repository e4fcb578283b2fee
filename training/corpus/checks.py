"""What to know of a corpus before training on it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations

from nlp.messages import say
from nlp.text.spelling import fold
from training.corpus.conll import DOCUMENT
from training.corpus.duplicates import NearCopies
from training.corpus.items import BrokenCorpus, Item, examples_of, labels_of
from training.scoring.statistics import cohens_kappa
from training.scoring.tags import illegal_moves


@dataclass(frozen=True)
class Finding:
    """A fault stops training. The rest only bear on how far a score can be trusted."""

    text: str
    is_fault: bool = False


def check(parts: dict[str, list[Item]]) -> list[Finding]:
    """`parts` are named splits, the one to train on first."""
    findings = [finding for name, items in parts.items() for finding in _broken_tags(name, items)]
    indexes = {name: NearCopies(item.sentence.text for item in parts[name]) for name in list(parts)[:-1]}
    for earlier, later in combinations(parts, 2):
        if copies := [item for item in parts[later] if item.sentence.text in indexes[earlier]]:
            text = say(
                "{later}: {count}/{total} câu trùng hoặc gần trùng với {earlier} (dòng {lines}).",
                later=later, earlier=earlier, count=len(copies), total=len(parts[later]), lines=_lines(copies),
            )  # fmt: skip
            findings.append(Finding(text))
        if shared := _groups(parts[earlier]) & _groups(parts[later]):
            text = say("{one} và {other} có chung {count} thủ tục.", one=earlier, other=later, count=len(shared))
            findings.append(Finding(text))
    labels = labels_of(item for items in parts.values() for item in items)
    for one, other in combinations(labels, 2):
        if fold(one) == fold(other):
            findings.append(Finding(say("Hai nhãn {one} và {other} có lẽ là một.", one=one, other=other)))
    first = next(iter(parts))
    if unseen := set(labels) - set(labels_of(parts[first])):
        findings.append(Finding(say("{part} không có nhãn {labels}.", part=first, labels=", ".join(sorted(unseen)))))
    return findings


def agreement(first: Sequence[Item], second: Sequence[Item]) -> tuple[float, int]:
    """Cohen's kappa over the tags of the syllables, and the number of texts that both have labelled."""
    theirs = {item.sentence.text: item for item in second}
    ours = list({item.sentence.text: item for item in first if item.sentence.text in theirs}.values())
    if not ours:
        raise BrokenCorpus(say("Hai tệp không có câu nào chung."))
    one, other = (
        [tag for example in examples_of(items, "syllables") for tag in example.tags]
        for items in (ours, [theirs[item.sentence.text] for item in ours])
    )
    return cohens_kappa(one, other), len(ours)


def _broken_tags(name: str, items: list[Item]) -> Iterator[Finding]:
    if malformed := [item for item in items if item.malformed_tags]:
        tags = ", ".join(sorted({tag for item in malformed for tag in item.malformed_tags})[:5])
        text = say(
            "{part}: nhãn không theo dạng BIO: {tags} (dòng {lines}).", part=name, tags=tags, lines=_lines(malformed)
        )
        yield Finding(text, is_fault=True)
    if strays := [item for item in items if item.example and illegal_moves(item.example.tags)]:
        text = say(
            "{part}: {count} câu có nhãn I- không nối tiếp nhãn nào, sẽ được coi là B- (dòng {lines}).",
            part=name, count=len(strays), lines=_lines(strays),
        )  # fmt: skip
        yield Finding(text)


def _groups(items: list[Item]) -> set[str]:
    """A document that only its place in the file names is not the same as another file's."""
    return {item.group for item in items if item.group and not item.group.startswith(DOCUMENT)}


def _lines(items: list[Item]) -> str:
    return ", ".join(str(item.line) for item in items[:5]) + ("…" if len(items) > 5 else "")
