"""What was found in a Document: its spans and the facts parsed from them."""

from calendar import monthrange
from datetime import date, time, timedelta
from typing import Literal

from msgspec import Struct

from nlp.document import Document
from nlp.messages import Message
from nlp.spans import Span

Urgency = Literal["khẩn", "thượng khẩn", "hỏa tốc"]
Secrecy = Literal["mật", "tối mật", "tuyệt mật"]
RelationKind = Literal["replaces", "repeals", "amends"]  # ending only a part of a document amends it
Origin = Literal["receipt", "signing", "unstated"]
PeriodUnit = Literal["minute", "hour", "day", "week", "month", "year"]


class Excerpt(Struct, frozen=True):
    """A value as written, and where."""

    text: str
    start: int
    end: int


class Header(Struct, frozen=True):
    """What the document leaves blank is None or empty."""

    kind: str | None = None  # in lower case: "công văn", "quyết định", "thủ tục hành chính"
    number: Excerpt | None = None
    issued: date | None = None
    issuer: Excerpt | None = None
    parent_body: Excerpt | None = None  # the line above the issuer
    subject: Excerpt | None = None
    addressees: tuple[Excerpt, ...] = ()  # Kính gửi
    recipients: tuple[Excerpt, ...] = ()  # Nơi nhận
    urgency: Urgency | None = None
    secrecy: Secrecy | None = None  # the stamp, not the word in the body
    draft: bool = False
    doubtful: tuple[str, ...] = ()  # names of the fields above that the clerk must check
    dated: Excerpt | None = None  # where the date stands, and as much of it as was read: "…/08/2026"


class Citation(Struct, frozen=True):
    start: int
    end: int
    kind: str | None = None  # in lower case: "nghị định"
    number: str | None = None
    issued: date | None = None
    issuer: str | None = None
    title: str | None = None
    pinpoint: str | None = None  # "điểm a khoản 2 Điều 71"
    doubtful: bool = False  # OCR may have misread its number


class Relation(Struct, frozen=True):
    """What a document does to one that it cites."""

    kind: RelationKind
    target: Citation
    evidence: Excerpt  # the sentence; for an item of a list, its text starts with the line over the list
    day: date | None = None  # of effect
    exceptions: bool = False  # "hết hiệu lực, trừ Điều 75"
    by: Citation | None = None  # another document whose amendment this one only reports


class Period(Struct, frozen=True):
    start: int
    end: int
    length: float
    unit: PeriodUnit
    working: bool = False


class Moment(Struct, frozen=True):
    """A day, a time of day, or both."""

    start: int
    end: int
    day: date | None = None
    at: time | None = None


class Money(Struct, frozen=True):
    start: int
    end: int
    dong: int
    per: str | None = None  # "lần", "hồ sơ"


class Channel(Struct, frozen=True):
    """One way to hand in a file, with its time limits and fees."""

    name: str | None  # "Trực tiếp", "Trực tuyến"; None where the procedure tells no channels apart
    time_limits: tuple[Period, ...] = ()
    fees: tuple[Money, ...] = ()


class Paper(Struct, frozen=True):
    """One line of a procedure's checklist."""

    name: Excerpt
    originals: int | None = None
    copies: int | None = None
    case: str | None = None  # the heading under which it is asked for


class Procedure(Struct, frozen=True):
    code: Excerpt | None = None
    title: Excerpt | None = None
    sector: Excerpt | None = None
    level: Excerpt | None = None
    competent_agencies: tuple[Excerpt, ...] = ()  # Cơ quan thực hiện
    deciding_agencies: tuple[Excerpt, ...] = ()  # Cơ quan có thẩm quyền
    consulted_agencies: tuple[Excerpt, ...] = ()  # Cơ quan phối hợp
    steps: Excerpt | None = None
    channels: tuple[Channel, ...] = ()
    papers: tuple[Paper, ...] = ()
    legal_basis: tuple[Citation, ...] = ()


class Cycle(Struct, frozen=True):
    """The days on which something falls due again and again."""

    words: str
    days: tuple[tuple[int, int], ...] = ()  # month and day; a day past the month's end is its last
    weekdays: tuple[int, ...] = ()  # Monday is 0
    stated: bool = False  # the text names the day; otherwise it is the last of each week, month, quarter or year

    def next_after(self, day: date) -> date:
        """The first day of the cycle that is later than `day`."""
        coming = [day + timedelta((weekday - day.weekday() - 1) % 7 + 1) for weekday in self.weekdays]
        for year in (day.year, day.year + 1):
            for month, number in self.days:
                coming.append(date(year, month, min(number, monthrange(year, month)[1])))
        return min(each for each in coming if each > day)


class Timing(Struct, frozen=True):
    """Has one of `day`, `cycle` and `period`. What the three probabilities leave of 1 is that it binds nobody."""

    start: int
    end: int
    deadline: float  # for whoever does what its clause says, or else for the reader
    own: float  # the sender's own date: "để Sở kịp trình trước ngày 20/3"
    meeting: float  # an event to which readers are invited
    day: date | None = None  # the last, of a range, a month or a quarter
    first_day: date | None = None  # on which a meeting of several days opens
    at: time | None = None
    cycle: Cycle | None = None
    period: Period | None = None
    origin: Origin | None = None  # from which the period is counted
    place: Excerpt | None = None  # of a meeting
    unclear: bool = False  # `day` is only a guess: "trước ngày …/3", "trước ngày 31/4", "trước Tết"

    @property
    def is_deadline(self) -> bool:
        return self.deadline >= 0.5

    @property
    def is_meeting(self) -> bool:
        return self.meeting >= 0.5


class Task(Struct, frozen=True):
    """A piece of work that the document gives to someone. A passage with two deadlines is two tasks."""

    start: int
    end: int
    work: Excerpt  # what is to be done: the passage without the name of the one in charge
    lead: tuple[Excerpt, ...] = ()  # one for each body or group, as written here or in a heading above
    supporting: tuple[Excerpt, ...] = ()
    for_readers: bool = False  # it names nobody ("đề nghị Quý cơ quan"), and `lead` are the addressees
    timing: Timing | None = None  # what may be its deadline, cycle or period

    @property
    def due(self) -> date | None:
        return self.timing.day if self.timing and self.timing.is_deadline and not self.timing.unclear else None

    @property
    def repeats(self) -> Cycle | None:
        return self.timing.cycle if self.timing and self.timing.is_deadline else None


class Extraction(Struct, frozen=True):
    """The facts of `document.text[start:end]`: the whole file, or one of its `parts`. Offsets are the whole text's."""

    document: Document
    start: int
    end: int
    spans: tuple[Span, ...] = ()
    header: Header = Header()
    citations: tuple[Citation, ...] = ()  # every mention, without the file's own number
    periods: tuple[Period, ...] = ()
    moments: tuple[Moment, ...] = ()
    money: tuple[Money, ...] = ()
    tasks: tuple[Task, ...] = ()  # for anyone, in the order of the text
    meetings: tuple[Timing, ...] = ()  # the days on which readers may be invited to something
    retold_deadlines: tuple[Timing, ...] = ()  # those in no task, such as what a cited document asked
    procedure: Procedure | None = None
    parts: tuple["Extraction", ...] = ()  # one for each procedure or letter of a file that holds several
    warnings: tuple[Message, ...] = ()  # the document's own, and doubtful fields

    @property
    def letters(self) -> tuple["Extraction", ...]:
        """The parts of a file that holds several letters. Empty for any other."""
        return tuple(part for part in self.parts if not part.procedure)

    @property
    def first_page(self) -> int:
        """The page on which it starts, from 0. The blank pages at the top of a file go with what follows."""
        if not self.start:
            return 0
        return next((block.page or 0 for block in self.document.blocks if block.start >= self.start), 0)


class Attachment(Struct, frozen=True):
    """Another file of the same entry, which may hold an annex."""

    name: str
    extraction: Extraction
