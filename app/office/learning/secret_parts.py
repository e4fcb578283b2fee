"""The rows of a register that are secret by what stands over them: its name, its title or a caption."""

import re

from app.office.setup.tables.sheets import Page
from nlp.inspection.sheet_words import has_mark, is_secret_title
from nlp.inspection.typed import mark_in_margins

_ORDINARY = re.compile(r"(?i)\b(?:thường(?! trực| vụ| xuyên)|không mật)\b")
_LONGEST_CAPTION = 5  # words, unless it is merged or in capitals


def secret_numbers(name: str, page: Page, first: int, last: int) -> set[int]:
    """Returns their numbers. The headings are in the rows from `first` to `last`."""
    if page.is_stamped or has_mark(name) or is_secret_title(name):
        return set(page.grid)
    secret, is_under_one = set(), False
    for number, row in sorted((page.grid | page.captions).items()):
        texts = [cell for cell in row.values() if isinstance(cell, str) and re.search(r"[^\WIVX\d]", cell)]
        is_a_title = number < first or (number < last and len(texts) == 1)
        if is_a_title and (any(map(is_secret_title, texts)) or mark_in_margins(texts)):
            return set(page.grid)
        is_brief = len(texts) == 1 and (texts[0].isupper() or len(texts[0].split()) <= _LONGEST_CAPTION)
        if number > last and (is_brief or number in page.captions):
            is_under_one = any(map(is_secret_title, texts)) or (is_under_one and not _ORDINARY.search(" ".join(texts)))
        if is_under_one:
            secret.add(number)
    return secret
