"""Whether a day in a letter is that of a meeting to which its readers are invited."""

from dataclasses import replace

from routing_rules.calendar.dates import NamedDay
from routing_rules.letters.letter import Letter
from routing_rules.letters.prose import spelt

_WHEN = spelt(  # [Thời gian: 01 ngày, từ ]8 giờ 00, ngày 02/3/2026
    r"(?:\bthời gian[^.:\n]{0,30}(?::\n?|\n)[^.\n]{0,60}|\b(?:vào|(?<!hieu )lúc|hồi|khai mạc)\b[^.\n]{0,25})$"
)
_NOT_THE_START = spelt(r"\b(?:đến(?: hết)?|trước|chậm nhất|kết thúc(?: vào)?) $")
_GATHERING = spelt(r"\b(?:họp|hội nghị|hội thảo|tập huấn|buổi làm việc|tọa đàm|toạ đàm|lễ|đối thoại|làm việc với)\b")
_INVITING = spelt(r"\b(?:mời|triệu tập|tham dự|đến dự|dự họp|thành phần)\b")
_PAST = spelt(r"\b(?:đã|vừa qua|kết luận)\b")
_CALLED_OFF = spelt(  # [hoãn cuộc họp lúc ]8 giờ ngày 10/3
    r"\b(?:hoãn|hủy|huỷ|không) (?:tổ chức )?(?:cuộc|buổi|phiên|lịch|lớp|họp|hội nghị|hội thảo)\b(?P<rest>[^;]*)$"
)
_MOVED = spelt(r"\b(?:sang|đến|tới|lại|thành)\b(?! phần| phố| viên)")  # hoãn cuộc họp [sang ]ngày 12/3
_MOVES_ON = spelt(r"\)?,? (?:nay |sẽ |được |xin |tạm |bị ){0,3}(?:(?:chuyển|lùi|dời|đổi) )?(?:sang|hoãn)\b")
_FIRST_OF_DAYS = spelt(r"\bngày (\d{1,2}) ?(?:[-–,]|và|đến(?: hết)?) ?(?:ngày )?(?=\d{1,2}(?:/| tháng))")  # 10-11/3
_CUE = 110  # characters before the day
_NEARBY = 500


def meeting(letter: Letter, named: NamedDay) -> NamedDay | None:
    """When the meeting starts. Of "ngày 10-11/3", only the last day was read as a date."""
    days = _FIRST_OF_DAYS.search(letter.prose.low, max(named.start - len("ngày 10 đến hết "), 0), named.end)
    if days and 0 < int(days[1]) < named.day.day:
        named = replace(named, start=min(named.start, days.start()), day=named.day.replace(day=int(days[1])))
    return named if _is_meeting(letter, named) and not _is_called_off(letter, named) else None


def _is_called_off(letter: Letter, named: NamedDay) -> bool:
    low = letter.prose.low
    off = _CALLED_OFF.search(low, letter.prose.sentence(named.start)[0], named.start)
    return bool((off and not _MOVED.search(off["rest"])) or _MOVES_ON.match(low, named.end))


def _is_meeting(letter: Letter, named: NamedDay) -> bool:
    low, title = letter.prose.low, letter.title
    first, last = letter.prose.sentence(named.start)
    before = max(named.start - _CUE, 0)
    if named.whole or _PAST.search(low, first, last) or _NOT_THE_START.search(low, before, named.start):
        return False
    if not (named.at or _WHEN.search(low, before, named.start)):
        return False
    if letter.header.kind == "giấy mời":
        return True
    if _GATHERING.search(low, title.start, title.end):
        return bool(_INVITING.search(low, title.start, letter.copy_list[0]))
    nearby = max(first - _NEARBY, letter.body_start), last
    return named.at is not None and bool(_GATHERING.search(low, *nearby) and _INVITING.search(low, *nearby))
