"""Names that officers have labelled or removed, laid over what the model finds in later documents."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property

from msgspec import Struct

from nlp.directory.linking import is_other_word
from nlp.directory.words import Words, phrase_spelling, spelling
from nlp.grammar.document_numbers import NUMBER
from nlp.spans import CITATION, DOUBTFUL_BELOW, SUBJECT, Span, overlapping
from nlp.text.trie import WordTrie

CONFIDENCE = 0.99  # a person's word, but about another document
MOST_WORDS = 40

_JOINING = frozenset(("", ",", "-", "–", "—", "&", "/"))  # Văn hóa - Xã hội, Văn hóa, Xã hội
_NEIGHBOUR = re.compile(r"\w+|\S")
_NEAR = 30  # letters


class Name(Struct, frozen=True):
    """What one correction says of some words."""

    words: str
    label: str | None  # None where the span was removed
    entry: int = 0  # in which it was corrected
    # Everyday words mean different things in different places, so theirs is kept: the word or mark on each side.
    before: str | None = None
    after: str | None = None

    @property
    def holds_everywhere(self) -> bool:
        return self.before is None


class RememberedNames:
    """`names` has the latest correction first."""

    def __init__(self, names: Iterable[Name] = (), revision: int = 0) -> None:
        self._names = tuple(names)
        self.revision = revision

    def amend(self, text: str, spans: Sequence[Span], entry: int = 0) -> tuple[Span, ...]:
        """Returns the spans with the names put in or taken out. An entry's own corrections teach it nothing."""
        if not self._names:
            return tuple(spans)
        amended, cut_until, cut_in = list(spans), 0, 0  # the end of the last span removed, and the entry that said so
        for start, end, names in self._places(text):
            place = overlapping(amended, start, end)
            exact = next((span for span in amended[place] if (span.start, span.end) == (start, end)), None)
            in_doubt = exact is not None and exact.confidence < DOUBTFUL_BELOW
            beside = neighbours(text, start, end)
            for name in names:
                is_what_was_left = end <= cut_until and name.entry == cut_in  # of a span that was cut down
                if name.entry == entry or not (is_what_was_left or _holds(name, beside, in_doubt)):
                    continue
                if name.label:
                    _put(amended, Span(start, end, name.label, CONFIDENCE))
                elif exact:
                    del amended[place]
                    cut_until, cut_in = end, name.entry
                break
        return tuple(amended)

    @cached_property
    def _trie(self) -> WordTrie[Name]:
        trie: WordTrie[Name] = WordTrie()
        for name in self._names:
            trie.add(Words(name.words).keys, name)
        return trie

    def _places(self, text: str) -> Iterator[tuple[int, int, list[Name]]]:
        """Yields each stretch that some names fit, in the order of the text, and the longer first."""
        words, trie = Words(text), self._trie
        for at, key in enumerate(words.keys):
            if key not in trie.children or is_other_word(words, at):
                continue
            ends: dict[str, int | None] = {}  # many corrections have the same words
            fitting: dict[int, list[Name]] = {}
            for length, name in trie.prefixes(words.keys[at : at + MOST_WORDS]):
                written = f"{name.label} {name.words}"
                if written not in ends:
                    ends[written] = _end_of(name, words, at, length)
                if end := ends[written]:
                    fitting.setdefault(end, []).append(name)
            for end in sorted(fitting, reverse=True):
                yield words.starts[at], end, fitting[end]


NO_NAMES = RememberedNames()


def neighbours(text: str, start: int, end: int) -> tuple[str, str]:
    """Returns the word or mark on each side of a stretch. It is empty at an end of the line."""
    before = _NEIGHBOUR.findall(text[max(start - _NEAR, 0) : start].rpartition("\n")[2])
    after = _NEIGHBOUR.findall(text[end : end + _NEAR].partition("\n")[0])
    return spelling("".join(before[-1:])), spelling("".join(after[:1]))


def is_proper(words: str, label: str | None) -> bool:
    """Whether its capitals make it a name. A party has its first one only from opening a sentence."""
    return any(map(str.isupper, words[1:] if label == SUBJECT else words))


def _holds(name: Name, beside: tuple[str, str], in_doubt: bool) -> bool:
    """An everyday word needs both its neighbours. One that is a word is enough to settle a doubt."""
    same = [now for then, now in zip((name.before, name.after), beside, strict=True) if then == now]
    return name.holds_everywhere or len(same) == 2 or (in_doubt and any(map(str.isalnum, same)))


def _end_of(name: Name, words: Words, at: int, length: int) -> int | None:
    """Returns where the name ends, if the words that have its letters are also written as it is."""
    own, text = Words(name.words), words.text
    start, end = words.starts[at], words.ends[at + length - 1]
    written = text[start:end]
    # "họ kinh doanh" is not "hộ kinh doanh", but a text may have no accents at all.
    if phrase_spelling(written) != phrase_spelling(name.words) and not (length > 2 and written.isascii()):
        return None
    if name.words[0].isupper() and is_proper(name.words, name.label) and written[0].islower():
        return None
    if length == 1 and name.words.isupper() and not written.isupper():  # AN, An
        return None
    for step in range(1, length):
        gap, own_gap = words.gap(at + step).replace("\n", ""), own.gap(step)
        if gap != own_gap and not (own_gap and {gap, own_gap} <= _JOINING):
            return None
    numbers = NUMBER.finditer(text, max(start - _NEAR, 0), end + _NEAR)
    if any(number.start() < edge < number.end() for number in numbers for edge in (start, end)):
        return None  # the SYT of 12/SYT-NVY
    closing = name.words[own.ends[-1] :]  # a bracket
    return end + len(closing) if text.startswith(closing, end) else end


def _put(spans: list[Span], name: Span) -> None:
    """The name takes the place of the pieces that were found of it. Inside a longer span it is left alone."""
    place = overlapping(spans, name.start, name.end)
    for rival in spans[place]:
        same_words = (rival.start, rival.end) == (name.start, name.end)
        if same_words and rival.label == name.label and rival.confidence >= DOUBTFUL_BELOW:
            return
        holds_it = rival.start <= name.start and name.end <= rival.end and not same_words
        sticks_out = rival.start < name.start or name.end < rival.end
        is_firm = rival.label == CITATION or rival.confidence == CONFIDENCE
        if holds_it or (sticks_out and is_firm):
            return
    spans[place] = [name]
