"""The clause that starts at a given place with a request or with its subject."""

from typing import Literal

from msgspec import Struct

from nlp.extraction import Excerpt
from nlp.facts.tasks.parties.kinds import ADDRESSED, is_the_firm
from nlp.facts.tasks.parties.parties import Named, Parties
from nlp.facts.tasks.parties.sender import Sender
from nlp.facts.tasks.prose.markers import BULLETS
from nlp.facts.tasks.prose.prose import Prose
from nlp.facts.tasks.running import telling
from nlp.facts.tasks.verbs import starts_work
from nlp.records import replace
from nlp.text.patterns import spelt

# How a clause names the one in charge. One that "states" is a task only if it has a deadline, and one that
# "tells" never is.
Form = Literal["request", "charge", "subject", "heading", "readers", "unnamed", "states", "tells"]

REQUEST = spelt(  # [kính đề nghị ]Sở Y tế; [giao cho ]Sở Y tế
    r"(?:(?:xin|kính|trân trọng|nay|cũng|tiếp tục|đồng thời|thống nhất|nhất trí|đồng ý|và|tha thiết|rất) )*"
    r"(?:(?P<asks>đề nghị|yêu cầu|nhờ(?! đó| có| sự| vậy)|(?<=rất )mong|(?<=kính )mong|(?<=kính )trình"
    r"|(?<=kính )mời|(?<=trọng )mời|đề xuất giao)"
    r"|(?P<gives>giao(?: nhiệm vụ| trách nhiệm)?|phân công|ủy quyền)|chỉ đạo|chỉ thị|lệnh"
    r"|(?:đồng ý cho|cho phép)(?= [^.;]{5,80} lùi thời hạn))(?: cho)?\b:? ?"
)
_HANDS_ON = spelt(r"(?:kính )?chuyển (?:[^,;.]{0,80}? (?:đến|tới) )?|nhắc ")  # Chuyển [đơn đến ]Sở Y tế xem xét
_SO_AS_TO = spelt(r"(?:để )?")
_STAFF = spelt(
    r"phân công (?:cán bộ|công chức|người|cấp ủy viên|đảng viên|lãnh đạo(?: đơn vị| phụ trách| trực| xuống|,))"
)  # which is itself work
_MUST = spelt(r"[^;.]{0,160}?\b(?<!không )(?<!chưa )(?P<work>phải|cần|khẩn trương|có trách nhiệm)\b")
_DUTIES = r"(?:trách nhiệm|nhiệm vụ|nghĩa vụ|quyền hạn)"
_HEADING = spelt(
    rf"(?:(?:(?:các )?yêu cầu (?:cụ thể )?)?đối với"
    rf"|về phía|với(?= [^:.]{{5,70}}: )|{_DUTIES}(?:(?:,| và) {_DUTIES})?(?: của)?) "
)
_OBLIGES = spelt(r"cần|phải|khẩn trương|chủ trì|có trách nhiệm")  # Đối với xã Gia Phú, [cần] …
_DIRECTS = spelt(r"(?:(?:tiếp tục|đồng thời) )?chỉ đạo")  # with no subject, that is itself the work
_KEEPS_WATCH = spelt(r"theo dõi|đôn đốc|theo chức năng|phối hợp")
_TITLE = spelt(r"[^\n,.;:]{1,80}:?\n")
_CHARGES = spelt(rf"chủ trì|(?:có|chịu) {_DUTIES}|là (?:cơ quan|đơn vị) (?:chủ trì|đầu mối|thường trực)")
_READERS = spelt(
    rf"{ADDRESSED}|(?:sở|ban|trường|đơn vị|cơ quan|địa phương|ông|bà|doanh nghiệp|cục|ủy ban|cơ quan, đơn vị)$"
)
_COMMITTEE = spelt(  # for which a department writes
    r"ban (?:chỉ đạo|chỉ huy|tổ chức)|hội đồng(?! nhân dân)|đoàn (?:kiểm tra|thanh tra|giám sát)|tổ công tác"
)
_OPENER = spelt(
    r"(?:riêng|đồng thời|trong đó|sau đó|trên cơ sở đó|theo đó|ngoài ra|còn(?! lại)|nhân đây|cùng với đó"
    r"|trước (?:mắt|hết)|về lâu dài|mặt khác|(?:về )?(?:việc|nội dung) này),? "
    r"|\((?=giao |đề nghị |yêu cầu )"
    r"|(?<=điều \d\. )(?:trách nhiệm|tổ chức) (?:thực hiện|thi hành) "  # a heading that has run into its text
)
_NOT_AN_ORDER = ("đã", "đang", "vừa", "sẽ", "nhận", "xin")
_DESCRIBES = ("có", "đang", "chưa", "bị", "được", "khi", "tuy")
_NEAR = 40  # characters


class Clause(Struct, frozen=True):
    start: int
    end: int
    form: Form
    work: int  # where the words of the work start
    lead: tuple[Excerpt, ...] = ()
    supporting: tuple[Excerpt, ...] = ()
    public: bool = True
    spoken: bool = False  # a request that names who makes it, or that hands work out with "giao"
    by_another: bool = False  # it is made by somebody who is not known to be the sender

    @property
    def gives_work(self) -> bool:
        return self.form not in ("states", "tells")

    def is_bare(self, low: str) -> bool:
        """Whether it has names and no work."""
        return bool(self.lead) and not low[self.work : self.end].strip(" .,:;/")


class Subjects:
    def __init__(self, sender: Sender, prose: Prose, parties: Parties) -> None:
        self._prose, self._low, self._parties, self._sender = prose, prose.low, parties, sender

    def at(self, start: int, end: int) -> Clause | None:
        """Returns the clause that opens here with a request or with its subject."""
        if not _DIRECTS.match(self._low, start) and (request := self.request_at(start, end)):
            return request
        item = self._prose.item_at(start)
        is_numbered = item.style is not None and item.text_start == start
        is_singled_out = self._low.endswith("riêng ", 0, start)
        named = self._parties.at(start, end, ordered=is_singled_out or (is_numbered and item.style not in BULLETS))
        if named is None:
            return None
        first = named.parties[0]
        if named.verb is None and self._parties.names.is_a_topic(first):
            return None
        speaks = named.is_one and self._sender.is_called(first.text)
        is_a_superior = named.is_one and not speaks and self._sender.answers_to(first.text)
        if is_a_superior and named.verb and not is_numbered:
            return Clause(start, end, "tells", end)  # a superior can only be asked
        if request := self.request_at(named.rest, end):
            if not speaks and self.is_for_the_sender(request):
                return Clause(start, end, "tells", end)
            if speaks or self._may_speak(named, request):
                return replace(request, start=start, spoken=True, by_another=not speaks and self._sender.is_known)
            return Clause(start, end, "subject", named.rest, named.parties, public=named.public)
        # Sở thông báo để các xã gửi hồ sơ trước …
        sets_a_limit = speaks and telling.SETS_A_LIMIT.match(self._low, named.rest)
        if sets_a_limit or telling.PASSES_ON.match(self._low, named.rest):
            return Clause(start, end, "states", start)
        if not speaks and named.verb in _DESCRIBES and (must := _MUST.match(self._low, named.rest, end)):
            is_addressed = named.verb in ("khi", "tuy") or not named.is_one
            if is_addressed:  # Các hộ [đang có công trình vi phạm] phải …
                return Clause(start, end, "subject", must.start("work"), named.parties, public=named.public)
        form = self._form(named, speaks, is_numbered)
        return Clause(start, end, form, named.rest, named.parties, public=named.public)

    def request_at(self, start: int, end: int) -> Clause | None:
        request = REQUEST.match(self._low, start, end)
        if request is None or _STAFF.match(self._low, start, end):
            return None
        named = self._parties.at(request.end(), end, ordered=True)
        if named is None:
            is_imperative = request["asks"] and starts_work(self._low, request.end())
            return Clause(start, end, "readers", request.end()) if is_imperative else None
        is_loose = request["asks"] == "mời" or (request["asks"] in ("nhờ", "mong") and not named.public)
        if is_loose or telling.FORMULA.match(self._low, named.rest, end):
            return Clause(start, end, "states", named.rest, named.parties)
        first = named.parties[0]
        means_readers = len(named.parties) == 1 and _READERS.match(self._low, first.start, first.end)
        if means_readers and not is_the_firm(first.text):
            return Clause(start, end, "readers", named.rest, spoken=True)
        return Clause(start, end, "request", named.rest, named.parties, (), named.public, bool(request["gives"]))

    def handed_on_at(self, start: int, end: int) -> Clause | None:
        """As in "Chuyển Sở Y tế xem xét" or "Chuyển đơn đến UBND xã để giải quyết"."""
        is_a_step = self._prose.item_at(start).style in ("letter", *BULLETS)  # of somebody's own work
        opening = None if is_a_step else _HANDS_ON.match(self._low, start, end)
        named = opening and self._parties.at(opening.end(), end)
        purpose = named and _SO_AS_TO.match(self._low, named.rest, end)
        if not (named and purpose and named.public and starts_work(self._low, purpose.end())):
            return None
        return Clause(start, end, "request", purpose.end(), named.parties)

    def heading_at(self, start: int, end: int) -> Clause | None:
        """As in "Trách nhiệm của Sở Tài chính"."""
        opening = _HEADING.match(self._low, start, end)
        named = opening and self._parties.at(opening.end(), end)
        if not (opening and named):
            return None
        narrowed = self._parties.at(opening.end(), end, ordered=True) if named.verb else None
        if narrowed and narrowed.verb is None and starts_work(self._low, narrowed.rest + len(": ")):
            named = narrowed  # Đối với các xã chưa báo cáo: gửi …
        if _OBLIGES.match(self._low, named.rest, end) and not self._sender.is_called(named.parties[0].text):
            return Clause(start, end, "subject", named.rest, named.parties, public=named.public)
        if named.verb:  # in a title it only describes them: "Đối với các doanh nghiệp sử dụng lao động"
            if not _TITLE.match(self._low, named.rest) or self._low[start - 1] == "\n":
                return None
            named = replace(named, parties=(self._prose.excerpt(opening.end(), end),), rest=end)
        inner = None if named.public or named.verb else self.at(named.rest + len(": "), end)
        if inner and inner.form == "charge" and inner.public:  # Đối với doanh nghiệp: Sở Tài chính chủ trì …
            return inner
        return Clause(start, end, "heading", named.rest, named.parties, public=named.public)

    def is_for_the_sender(self, clause: Clause) -> bool:
        """Whether it tells what the sender was told to do. An office that writes for a committee does get work."""
        return len(clause.lead) == 1 and self._sender.is_called(clause.lead[0].text) and not self._sender.directs

    def past_opener(self, position: int) -> int:
        opener = _OPENER.match(self._low, position)
        return opener.end() if opener else position

    def _may_speak(self, named: Named, request: Clause) -> bool:
        """Whether a subject that is not known as the sender makes its request as a sender does."""
        if not named.is_one or named.verb == "chỉ đạo":
            return False
        announces = self._low[request.end - 1] == ":"
        first = named.parties[0].start
        hands_out = request.spoken or _COMMITTEE.match(self._low, first) is not None
        is_listed = self._prose.item_at(first).style is not None
        return announces or (hands_out and not is_listed) or named.verb == "đề nghị" or not self._sender.is_known

    def _form(self, named: Named, speaks: bool, is_numbered: bool) -> Form:
        """Those who are given work often open an item of a list, which a speaker does not."""
        if named.verb is None:
            return "heading"
        has_spoken = named.is_one and telling.SPEECH.match(self._low, named.rest) and (speaks or not is_numbered)
        if has_spoken or telling.CHAIRS.match(self._low, named.rest) or named.verb in _NOT_AN_ORDER:
            return "tells"
        if telling.APPLIES_FOR.match(self._low, named.rest):
            return "tells"
        if telling.FORMULA.match(self._low, named.rest, named.rest + 2 * _NEAR):
            return "states"
        if telling.ANSWERS_FOR.match(self._low, named.rest):
            return "states"
        binds_the_firm = is_the_firm(named.parties[0].text) and _OBLIGES.match(self._low, named.rest)
        if binds_the_firm or _CHARGES.match(self._low, named.rest):
            return "charge"
        first = named.parties[0].start
        has_its_turn = self._prose.item_at(first).style is not None or _KEEPS_WATCH.match(self._low, named.rest)
        is_the_secretariat = self._low.startswith("văn phòng", first) and has_its_turn
        if speaks and not (named.works and (is_numbered or is_the_secretariat)):
            return "tells"
        asks_others = named.verb == "yêu cầu" and self._prose.item_at(first).style is not None
        return "subject" if named.works or asks_others else "states"
