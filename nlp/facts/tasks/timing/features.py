"""What the model sees of a candidate: its form, the words around it, and what stands above it."""

import re
from collections.abc import Iterator
from datetime import date
from itertools import pairwise

from msgspec import Struct

from nlp.directory.heads import opens_name
from nlp.facts.tasks.timing.candidates import Candidate
from nlp.facts.tasks.timing.cues import introduction, kinds, occasions
from nlp.text.patterns import loose
from nlp.text.spelling import unaccented

WORDING = "~"  # opens the name of a feature that is only words, which training trusts less

_REACH = 320  # characters on either side
_SHORT = 6  # tokens, up to which a line leans on the one above it
_STOP = re.compile(r"(?<=[^\W\d]{2})(?<!T[PpXx])\. |(?<=[\d)]{2})\. |\n(?![a-zđ][^\W\d])")
_TOKEN = re.compile(r"\d+(?:[/.]\d+)*|[a-z]+|[,;:()“”\"%]")
_MARKER = re.compile(r"^\W*(?:(?:\d+(?:\.\d+)*|[a-z]|[ivx]+)[.)] )?")
_LIMIT = r"\b(?:trước|chậm nhất|trong (?:ngày|tháng|quý))\b[^;]{0,30}\d"
_HAS_LIMIT = loose(_LIMIT)
_SHARES_LIMIT = loose(rf"{_LIMIT}(?: \([^()]*\)| đối với [^,;]*)?(?:,|,? và) $")  # trước ngày 10/3 (đợt 1) và
_PURPOSE = loose(
    r"\b(?:để|nhằm|làm cơ sở|làm căn cứ) (?!nghị|xuất|án|tài|cương|vụ|ra )(?:(?!đề nghị|yêu cầu|giao )[^;])*$"
)
_THEREFORE = loose(r",? (?:nên|do đó|do vậy|vì vậy),? (?:\w+ ){0,6}(?:đề nghị|yêu cầu)\b")
_ASKS = loose(r"\b(?:đề nghị|yêu cầu)\b")
_REQUEST = loose(r"(?:[^,;]{0,40} )??(?:đề nghị (?:quý|các|sở|ubnd|ủy ban)|^đề nghị|^yêu cầu|^giao|^chuyển) ")
_CONDITION_GOES_ON = loose(  # with no accents, "vẫn" is also the "văn" of "văn bản", and "thì" the "thi" of "thi công"
    r"\)?,? (?:thì(?! công| hành| đua| tuyển| điểm)|mà(?! số)|nhưng(?! đơn vị| nội dung| trường hợp)|được tiếp tục"
    r"|trở (?:về|đi)|vẫn(?! bản| phòng| thư| hóa| hành| động| chuyển))\b"
)
_DESCRIBES = loose(  # giấy phép [hết hạn trước ]ngày 30/6
    r"\b(?:hết hạn|hiệu lực|(?<!hoc )(?<!tuyen )(?<!ve )sinh|nghỉ hưu|tiếp nhận|xảy ra|được cấp|đã \w+(?: \w+)?)"
    r" (?:trước|trong|vào|sau|từ) $"
)
_FORBIDS = loose(r"\bkhông (?:được|tổ chức) (?!chậm|muộn|để|quá|kéo dài)[^,;]*$")  # không được công bố trước …
_RELATIVE = loose(r",? (?:qua|vừa qua|đầu|cuối|gần|tới|liên tục|trước)\b")  # trong 10 ngày[ qua]
_PROMISE_FOLLOWS = loose(r",? (?:\w+ ){1,4}(?<!chia )sẽ\b")  # ngày 20/6[ Sở sẽ] công bố
_GIVES_WAY = loose(
    r"\)?,? (?:nay |sẽ |được |xin |tạm |bị ){0,3}(?:(?:chuyển|lùi|dời|đổi) )?"
    r"(?:sang|thành(?! lập| phần| viên| phố| tra| toán)|hoãn(?! thành| thiện| chỉnh| tất| trả)|hủy(?! động))\b"
)
_TIME_LABEL = loose(r"\b(?:thời gian|thời hạn|tiến độ|hạn)\b(?P<of>[^:]{0,30}):[^:]{0,45}$")
_ENDS_CLAUSE = loose(r"\)?(?:[.;]|$)")
_OPENS_CLAUSE = loose(r"(?:^|; )(?:ngay )?(?:trước|trong|đến|từ nay đến|chậm nhất)(?: \w+)? $")
_GROUP = loose(r"các (?:sở|bộ|xã|phường|cơ quan|đơn vị|địa phương|chủ đầu tư)\b")
_DAYS_AHEAD = {"long past": -200, "past": -1, "today": 0}
_FAR = 420  # days


class Setting(Struct, frozen=True):
    """What a caller knows of the structure around a place."""

    column: str = ""  # the heading of the table's column
    heading: str = ""  # the heading or lead-in above


class _Surroundings(Struct, frozen=True):
    """All unaccented."""

    left: str  # of the candidate's sentence
    right: str
    above: str  # the sentence before, after the heading
    nearby: str


def features(text: str, candidate: Candidate, written_on: date | None, title: str, setting: Setting) -> set[str]:
    """The names of the features that the candidate has. `title` is the document's kind and subject."""
    around = _surroundings(text, candidate, setting)
    form, cue, tense = _form(candidate), introduction(around.left), _tense(candidate, written_on)
    if _SHARES_LIMIT.search(around.left) and not _PROMISE_FOLLOWS.match(around.right):
        cue = "by"
    elif setting.column and cue == "word":  # the word is the last of the cell before
        cue = "label"
    family = form.split("/")[0]
    found = {f"family {family}", form, tense, f"{cue}, {form}", f"{cue}, {family}, {tense}"}
    found.update(_kinds_around(around, cue, family, tense), _clauses(around, cue, family))
    found.update(_signs_against(around, cue, family))
    if candidate.days and written_on and (candidate.days.last - written_on).days > _FAR:
        found.add(f"far, {cue}")
    found.update(f"{shape}, {cue}, {tense}" for shape in _shapes(around) if candidate.days)
    for kind in occasions(around.nearby):
        found.update((f"nearby {kind}, {form}", f"nearby {kind}, {cue}, {family}, {tense}"))
    for kind in {"gather", "invite", "off", "past"}.intersection(kinds(unaccented(title))):
        found.update((f"title {kind}, {form}", f"title {kind}, {cue}, {family}"))
    own_words = unaccented(text[candidate.start : candidate.end])
    found.update(WORDING + name for name in _wording(around, own_words, family))
    return found


def _surroundings(text: str, candidate: Candidate, setting: Setting) -> _Surroundings:
    first, last = max(candidate.start - _REACH, 0), candidate.end + _REACH
    # A stop is told by two characters on either side, so the cuts take those of the candidate with them.
    *earlier, left = _STOP.split(text[first : candidate.start + 2])
    right = _STOP.split(text[candidate.end - 2 : last])[0]
    left = _MARKER.sub("", _plain(left[:-2]))
    if setting.column:  # a cell reads as "Thời hạn: 15/3/2026" does
        if text[candidate.start].isupper():  # it opens its cell, even in a row that is one line
            left = ""
        left = f"{_plain(setting.column[:_REACH])}: {left}"
    above = " ".join([setting.heading[-_REACH:], *earlier[-1:]])
    return _Surroundings(left, _plain(right[2:]), _plain(above).strip(), _plain(text[first:last]))


def _plain(words: str) -> str:
    return unaccented(words).replace("\n", " ")


def _tokens(bare: str) -> list[str]:
    return ["0" if token[0].isdigit() else token for token in _TOKEN.findall(bare)]


def _form(candidate: Candidate) -> str:
    if candidate.cycle:
        return "cycle" if candidate.cycle.stated else "every"
    if candidate.days is None:
        return f"period/{candidate.origin}"
    if candidate.days.at:
        return "day/timed"
    family = "day" if candidate.days.grain == "day" else "stretch"
    return f"{family}/range" if candidate.days.is_range else family


def _tense(candidate: Candidate, written_on: date | None) -> str:
    if candidate.days is None or written_on is None:
        return "undated"
    ahead = (candidate.days.last - written_on).days
    return next((name for name, most in _DAYS_AHEAD.items() if ahead <= most), "coming")


def _kinds_around(around: _Surroundings, cue: str, family: str, tense: str) -> Iterator[str]:
    clause = re.split(r"[,;]", around.left)[-1]
    places = {"clause": kinds(clause), "left": kinds(around.left), "right": kinds(around.right[:120])}
    if len(_tokens(around.left)) <= _SHORT:
        places["above"] = kinds(around.above)
        yield f"short, {cue}, {family}, {tense}"
    for place, found in places.items():
        for kind in found:
            yield f"{place} {kind}"
            yield f"{place} {kind}, {family}"
    yield f"{cue} after {''.join(places['left'][-1:])}"
    yield f"{cue} before {''.join(places['right'][:1])}"
    yield f"last kinds {' '.join(places['left'][-2:])}"


def _clauses(around: _Surroundings, cue: str, family: str) -> Iterator[str]:
    left, right = around.left, around.right
    asks_later = _ASKS.search(right) is not None
    if purpose := _PURPOSE.search(left):
        if _HAS_LIMIT.search(left, 0, purpose.start()):  # gửi trước ngày 10/3 để Sở trình trước …
            yield from ("reason for another date", "purpose after a limit", f"purpose after a limit, {cue}")
        elif purpose.start() == 0 and asks_later:  # Để kịp trình trước …, đề nghị
            yield from ("reason for another date", "opening purpose", f"opening purpose, {cue}")
        else:
            yield "purpose"
    if _THEREFORE.match(right):  # phải trình trước …, do đó đề nghị
        yield from ("reason for another date", "therefore")
    if asks_later and not _ASKS.search(left):
        yield f"asks only later, {cue}"
    if _HAS_LIMIT.search(right):
        yield f"a limit follows, {cue}"
    if cue == "instead" or _GIVES_WAY.match(right):
        yield "gives way"
    if label := _TIME_LABEL.search(left):
        yield f"under a label, {family}"
        yield f"under a label of {' '.join(kinds(label['of']))}, {family}"
    if not left.strip() and not right.strip(" ."):
        yield f"alone, {family}"
    if family == "period" and re.search(r"\bnay\b", f"{left} {right[:60]}"):
        yield "period of this document"
    if _REQUEST.match(left):
        yield f"request, {cue}, {family}"


def _shapes(around: _Surroundings) -> Iterator[str]:
    """The shape of an order, which is the same whatever its verb: a body, its work, and a date at one end."""
    is_last = _ENDS_CLAUSE.match(around.right) is not None
    is_first = _OPENS_CLAUSE.search(around.left) is not None
    clause = around.right.lstrip(", ") if is_first else around.left.rpartition("; ")[2]
    has_a_doer = any(opens_name(words, words, 0) or _GROUP.match(words) for words in (around.left, clause))
    yield "anywhere"
    if is_last:
        yield "last"
    if is_first:
        yield "first"
    if has_a_doer and (is_last or is_first):
        yield "with a doer"


def _signs_against(around: _Surroundings, cue: str, family: str) -> Iterator[str]:
    """What often shows that a limit is no duty."""
    left, right = around.left, around.right
    signs = {
        "a condition goes on": _CONDITION_GOES_ON.match(right),
        "describes": _DESCRIBES.search(left[-50:]),
        "relative": family == "period" and _RELATIVE.match(right),
        "a promise follows": _PROMISE_FOLLOWS.match(right),
        "forbidden": _FORBIDS.search(left),
        "quoted": left.count("“") > left.count("”") or left.count('"') % 2,
    }
    for name, is_there in signs.items():
        if is_there:
            yield from (name, f"{name}, {cue}")


def _wording(around: _Surroundings, own_words: str, family: str) -> Iterator[str]:
    before, after = ["^", *_tokens(around.left)], [*_tokens(around.right), "$"]
    for length in (1, 2, 3):
        yield f"after {' '.join(before[-length:])}"
        yield f"before {' '.join(after[:length])}"
    yield f"after {before[-1]}, {family}"
    yield f"before {after[0]}, {family}"
    yield f"opens {' '.join(before[1:3])}"
    for token in _tokens(own_words):
        yield f"own {token}"
    # Most words are pairs of syllables.
    for place, tokens in (("left", before[-8:]), ("far", before[-30:-7]), ("right", after[:8])):
        for pair in pairwise(tokens):
            yield f"{place} {' '.join(pair)}"
