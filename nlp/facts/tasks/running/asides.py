"""The one in charge, where a sentence names the work first."""

import re

from nlp.directory.titles import TITLE
from nlp.facts.tasks.parties.parties import Parties
from nlp.facts.tasks.parties.sender import Sender
from nlp.facts.tasks.prose.prose import Prose
from nlp.facts.tasks.running import telling
from nlp.facts.tasks.running.subjects import Clause, Subjects
from nlp.facts.tasks.verbs import starts_work
from nlp.text.patterns import spelt

_MATTER = spelt(
    r"(?:(?:phần )?việc|về|đối với|riêng|kinh phí|công tác|nội dung|nhiệm vụ) (?:(?!\b(?:đã|đang|được|bàn giao"
    r"|chuyển giao|tạm giao|thì)\b)[^;:])* (?=giao )"
)
_AGENT = spelt(r"\b(?:do|(?:phải|sẽ) được) ")  # Việc kiểm tra [do ]Sở Y tế đảm nhiệm
_TAKES_ON = spelt(r"đảm (?:nhiệm|nhận)|chịu trách nhiệm|chủ trì (?!soạn thảo|tổ chức|xây dựng|tại|vào|họp)\w")
_BY = spelt(r"\bdo |\((?:giao )?")  # …, [do ]Sở Y tế chủ trì
_FIELD_IN_BRACKETS = spelt(r"\((?:(?:cơ quan|đơn vị) (?:chủ trì|thực hiện)|chủ trì): ")
_NAME_AFTER = spelt(  # [Báo cáo công tác tiếp dân: ]Thanh tra tỉnh
    r"(?!(?:phối hợp|chỉ đạo|tham dự|tham gia|gửi|mời)\b)(?:[^: ]+ ){2,40}"
    r"(?!(?:sau|đây|gồm|với|cho|tại|đến|về|vị|quan|sở|ngành|xã|phường|phương)\b)[^: ]+: "
)
_PAPER = spelt(r"tờ trình|dự thảo|đề án|kế hoạch|nghị quyết|quy chế|phương án")
_FIELD_VALUE = re.compile(r"[^;)]+")
_LEADS_IT = spelt(
    r"(?:chủ trì(?: thực hiện| tham mưu| xây dựng| soạn thảo)?|soạn thảo|chuẩn bị|tham mưu|thực hiện(?=\)"
    r"|[,;] (?:hoàn thành|xong)))"
    r"(?:[.;)]|$|,? phối hợp|, [^,;]{0,80} phối hợp|, (?:hoàn thành|xong|trình))"
)
_SHARES_OUT = spelt(r"[^)]*\b(?:phối hợp|hoàn thành|xong)\b")
_ONLY_IDENTIFIES = spelt(
    r"quản lý|ban hành|tổ chức|cấp|làm chủ đầu tư|công bố|phát động|soạn|xây dựng|chuyển|phê duyệt|ký"
)
PERSON = spelt(rf"(?:đồng chí|đ/c|ông|bà|lãnh đạo|{TITLE})\b")


class Asides:
    def __init__(self, sender: Sender, prose: Prose, parties: Parties, subjects: Subjects) -> None:
        self._prose, self._low, self._parties, self._sender = prose, prose.low, parties, sender
        self._subjects = subjects

    def of(self, start: int, end: int) -> Clause | None:
        return self._without_a_pause(start, end) or self._as_an_aside(start, end) or self._after_the_work(start, end)

    def _without_a_pause(self, start: int, end: int) -> Clause | None:
        """As in "Việc mua vắc xin giao Sở Y tế thực hiện"."""
        matter = _MATTER.match(self._low, start, end)
        if matter is None or self._parties.names.agency_before(matter.end()):
            return None
        request = self._subjects.request_at(matter.end(), end)
        return request if request and request.public and starts_work(self._low, request.work) else None

    def _after_the_work(self, start: int, end: int) -> Clause | None:
        """As in the agenda "1. Báo cáo công tác tiếp dân: Thanh tra tỉnh"."""
        is_work = starts_work(self._low, start) or _PAPER.match(self._low, start)
        work = _NAME_AFTER.match(self._low, start, end)
        if not (is_work and work and self._prose.item_at(start).style and self._prose.text[work.end()].isupper()):
            return None
        named = self._parties.at(work.end(), end)
        if named is None or named.verb or not named.public or self._parties.names.is_a_place(work.end()):
            return None
        return Clause(start, end, "charge", start, named.parties)

    def as_the_agent(self, start: int, end: int) -> Clause | None:
        """As in "Việc kiểm tra do Sở Y tế đảm nhiệm". With any other verb it needs a deadline to be a task."""
        if starts_work(self._low, start) or telling.NARRATES.match(self._low, start, end):
            return None
        for opening in _AGENT.finditer(self._low, start, end):
            if telling.REPORTED.search(self._low, start, opening.start()):
                return None
            named = self._parties.at(opening.end(), end)
            if named is None or not named.public or self._sender.is_called(named.parties[0].text):
                continue
            if _TAKES_ON.match(self._low, named.rest, end) and not PERSON.match(self._low, opening.end()):
                return Clause(start, end, "subject", start, named.parties)
            if named.works and named.is_one and not _ONLY_IDENTIFIES.match(self._low, named.rest):
                return Clause(start, end, "states", start, named.parties)
        return None

    def in_brackets(self, start: int, end: int) -> Clause | None:
        """As in "Khám bệnh (Sở Y tế chủ trì, Sở Nội vụ phối hợp; xong trước …)"."""
        for opening in _BY.finditer(self._low, start, end):
            named = self._parties.at(opening.end(), end) if opening[0].startswith("(") else None
            if named is None or not named.public or PERSON.match(self._low, opening.end()):
                continue
            if _LEADS_IT.match(self._low, named.rest, end) and _SHARES_OUT.match(self._low, named.rest, end):
                return Clause(start, end, "charge", start, named.parties)
        return None

    def _as_an_aside(self, start: int, end: int) -> Clause | None:
        """As in "Xây dựng đề án (Sở Nội vụ chủ trì)" or "… (Chủ trì: Sở Nội vụ)"."""
        if field := _FIELD_IN_BRACKETS.search(self._low, start, end):
            value = _FIELD_VALUE.match(self._low, field.end(), end)
            named = value and self._parties.at(*value.span())
            if named and not PERSON.match(self._low, field.end()):
                return Clause(start, end, "charge", start, named.parties)
        is_listed = self._prose.item_at(start).style is not None
        for opening in _BY.finditer(self._low, start, end):
            named = self._parties.at(opening.end(), end)
            if named is None or named.verb is None or not _LEADS_IT.match(self._low, named.rest, end):
                continue
            is_a_body = self._prose.text[opening.end()].isupper() and not PERSON.match(self._low, opening.end())
            if is_a_body and (starts_work(self._low, start) or (is_listed and "chủ trì" not in named.verb)):
                return Clause(start, end, "charge", start, named.parties)
        return None
