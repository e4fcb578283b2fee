"""Whether words with no deadline are a task, or only a title, an aim or a share of something."""

from nlp.facts.tasks.parties.kinds import is_a_place, is_the_firm
from nlp.facts.tasks.prose.prose import Prose
from nlp.facts.tasks.running.openings import LEAD_IN
from nlp.facts.tasks.running.outline import Outline
from nlp.facts.tasks.running.subjects import Clause
from nlp.facts.tasks.verbs import starts_work
from nlp.text.patterns import spelt

_NO_WORK = spelt(
    r"\(|(?:luật|nghị định|nghị quyết|thông tư|quyết định số|thời gian|địa điểm|thành phần|kinh phí|nguồn)\b"
    r"|(?:ông|bà) "
)
_TOPIC = spelt(r"(?:về|đối với) (?:[^:,]*:|[^:]*[^.;:])$")
_ON_CALL = spelt(r"(?:: )?phối hợp(?: thực hiện)? khi [^.;]{0,50}(?:yêu cầu|đề nghị)")  # which is only help
_ROLE = spelt(r"(?:chủ|nhà) đầu tư")  # and then who that is
_ALLOTS = spelt(r"(?:không quá|tối đa|tối thiểu|ít nhất|khoảng|mỗi|ông|bà|đồng chí)\b")  # a share, or a post
_FEWEST_WORDS = 8


class Undated:
    def __init__(self, prose: Prose) -> None:
        self._low, self._number = prose.low, prose.item_number

    def is_work(self, first: Clause, charge: Clause | None, outline: Outline) -> bool:
        if charge is None or first.is_bare(self._low):
            return False
        is_described = outline.describes
        if _ON_CALL.match(self._low, first.work, first.end):
            return False
        if first is charge:
            if first.form == "subject":
                return first.public and not is_described and not self._low.startswith("đại diện", first.lead[0].start)
            if first.form == "charge" and not first.public:
                name = first.lead[0].text
                return (name.count(" ") > 1 or is_the_firm(name)) and not is_described
            if first.form == "heading":
                return first.public and not is_described and self._heads_work(first)
            return True
        if not charge.public or is_described or _TOPIC.match(self._low, first.start, first.end):
            return False
        words = self._low[first.start : first.end]
        if words.count(" ") < _FEWEST_WORDS and not self._low[first.start : first.end + 1].rstrip().endswith(
            (".", ";")
        ):
            return False  # a title
        head = next((scope for scope in reversed(outline.scopes) if scope.charge is charge), None)
        is_listed = head is not None and self._low[first.start - 1] != "\n"
        if head and not (head.announces or head.style or is_listed):
            return False
        follows_heading = (
            head is not None and head.announces and self._number(first.start) == self._number(charge.start) + 1
        )
        if (is_listed or follows_heading) and not _NO_WORK.match(words):
            return True
        return starts_work(self._low, first.start) or (head is not None and LEAD_IN.match(words) is not None)

    def _heads_work(self, heading: Clause) -> bool:
        """As "Sở Y tế: Hướng dẫn …" does, but not "Sở Y tế: 02 người". A bare place may only say where."""
        work = heading.work + len(": ")
        if starts_work(self._low, work) or LEAD_IN.match(self._low, work):
            return True
        is_a_role = _ROLE.fullmatch(self._low, heading.start, heading.work)
        if is_a_role or _ALLOTS.match(self._low, work) or is_a_place(heading.lead[0].text):
            return False
        return self._low[work : work + 1].isalpha() and self._low.count(" ", work, heading.end) >= _FEWEST_WORDS // 2
