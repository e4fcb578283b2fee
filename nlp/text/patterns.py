"""How the grammar's patterns are written: in Vietnamese, in lower case, and indifferent to the way a text is spelt."""

import re
from collections.abc import Iterable

from nlp.text.spelling import unaccented, with_late_tone
from nlp.text.trie import WordTrie
from resources import RESOURCES

_WORD = re.compile(r"(?:[ ,&/–-]{0,3}va\b)?[ ,&/–-]{0,3}([a-z]+|\d+)")


def loose(pattern: str, flags: int = 0) -> re.Pattern[str]:
    """A pattern for `unaccented` text. It forgives any accent, so use it where the shape itself is telling."""
    return re.compile(re.sub(r"[^\x00-\x7f]", lambda letter: unaccented(letter[0]), pattern), flags)


def spelt(pattern: str) -> re.Pattern[str]:
    """A pattern for `lowered` text. An accent may be missing but not another: "họp" is not "hợp", nor "mời" "mới"."""
    return re.compile(re.sub(r"[À-ỹ]", lambda letter: f"[{letter[0]}{unaccented(letter[0])}]", pattern))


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
