"""Tells a line that was broken for the page from the end of a paragraph."""

from nlp.directory.directory import Directory
from nlp.directory.heads import opens_name
from nlp.document import Block
from nlp.facts.tasks.prose.markers import BULLETS, MARKER
from nlp.facts.tasks.verbs import VERBS, starts_work
from nlp.text.patterns import lowered, spelt
from nlp.text.spelling import unaccented

_CALLS_FOR_MORE = spelt(
    r"(?:,| [-–]|\b(?:và|của|với|các|về|cho|tại|thuộc|ngày|tháng|trước|trong|(?<!cơ )sở|(?<!nội )bộ"
    r"|(?<!bàn )(?<!chuyển )(?<!ngoại )(?<!được )giao"
    r"|ubnd|ủy ban|công ty|tnhh|(?<!tự )(?<!lý )do|(?:mưu|xuất|trình|cáo) chủ tịch"
    r"|(?:văn|định|báo|hoạch|bản|quyết|tư) số|\d năm|(?<!quan )(?<!vị )(?<!tác )(?<!chế )phối hợp))$"
)
_LEADS_TO_A_NAME = spelt(  # unless it ends a short heading: "Chế độ báo cáo"
    r"(?:[,;]| và| để) (?:báo cáo|trình|gửi|tham mưu)$|\b(?:đề nghị|yêu cầu|đến|chủ tịch|giám đốc|thủ trưởng)$"
)
_ASKS_WHEN = spelt(r"\bthời (?:gian|hạn)(?: \w+){0,2}:$")
_SAYS_WHEN = spelt(r"(?:trước|trong|chậm nhất|quý|quí|tháng)\b")
_FOOTNOTE_MARK = spelt(r"\[\d{1,2}\]")
_CARRIES_OUT = spelt(r"quá trình (?:\w+ ){0,4}thực hiện$")  # and then "Kế hoạch này"
_THIS_DOCUMENT = spelt(r"\w+ \w+ này\b")
_OPENING = spelt(
    r"(?:các|giao|đề nghị|yêu cầu|trên|trong|theo|để|về|đối với|ngày|thời|đơn vị|địa điểm|thành phần|sản phẩm|kết quả"
    r"|kính|xin|sau|từ|khi|việc|nhằm|người|trường hợp|trước|quý|quí|tháng|năm|hằng|hàng|nội dung|số)\b"
)
_PAIRS = spelt(r"(?:chính trị|kinh tế|văn h(?:óa|oá)) . xã hội|lao động . thương|quốc phòng . an ninh|thi đua . khen")
_NEAR_BY = 10_000  # characters
_FULL_LINE = 24  # characters; anything shorter is a heading or a field
_WRAPPED = 60
_LONGEST_HEADING = 90
_LAST_WORDS = 20
_NAME = 60


def runs_on(text: str, low: str, block: Block, following: Block) -> bool:
    """Whether the next line goes on with this one's paragraph."""
    if block.cell != following.cell:
        return False
    if MARKER.match(low, following.start, following.end):
        return _cuts_at_a_hyphen(text, low, block, following)
    if low.startswith("nơi nhận", following.start):
        return False
    if _FOOTNOTE_MARK.fullmatch(low, block.start, block.end):
        return True
    if _open_brackets(low, block) > 0 > _open_brackets(low, following):
        return True
    if text[block.end - 1] in ".:":
        return bool(_ASKS_WHEN.search(low, block.start, block.end) and _SAYS_WHEN.match(low, following.start))
    if text[following.start].islower() or text[following.start] == "(":
        return True
    if _CALLS_FOR_MORE.search(low, max(block.end - _LAST_WORDS, block.start), block.end):
        return True
    if block.end - block.start >= _WRAPPED and _LEADS_TO_A_NAME.search(low, block.end - _LAST_WORDS, block.end):
        return not text[block.start : block.end].isupper()
    if _THIS_DOCUMENT.match(low, following.start) and _CARRIES_OUT.search(low, block.start, block.end):
        return True
    if not text[block.end - 1].isalnum():
        return False
    if _cuts_a_name(text, low, block, following):
        return True
    return _is_unfinished(text, low, block) and not _opens_anew(text, low, block, following)


def _cuts_at_a_hyphen(text: str, low: str, block: Block, following: Block) -> bool:
    """Whether what looks like a bullet is the hyphen of "Lao động - Thương binh", or of a pair that is near by."""
    if not (text[block.end - 1].isalpha() and low.startswith(("- ", "– "), following.start)):
        return False
    pair = " ".join([*low[block.start : block.end].split()[-2:], *low[following.start : following.end].split()[:3]])
    return bool(_PAIRS.match(pair)) or pair in low[max(block.start - _NEAR_BY, 0) : block.end + _NEAR_BY]


def _cuts_a_name(text: str, low: str, block: Block, following: Block) -> bool:
    """Whether the break falls inside the name of a body: "Sở Công" and then "Thương"."""
    opening = text[following.start : following.end][:_FULL_LINE]
    if not opening[0].isalpha() or _opens_sentence(opening):
        return False
    words = opening.split()[:2]
    is_a_proper_name = (
        len(words) == 2 and all(map(str.istitle, words)) and not opens_name(opening, unaccented(opening), 0)
    )
    if is_a_proper_name and _is_numbered(low, block) and not text[block.start : block.end].isupper():
        return True
    start, end = max(block.end - _NAME, block.start), min(following.start + _NAME, following.end)
    return any(link.start < block.end < link.end for link in Directory.bundled().mentions(text, start, end))


def _is_unfinished(text: str, low: str, block: Block) -> bool:
    """Whether a line with no full stop is prose, and no heading, field or cell."""
    line = text[block.start : block.end]
    is_a_heading = _is_numbered(low, block) and len(line) < _LONGEST_HEADING and not _gives_work(low, block)
    return not is_a_heading and block.cell is None and len(line) >= _FULL_LINE and not line.isupper()


def _gives_work(low: str, block: Block) -> bool:
    """Whether a line opens with a body and goes on to a verb, as no heading does."""
    marker = MARKER.match(low, block.start, block.end)
    words = low[marker.end() if marker else block.start : block.end]
    if not opens_name(words, unaccented(words), 0):
        return "phối hợp" in words
    name = next(iter(Directory.bundled().mentions(words)), None)
    return name is not None and starts_work(words, name.end + len(" "))


def _opens_anew(text: str, low: str, block: Block, following: Block) -> bool:
    """Whether the next line opens as a sentence or a cell does. After a verb, a name or a noun is only its object."""
    line = text[following.start : following.end]
    is_prose = len(line) >= _LONGEST_HEADING or line[-1] in ".;"
    if line[0].isdigit():
        return not is_prose
    if not (line[0].isalpha() and text[block.end - 1].isalpha()) or line[:8].isupper():
        return True
    last_words = VERBS.finditer(low, max(block.end - _LAST_WORDS, block.start), block.end)
    if (
        is_prose
        and (_gives_work(low, block) or not _is_numbered(low, block))
        and any(verb.end() == block.end for verb in last_words)
    ):
        return False
    opening = line[:_FULL_LINE]
    return _opens_sentence(opening) or opens_name(opening, unaccented(opening), 0)


def _open_brackets(low: str, block: Block) -> int:
    return low.count("(", block.start, block.end) - low.count(")", block.start, block.end)


def _is_numbered(low: str, block: Block) -> bool:
    marker = MARKER.match(low, block.start, block.end)
    return marker is not None and marker.lastgroup not in BULLETS


def _opens_sentence(words: str) -> bool:
    low = lowered(words)
    return starts_work(low, 0) or _OPENING.match(low) is not None
