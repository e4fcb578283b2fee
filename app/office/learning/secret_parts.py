"""The rows of a register that are secret by what stands over them: its name, its title or a caption."""

import re

from app.office.setup.tables.sheets import Page, Row
from nlp.assembly import tidy
from nlp.inspection.sheet_words import has_mark, is_secret_title
from nlp.inspection.typed import mark_in_margins
from nlp.messages import Message, say

_ORDINARY = re.compile(r"(?i)\b(?:thường(?! trực| vụ| xuyên)|không mật)\b")
_LONGEST_CAPTION = 5  # words, unless it is merged or in capitals


def why_all_secret(name: str, page: Page, first: int, last: int) -> Message | None:
    """Quotes what makes a whole sheet secret. The headings are in the rows from `first` to `last`."""
    if page.stamp:
        return say("Đầu trang, chân trang hoặc hộp chữ của tệp ghi “{words}”.", words=page.stamp.upper())
    if has_mark(name) or is_secret_title(name):
        return say("Tên trang tính ghi “{words}”.", words=name)
    for number, row in sorted((page.grid | page.captions).items()):
        texts = _texts(row) if number < last else []
        if number < first or len(texts) == 1:
            marked = [text for text in texts if is_secret_title(text) or mark_in_margins([text])]
            if marked and name:
                return say("Phía trên bảng ở trang tính “{name}” ghi “{words}”.", name=name, words=tidy(marked[0]))
            if marked:
                return say("Phía trên bảng ghi “{words}”.", words=tidy(marked[0]))
    return None


def under_secret_captions(page: Page, last: int) -> set[int]:
    """Returns the numbers of those rows. The headings end in the row `last`."""
    secret, is_under_one = set(), False
    for number, row in sorted((page.grid | page.captions).items()):
        texts = _texts(row)
        is_brief = len(texts) == 1 and (texts[0].isupper() or len(texts[0].split()) <= _LONGEST_CAPTION)
        if number > last and (is_brief or number in page.captions):
            is_under_one = any(map(is_secret_title, texts)) or (is_under_one and not _ORDINARY.search(" ".join(texts)))
        if is_under_one:
            secret.add(number)
    return secret


def _texts(row: Row) -> list[str]:
    return [cell for cell in row.values() if isinstance(cell, str) and re.search(r"[^\WIVX\d]", cell)]
