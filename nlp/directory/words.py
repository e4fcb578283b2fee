"""A stretch of text as words that can be compared with names."""

import re
from functools import lru_cache

from nlp.text.spelling import unaccented, with_late_tone

_WORD = re.compile(r"[^\W_]+")
_SPACES = re.compile(r"[^\S\n]+")
_key = lru_cache(maxsize=1 << 14)(unaccented)


@lru_cache(maxsize=1 << 14)
def spelling(word: str) -> str:
    """The word with its accents, but with case and the place of the tone mark levelled."""
    return with_late_tone(word.lower().replace("ð", "đ"))


@lru_cache(maxsize=1024)
def phrase_spelling(phrase: str) -> str:
    """The spelling of each word, without the marks between them."""
    return " ".join(map(spelling, _WORD.findall(phrase)))


def first_key(phrase: str) -> str:
    """The key of a phrase's first word, which is empty where it has none."""
    word = _WORD.search(phrase)
    return _key(word[0]) if word else ""


def keys_and_words(phrase: str) -> tuple[list[str], list[str]]:
    """Returns the words of a table's phrase, which needs no offsets: as keys, and as they are written."""
    written = _WORD.findall(phrase)
    return list(map(_key, written)), written


class Words:
    """The words of NFC `text[start:end]`. A position past either end holds an empty word."""

    def __init__(self, text: str, start: int = 0, end: int | None = None) -> None:
        self.text = text
        self.limit = len(text) if end is None else end
        found = list(_WORD.finditer(text, start, self.limit))
        self.starts = [word.start() for word in found]
        self.ends = [word.end() for word in found]
        self.keys = [_key(word[0]) for word in found]

    def __len__(self) -> int:
        return len(self.keys)

    def key(self, at: int) -> str:
        return self.keys[at] if 0 <= at < len(self.keys) else ""

    def written(self, at: int, end: int | None = None) -> str:
        if not 0 <= at < len(self.keys):
            return ""
        return self.text[self.starts[at] : self.ends[at if end is None else end - 1]]

    def gap(self, at: int) -> str:
        """The marks and line breaks before a word, without spaces."""
        if not 0 < at < len(self.keys):
            return "\n"
        return _SPACES.sub("", self.text[self.ends[at - 1] : self.starts[at]])

    def capitalised(self, at: int) -> bool:
        return self.written(at)[:1].isupper()

    def skip(self, at: int, *phrases: str) -> int:
        """The position after the first of the unaccented phrases that stands here, or else `at`."""
        for phrase in phrases:
            wanted = phrase.split()
            if self.keys[at : at + len(wanted)] == wanted:
                return at + len(wanted)
        return at

    def follows(self, at: int, *phrases: str) -> bool:
        """Whether one of the unaccented phrases runs straight into this word."""
        return not self.gap(at) and any(
            self.keys[max(at - phrase.count(" ") - 1, 0) : at] == phrase.split() for phrase in phrases
        )
