"""Whom a sentence gives something to do."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from nlp.directory.titles import TITLE
from nlp.extraction import Excerpt
from routing_rules.decision import OurTask
from routing_rules.letters.audience import Audience
from routing_rules.letters.prose import PLAIN, spelt

_READERS = spelt(
    r"\b(?:quý (?:cơ quan|đơn vị|sở|ủy ban|uỷ ban|ban|địa phương)|đại biểu"
    r"|các (?:cơ quan|đơn vị(?! hành chính)|đồng chí)\b)"
)
_SOMEBODY = spelt(
    rf"(?:{TITLE}|phó|chánh|lãnh đạo|các|quý|chủ (?:đầu tư|rừng)|đồng chí|đại biểu"
    r"|doanh nghiệp|(?:tổng )?công ty|tập đoàn|nhà (?:đầu tư|thầu)|tổ chức,|cá nhân|công dân|người|thí sinh|ông|bà"
    r"|hộ (?:gia đình|kinh doanh)|cơ sở|cơ quan|đơn vị|trung tâm|bệnh viện|hội đồng|ngân hàng|văn phòng|ubnd)\b"
)
_NAME = re.compile(r"(?:Bộ|Sở|Cục|Chi cục|Vụ|Phòng|Ban|Trường|Hội|Đoàn|Đài|Báo|Quỹ|Ủy ban|Uỷ ban) (\w)")
_OF = spelt(r"[ :]*(?:(?:đối với|trách nhiệm của|với) )?")
_VERB = spelt(
    r"\b(?:chủ trì|(?:có|chịu) trách nhiệm|phối hợp|báo cáo|gửi|thực hiện|khẩn trương|căn cứ|tổ chức(?!,| có| và| liên)"
    r"|chỉ đạo|triển khai|rà soát|nghiên cứu|tổng hợp|tham mưu|hướng dẫn|tăng cường|tiếp tục|chủ động|hoàn thành"
    r"|xây dựng|ban hành|bố trí|kiểm tra|đôn đốc|theo dõi|cử|lập|nộp|trình|góp ý|cho ý kiến|có ý kiến|tập trung"
    r"|tham (?:gia|dự)|quan tâm|xem xét|cung cấp|đăng ký|cập nhật|tuyên truyền|thông báo|phải|cần|sẽ|đã|để|biết|về)\b"
)
_TELLS = spelt(r"(?:đã|biết|để biết|về|thông báo|có ý kiến)\b")  # a verb that sets no task
_REQUEST = spelt(
    r"(?<!theo )(?<!xét )(?<!có )(?<!được )"
    r"\b(?:(?P<asks>đề nghị|kính mời|trân trọng mời)|yêu cầu|giao(?: cho)?)\b(?! của)"
)
_LEAD_IN = spelt(  # [Trước ngày 10/10: ]UBND các xã ...
    r"(?:trên cơ sở|để|sau khi|trong|trước|từ|định kỳ|hằng|hàng|vì vậy|do đó|căn cứ|chậm nhất)\b[^,:\n]{0,160}[,:] "
)
_NEW_CLAUSE = re.compile(r"(?:;|(?<=\d),) (?:v[àa] )?")  # ... trước ngày 20/3[; ]Sở Tài chính thẩm định ...
_PARTNERS = spelt(r"\bphối hợp\b[^;]*$")
_IN_CHARGE = spelt(r"(?:cơ quan|đơn vị) (?:chủ trì|thực hiện)[^:\n]{0,20}:")  # a field of a plan's task
_FIELD = spelt(r"(?:thời hạn|thời gian|tiến độ|cơ quan|đơn vị|sản phẩm|kết quả|nội dung)[^:\n]{0,30}:")
_ANNOUNCES = spelt(r"như sau:$")
_LONGEST_PARTY = 400  # characters
_LONGEST_PARAGRAPH = 1500
_PARAGRAPHS_BACK = 40
_HEADING = 3  # the deepest item that may be a party's name alone


@dataclass(frozen=True, slots=True)
class Actor:
    """`readers` are whoever the letter is addressed to: "đề nghị quý cơ quan"."""

    who: Literal["us", "readers", "others"]
    words: Excerpt


class Actors:
    def __init__(self, audience: Audience) -> None:
        self._audience, self._letter, self._prose = audience, audience.letter, audience.letter.prose

    def at(self, position: int) -> Actor | None:
        """Who is to do what is said here: by its sentence, its paragraph, or the item that it stands under."""
        prose = self._prose
        line = prose.paragraph_start(position)
        start, last = prose.sentence(position)
        lead_in = _LEAD_IN.match(prose.low, prose.item(start).text_start, last)
        end = last if lead_in and position < lead_in.end() else position
        return (
            self._in_clause(start, end) or self._in_paragraph(line, end) or self._in_charge(line) or self._above(line)
        )

    def tasks(self) -> Iterator[Actor]:
        """Each place where the text gives this office, or its readers, something to do."""
        letter, prose = self._letter, self._prose
        copy_start, copy_end = letter.copy_list
        for start, end in prose.sentences(letter.body_start):
            verb = _VERB.search(prose.low, start, end)
            asks = _REQUEST.search(prose.low, start, end) or (verb and not _TELLS.match(verb[0]))
            if (asks or prose.item(start).depth <= _HEADING) and not (start < copy_end and copy_start < end):
                actor = self._in_sentence(start, end)
                if actor and actor.who != "others":
                    yield actor

    def ours(self, *, addressed: bool) -> tuple[OurTask, ...]:
        """Returns the sentences in which this office is the one in charge."""
        letter, found = self._letter, []
        for number, (start, end) in enumerate(self._prose.sentences(letter.body_start)):
            if letter.copy_list[0] <= end or not _VERB.search(self._prose.low, start, end):
                continue
            actor = self.at(end - 1)
            if actor and (actor.who == "us" or (actor.who == "readers" and addressed)):
                found.append(OurTask(number, "lead", letter.excerpt(max(start, actor.words.end), end)))
        return tuple(found)

    def _in_clause(self, start: int, end: int) -> Actor | None:
        """A body that opens a later clause, once an earlier one has set its task and is not just listing bodies."""
        low = self._prose.low
        for clause in reversed(list(_NEW_CLAUSE.finditer(low, start, end))):
            opens = self._letter.links_in(clause.end(), clause.end() + 1)
            verbs = _VERB.finditer(low, start, clause.start())
            closed = any(self._letter.text[verb.start()].islower() for verb in verbs)
            if opens and closed and not (clause[0][0] == ";" and _PARTNERS.search(low, start, clause.start())):
                return self._in_sentence(clause.end(), end)
        return None

    def _in_paragraph(self, line: int, end: int) -> Actor | None:
        first = max(line, end - _LONGEST_PARAGRAPH)
        while end > first:
            start = self._prose.sentence(end - 1)[0]
            if actor := self._in_sentence(start, end):
                return actor
            end = start - 2
        return None

    def _in_charge(self, line: int) -> Actor | None:
        """Of a task set out in fields: "Cơ quan chủ trì: ...", then "Thời hạn: ..."."""
        prose = self._prose
        for start, end in ((line, line), *prose.paragraphs_before(line, self._letter.body_start, _PARAGRAPHS_BACK)):
            start = prose.item(start).text_start
            if field := _IN_CHARGE.match(prose.low, start):
                return self._named(field.end(), max(end, field.end()))
            if not _FIELD.match(prose.low, start):
                break
        return None

    def _above(self, line: int) -> Actor | None:
        prose = self._prose
        depth = prose.item(line).depth
        for start, end in prose.paragraphs_before(line, self._letter.body_start, _PARAGRAPHS_BACK):
            if depth == 1:
                break
            above = prose.item(start).depth
            if above < depth or (above == PLAIN and (depth == PLAIN or prose.low[end - 1] == ":")):
                # In "Sở Nội vụ hướng dẫn như sau:" the body is only the speaker.
                speaks = above == PLAIN and _ANNOUNCES.search(prose.low, start, end)
                if actor := self._requested(start, end) if speaks else self._in_paragraph(start, end):
                    return actor
                depth = min(depth, above)
        return None

    def _in_sentence(self, start: int, end: int) -> Actor | None:
        low = self._prose.low
        if actor := self._requested(start, end):
            return actor
        start = self._prose.item(start).text_start
        if field := _IN_CHARGE.match(low, start, end):
            return self._named(field.end(), end)
        lead_in = _LEAD_IN.match(low, start, end)
        return self._party(lead_in.end() if lead_in else start, end)

    def _requested(self, start: int, end: int) -> Actor | None:
        low = self._prose.low
        for request in reversed(list(_REQUEST.finditer(low, start, end))):
            if actor := self._party(request.end(), end):
                return actor
            if request["asks"] and _VERB.match(low, request.end() + 1):  # "Sở đề nghị gửi báo cáo ..."
                return Actor("readers", self._letter.excerpt(*request.span()))
        return None

    def _party(self, start: int, end: int) -> Actor | None:
        """The party that is named from a position up to the first verb."""
        letter, low = self._letter, self._prose.low
        start = opening.end() if (opening := _OF.match(low, start, end)) else start
        end = min(end, start + _LONGEST_PARTY)
        links = letter.links_in(start, end)
        name = _NAME.match(letter.text, start, end)
        if not (
            _SOMEBODY.match(low, start, end) or (links and links[0].start == start) or (name and name[1].isupper())
        ):
            return None
        for verb in _VERB.finditer(low, start + 1, end):
            in_a_name = letter.text[verb.start()].isupper() and letter.text[verb.start() - 2] != ":"  # Cần Thơ
            if not in_a_name and not any(link.start <= verb.start() < link.end for link in links):
                return self._named(start, verb.start())
        return self._named(start, end)

    def _named(self, start: int, end: int) -> Actor:
        letter = self._letter
        if us := self._audience.us_in(start, end):
            return Actor("us", us)
        readers = _READERS.search(self._prose.low, start, end)
        if readers and not letter.links_in(start, end):
            return Actor("readers", letter.excerpt(*readers.span()))
        return Actor("others", letter.excerpt(start, end))
