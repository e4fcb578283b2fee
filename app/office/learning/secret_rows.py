"""How a register marks a row as secret: in a column kept for that, or by the word set apart in any cell."""

import re

from app.office.setup.tables.sheets import Spoilt
from nlp.assembly import tidy
from nlp.directory.words import phrase_spelling
from nlp.facts.header.stamps import URGENCIES
from nlp.text.spelling import fold

# With its accents, since "có mặt" and "tiền mặt" head columns too.
_HEADING = re.compile(
    r"(.* )?(?<!giải )(?<!không )(mật|do mat)( (và |hoặc )?(độ )?khẩn| có| [abc]| nhà nước|( của)? văn bản)?"
)
_REMARK = re.compile(r"\(.*\)")
_NOT_SECRET = re.compile(  # folded
    rf"((van ban |binh |thong )?thuong|(khong|ko|k)( co| mat)?|cong khai|bt|0|no|false|{'|'.join(URGENCIES)}| )*"
)
_KIND = r"(?:văn bản|công văn|tài liệu|vb|cv)"
_LEVEL = r"(?:(?:tối |tuyệt )?m ?ậ ?t|(?-i:MAT)|toi mat|tuyet mat)"
_OPENS = r"(?:^|[(\[]|(?<!gan)(?<!gan )[-–—:;./\n]|(?:khẩn|hỏa tốc|hoả tốc),)"  # but "bệnh gan - mật"
_SET_APART = re.compile(rf"(?i){_OPENS} ?(?:{_KIND} |(?:đóng |có )?dấu )?{_LEVEL} ?(?:$|[-–—:;.,/()\[\]\n])")
_OPENING = re.compile(rf"(?i)^(?:{_KIND} {_LEVEL} (?:số|về|v/v|của)|{_LEVEL} (?:v/v|về việc)|(?:tối|tuyệt) mật)\b")
_IN_CAPITALS = re.compile(r"^MẬT (?![A-ZĐ]{2}|ĐỘ)|(?<!BẢO)(?<!BÍ)(?<!GAN) MẬT$")


def is_secrecy_column(heading: str) -> bool:
    """Whether it is "Độ mật", "Tối mật" or "Độ mật, khẩn", and not "Mật độ"."""
    return bool(_HEADING.fullmatch(phrase_spelling(_REMARK.sub("", heading))))


def is_ticked(cell: str | Spoilt) -> bool:
    """Whether a cell of such a column says anything but that the letter is an ordinary one."""
    if isinstance(cell, Spoilt):
        return True
    return not _NOT_SECRET.fullmatch(fold(cell)) or any(tick in cell for tick in "✓✔☑☒√×*+")


def has_mark(cell: str) -> bool:
    """Whether "mật" stands as a mark, unlike in "bảo mật", "mật độ" and "mật ong"."""
    text = "\n".join(map(tidy, cell.splitlines()))
    stands_out = not text.isupper() and _IN_CAPITALS.search(text)
    return bool(stands_out or _SET_APART.search(text) or _OPENING.search(text))
