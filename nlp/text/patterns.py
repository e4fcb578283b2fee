"""How the grammar's patterns are written: in Vietnamese, in lower case, and indifferent to the way a text is spelt."""

import re
from collections.abc import Iterable
from functools import cached_property
from typing import cast

from nlp.text.spelling import BASE_LETTERS, unaccented, with_late_tone
from nlp.text.trie import WordTrie
from resources import RESOURCES

_WORD = re.compile(r"(?:[ ,&/–-]{0,3}va\b)?[ ,&/–-]{0,3}([a-z]+|\d+)")
_ASCII = {code: chr(code) for code in range(0x80)}  # keeps its case, since \W is not \w
_WITHOUT_ACCENTS = BASE_LETTERS | _ASCII
_WITH_OR_WITHOUT_ACCENTS = {
    code: f"[{chr(code)}{base}]" if code >= ord("À") else base for code, base in _WITHOUT_ACCENTS.items()
}


class _Deferred:
    """Stands for a pattern, and compiles it when one of its methods is first asked for."""

    def __init__(self, pattern: str, flags: int) -> None:
        self.pattern = pattern
        self._flags = flags

    @cached_property
    def _compiled(self) -> re.Pattern[str]:
        return re.compile(self.pattern, self._flags)

    def __getattr__(self, name: str) -> object:
        method = getattr(self._compiled, name)
        setattr(self, name, method)
        return method


def deferred(pattern: str, flags: int = 0) -> re.Pattern[str]:
    """As `re.compile`, but the work is left until the first use: a short letter needs only some of the patterns.

    Call the pattern's own methods, since the functions of `re` do not take it.
    """
    return cast(re.Pattern[str], _Deferred(pattern, flags))


def loose(pattern: str, flags: int = 0) -> re.Pattern[str]:
    """A pattern for `unaccented` text. It forgives any accent, so use it where the shape itself is telling."""
    return deferred(pattern.translate(_WITHOUT_ACCENTS), flags)


def spelt(pattern: str) -> re.Pattern[str]:
    """A pattern for `lowered` text. An accent may be missing but not another: "họp" is not "hợp", nor "mời" "mới".

    "Đã" loses both its marks or neither, since "đa" is a common word of its own: tối đa, đa dạng.
    """
    return deferred(pattern.translate(_WITH_OR_WITHOUT_ACCENTS).replace("[đd][ãa]", "(?:đã|da)"))


def lowered(text: str) -> str:
    """Lower case, letter for letter."""
    return text.replace("İ", "i").lower()


def spellings(words: str) -> str:
    """A pattern for `lowered` text: any of the comma-separated words, rightly accented or with no accents at all.

    Short words need this care, since "3 dòng" is no money and "5 thắng" is no period.
    """
    forms = {
        form
        for word in map(str.strip, words.split(","))
        for form in (word, " ".join(map(with_late_tone, word.split())), unaccented(word))
    }
    return f"(?:{'|'.join(sorted(forms, key=lambda form: (-len(form), form)))})"


def table(name: str) -> list[str]:
    """The lines of a file in resources/grammar, without its comments."""
    lines = (RESOURCES / "grammar" / name).read_text(encoding="utf-8").splitlines()
    return [line for line in lines if line and not line.startswith("#")]


class Names:
    """Names to look for in `unaccented` text, whatever commas, dashes or "và" stand between their words."""

    def __init__(self, names: Iterable[str]) -> None:
        self._trie: WordTrie[str] = WordTrie()
        for name in names:
            self._trie.add(_WORD.findall(unaccented(name)), name)

    def end_of(self, bare: str, position: int) -> int | None:
        """Where the longest name that starts at `position` ends."""
        node, end = self._trie, None
        while (word := _WORD.match(bare, position)) and word[1] in node.children:
            node, position = node.children[word[1]], word.end()
            if node.values:
                end = position
        return end
