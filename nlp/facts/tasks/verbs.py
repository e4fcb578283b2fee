"""The verbs with which a task's work starts, and so with which the name of the one in charge ends."""

import re

from nlp.text.patterns import spelt, table
from nlp.text.spelling import unaccented

_ONLY_TELLING = spelt(  # "dược" is no "được" that has lost a stroke, and "kinh doanh" no "kính" without its accent
    r"đã|đang|sẽ|(?<!và )(?<!mô )vừa|chưa|là|(?!d\u01b0)được|bị|có(?! liên quan| thẩm quyền| tên| dự án| chức năng)"
    r"|gồm|bao gồm|biết|để|về|nhận|thấy|xin|cho rằng|kết luận|đồng ý|nhất trí|hoan nghênh|biểu dương|quy định"
    r"|kính(?! doanh| tế| phí| nghiệm)|trân trọng|đề nghị|yêu cầu|giao(?! thông| dịch)|ủy quyền|chỉ thị|khi|nếu|sau khi"
    r"|trước|tùy|do|không|còn|vẫn|cũng|đều|cùng(?! cấp| ứng)|nêu(?! trên| tại)|phân cấp|thẳng thắn|ghi nhận|nhấn mạnh"
    r"|cơ bản|hiện|mỗi|dự báo|tuy|dự kiến|tối đa"
)
_BY_WHAT_FOLLOWS = spelt(  # alone, "lãnh đạo" is as often the leaders
    r"lãnh đạo(?=(?:,| và) chỉ đạo| (?:cán bộ|thực hiện|triển khai|việc|hoàn thành|xây dựng kế|rà soát))"
    r"|cùng(?=(?: với)? (?:các|sở|ubnd|ủy ban|phòng|công an) )"
)


def _verbs() -> re.Pattern[str]:
    """Returns a pattern for text in lower case. Its group `work` matches those that set a task."""
    words = [word for line in table("task_verbs.txt") for word in line.split(", ")]
    either = "|".join(sorted({*words, *map(unaccented, words)}, key=lambda word: (-len(word), word)))
    return re.compile(rf"\b(?:(?P<work>{either}|{_BY_WHAT_FOLLOWS.pattern})|{_ONLY_TELLING.pattern})\b")


VERBS = _verbs()


def starts_work(low: str, position: int) -> bool:
    """Whether a verb that sets a task stands at the position."""
    verb = VERBS.match(low, position)
    return bool(verb and verb["work"])
