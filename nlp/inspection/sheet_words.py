"""The words by which a sheet or a register says "secret": in a title, a heading, a tick, a remark or any cell."""

import re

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
_IN_A_WORD = r" (?:độ|ong|mía|mã|khẩu|danh|thiết|tụy|gấu|hoa|rỉ)\b"
_OPENING = re.compile(
    rf"(?i)^(?:{_LEVEL} (?:v/v|về việc)|(?:tối|tuyệt) mật)\b|{_OPENS} ?{_KIND} {_LEVEL}\b(?!{_IN_A_WORD})"
    rf"|{_OPENS} ?độ {_LEVEL} ?(?:$|[)\],;.](?!\.))"
)
_MENTION = re.compile(rf"(?i)(?<!bảo )(?<!bí )(?<!giải )(?<!gan )\bmật\b(?!{_IN_A_WORD}| ?:)")
_DENIAL = re.compile(r"(?i)\b(?:không|ko|trừ)\b[^().;\n]*")  # (không gồm văn bản mật)
_PAPERS = rf"(?:các |cac )?(?:{_KIND}|van ban|tai lieu) (?:mật|mat)"
_KEPT_ELSEWHERE = re.compile(
    rf"(?i)\b(?:(?:đã|da) (?:loại|loai|lọc|loc|tách|tach|bỏ|bo)(?: bỏ| bo| trừ| tru| hết| het)?"
    rf"|khong (?:bao )?gom) {_PAPERS}"
    rf"|(?:^|(?<=[:(.;]))\W*{_PAPERS}\b[^().;]* (?:vào|ở|tại|trong|bằng|có) sổ (?:riêng|khác) ?(?=$|[).;])"
)
_TITLE = re.compile(
    rf"(?i)(?:(?:^|[(\[.\d–-]|\b(?:{_KIND}|sổ|so|van ban|đến|den|đi|di)) ?\b(?:{_LEVEL}|mat)"
    rf"|(?:^|\b(?:{_KIND}|sổ|đăng ký|chuyển giao|theo dõi|quản lý|chứa) )(?:bí mật nhà nước|bmnn))"
    r" ?(?:$|[()\[\]\d,]|[–-] ?\d|\b(?:đến|den|đi|di|năm|nam|quý|tháng|của)\b)"
)
_IN_CAPITALS = re.compile(r"^MẬT (?![A-ZĐ]{2}|ĐỘ)|(?<!BẢO)(?<!BÍ)(?<!GAN) MẬT$")


def is_secrecy_column(heading: str) -> bool:
    """Whether it is "Độ mật", "Tối mật" or "Độ mật, khẩn", and not "Mật độ"."""
    return bool(_HEADING.fullmatch(phrase_spelling(_REMARK.sub("", heading))))


def is_ticked(cell: str) -> bool:
    """Whether a cell of such a column says anything but that the letter is an ordinary one."""
    return not _NOT_SECRET.fullmatch(fold(cell)) or any(tick in cell for tick in "✓✔☑☒√×*+")


def is_secret_title(title: str) -> bool:
    """Whether a title or a name is that of a secret register: "Sổ đăng ký văn bản mật đến", "VB mật 2026"."""
    lines = (
        tidy(_DENIAL.sub("", _KEPT_ELSEWHERE.sub("", tidy(line.replace("_", " "))))) for line in title.splitlines()
    )
    return any(map(_TITLE.search, lines))


def mentions_secrecy(remark: str) -> bool:
    """A remark is about the paper itself, so the word counts anywhere in it: "Lưu theo chế độ mật"."""
    return bool(_MENTION.search(_DENIAL.sub("", tidy(remark))))


def has_mark(cell: str) -> bool:
    """Whether "mật" stands as a mark, unlike in "bảo mật", "mật độ" and "mật ong"."""
    text = "\n".join(map(tidy, cell.splitlines()))
    stands_out = not text.isupper() and _IN_CAPITALS.search(text)
    return bool(stands_out or _SET_APART.search(text) or _OPENING.search(text))
