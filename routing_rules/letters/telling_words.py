"""The words that tell one unit's past letters from the others', for the admin to see."""

from collections import Counter
from functools import lru_cache

from nlp.directory.words import phrase_spelling
from nlp.tagging.words import segment
from routing_rules.context import Context
from routing_rules.office.subjects import Lexicon

_LATEST = 100  # subjects of each unit, since cutting them into words is slow
_OWN = 0.8  # the share of a word's letters that must be the unit's
_OF_ANY_LETTER = frozenset(
    phrase_spelling(word)
    for words in (
        ("báo cáo", "công văn", "văn bản", "thông báo", "quyết định", "kế hoạch", "tờ trình", "giấy mời", "dự thảo"),
        ("đề nghị", "góp ý", "ý kiến", "tham gia", "triển khai", "thực hiện", "tăng cường", "hướng dẫn", "phối hợp"),
        ("ban hành", "tổ chức", "kết quả", "tình hình", "công tác", "nội dung", "địa bàn", "giai đoạn", "liên quan"),
        ("về việc", "đối với", "một số", "quy định"),
    )
    for word in words
)


def telling_words(context: Context, most: int = 8) -> dict[str, tuple[str, ...]]:
    """Returns, by unit id, the words that recur in its latest subjects and seldom in another unit's."""
    subjects: dict[str, list[str]] = {}
    for row in context.past_letters:
        subjects.setdefault(row.destination, []).append(row.subject)
    written: dict[str, str] = {}
    counts = {unit: Counter[str]() for unit in subjects}
    for unit, own in subjects.items():
        for words in map(_words, own[-_LATEST:]):
            written.update(words)
            counts[unit].update(words.keys())
    everywhere = sum(counts.values(), Counter[str]())
    telling = {
        unit: [key for key, count in own.most_common() if count > max(1, _OWN * everywhere[key])]
        for unit, own in counts.items()
    }
    return {unit: tuple(written[key] for key in keys[:most]) for unit, keys in telling.items()}


@lru_cache(maxsize=1 << 13)
def _words(subject: str) -> dict[str, str]:
    """The known phrases, and the other words of several syllables: as they are shown, by their spelling."""
    subject = subject.lower() if subject.isupper() else subject
    spans = [(hit.start, hit.end) for hit in Lexicon.bundled().hits(subject)]
    for word in segment(subject, "pyvi"):
        if "_" in word.text and not any(start < word.end and word.start < end for start, end in spans):
            spans.append((word.start, word.end))
    words = {phrase_spelling(subject[start:end]): _shown(subject[start:end]) for start, end in spans}
    return {key: word for key, word in words.items() if key not in _OF_ANY_LETTER}


def _shown(word: str) -> str:
    """A name and an acronym keep their capitals."""
    return word if word.isupper() or (word.istitle() and " " in word) else word[0].lower() + word[1:]
