"""Finds the ordinary words that official Vietnamese writes with a capital, so that masking can leave them.

python -m training.builders.capitals FILE..., each a *.txt.gz with a paragraph on each line. Give it laws and guides,
not letters: a name that is frequent in them would never be masked.
"""

import gzip
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from training.corpus.vocabulary import CAPITALS_FILE, WORD, compounds, key

_LEAST_COUNT = {"opener": 5, "term": 5, "acronym": 3}
_LEAST_COUNT_OF_LONE_TERM = 15
# Alone, each of these may be a person, however often it is a word.
_LISTED = (
    "an anh bảo bắc bình cao châu chi chiến chính công cường dân diệu doanh dung dũng duy dương đại đạt định đông đức "
    "giang hà hải hạnh hậu hiền hiệp hiếu hoa hoà hoàn hoàng học hồng huệ hùng huy hương khang khánh khoa kim lan lâm "
    "liên linh loan long lộc lợi lực lương ly lý mai mạnh minh mỹ nam nga ngân nghĩa ngọc nguyên nhân nhật ninh phát "
    "phi phong phú phúc phương quang quân quốc quý quyền quyết sang sáng sinh sơn tài tâm tân thái thanh thành thảo "
    "thắng thiện thịnh thu thuận thuỷ thư thương tiến tín tình toàn trang trí trọng trung tú tuyến tuyền vân văn việt "
    "vinh vũ xuân ý yên yến"
)
_GIVEN_NAMES = frozenset(map(key, _LISTED.split()))
_HEADING = "# Capitalised words that are no names. Built by training.builders.capitals from laws and guides.\n"


def uses(paragraph: str) -> Iterator[tuple[str, str]]:
    """Yields the kind and the key of each capitalised word that is no part of a longer name."""
    words = list(WORD.finditer(paragraph))
    for at, word in enumerate(words):
        if not word[0][0].isupper() or not word[0].isalpha() or len(word[0]) == 1:
            continue
        gap = paragraph[words[at - 1].end() : word.start()] if at else ""
        before = words[at - 1][0] if gap == " " else ""
        following = words[at + 1] if at + 1 < len(words) else None
        after = following[0] if following and paragraph[word.end() : following.start()] == " " else ""
        if word[0].isupper():
            if before.islower() and not after.isupper():
                yield "acronym", key(word[0])
        elif not before:
            if after.islower() and gap.strip() != ",":
                yield "opener", key(word[0])
                if key(word[0]) in _GIVEN_NAMES:
                    yield "opener", f"{key(word[0])} {key(after)}"  # Sinh ngày
        elif before.islower() and not after.istitle():
            yield "term", key(word[0])
            if after.islower() and after.isalpha():
                yield "term", f"{key(word[0])} {key(after)}"


def table(files: list[Path]) -> str:
    """The text of resources/masking/capitals.txt."""
    paragraphs: set[str] = set()
    for path in files:
        with gzip.open(path, "rt", encoding="utf-8") as lines:
            paragraphs.update(lines)
    counts = Counter(use for paragraph in paragraphs for use in uses(paragraph))
    dictionary, rows = compounds(), []
    for (kind, words), count in sorted(counts.items()):
        first = words.split()[0]
        if first in _GIVEN_NAMES and (words in dictionary) == (kind == "opener"):
            continue  # the dictionary has "Thanh tra" already, and "Nam và" inside a sentence is no term
        is_lone_term = kind == "term" and " " not in words
        least = _LEAST_COUNT_OF_LONE_TERM if is_lone_term else _LEAST_COUNT[kind]
        if count >= least and words not in _GIVEN_NAMES:
            rows.append(f"{kind}\t{words}\n")
    return _HEADING + "".join(rows)


if __name__ == "__main__":
    CAPITALS_FILE.write_text(table([Path(name) for name in sys.argv[1:]]), encoding="utf-8")
