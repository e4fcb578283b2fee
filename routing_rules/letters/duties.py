"""What a letter asks of this office, and by when: its tasks, due dates and meetings."""

import re
from datetime import date

from msgspec import Struct

from nlp.extraction import Timing
from nlp.messages import Message, Reason, say
from nlp.text.patterns import lowered, spelt
from routing_rules.calendar.calendar import Calendar
from routing_rules.calendar.counting import counted, from_receipt
from routing_rules.decision import Deadline, OurTask
from routing_rules.letters.audience import Audience
from routing_rules.letters.letter import Letter
from routing_rules.letters.meetings import our_sittings
from routing_rules.letters.reach import Reach
from routing_rules.letters.tasks import Claim

_SPEAKS_TO_ITS_READERS = (None, "công văn", "công điện", "phiếu chuyển", "thông báo", "giấy mời", "thư mời")
_SAME_DATE = spelt(r"\b(?:thời (?:hạn|gian)[^.;]{0,20} (?:nêu|như) trên|cùng thời (?:hạn|gian))")
_OF_BOTH = spelt(r"\b(?:hai|ba|0?[23]|các) (?:sở|cơ quan|đơn vị|ngành|bộ)\b")
_LATER_PART = re.compile(r"\. [A-ZĐ]")
_SOME_BODY = spelt(
    r"(?:giám đốc |lãnh đạo )?(?:sở|(?:cơ quan|đơn vị)(?: soạn thảo| chủ trì(?: soạn thảo)?| trình| tham mưu)?)"
)
_SETTLED = 0.65  # the probability from which a date is entered with no question


class Duties(Struct):
    tasks: list[OurTask] = []
    deadlines: list[Deadline] = []
    questions: list[tuple[date, Reason]] = []  # about dates that might be ours
    unclear: set[Reason] = set()  # those of the questions whose day is only a guess

    def unsettled(self) -> tuple[Reason, ...]:
        """Returns one question for each day that is in doubt wherever it is named, and each about an unclear day."""
        doubted = {(reason.start, reason.end) for _, reason in self.questions}
        settled = {each.day for each in self.deadlines if (each.reason.start, each.reason.end) not in doubted}
        first: dict[date | Reason, Reason] = {}
        for day, reason in self.questions:
            if reason in self.unclear:
                first[reason] = reason
            elif day not in settled:
                first.setdefault(day, reason)
        return tuple(first.values())


class DutyReader:
    """Reads one file of an entry. `attachment` is its name, where it is not the main one."""

    def __init__(
        self, audience: Audience, reach: Reach, received: date, calendar: Calendar, attachment: str | None = None
    ) -> None:
        self._audience, self._letter, self._reach = audience, audience.letter, reach
        self._received, self._calendar, self._attachment = received, calendar, attachment
        # In a regulation or a plan, a bare period is a rule for cases to come, and a bare date may be anybody's.
        self._direct = not self._letter.normative and self._letter.header.kind in _SPEAKS_TO_ITS_READERS
        self._shares_work_out = len({task.lead for task in self._letter.extraction.tasks if task.lead}) > 1

    def add_to(self, duties: Duties, claims: list[Claim]) -> None:
        for claim in claims:
            # Those who get a document with no Kính gửi are its readers, if it gives them anything to do.
            is_a_reader = self._reach.addressed or (self._reach.duty == "act" and not self._letter.header.addressees)
            if claim.who == "us" or is_a_reader:
                self._add_task(duties, claim)
        if self._direct and self._reach.addressed and not duties.deadlines:
            self._ask_about_strays(duties)
            self._ask_about_retold(duties)
        if self._reach.duty == "act" and not duties.deadlines:
            self._ask_about_our_committee(duties)
        if self._reach.addressed or self._reach.duty == "act":
            self._ask_about_unnamed(duties)
            for meeting in our_sittings(self._audience):
                self._add_meeting(duties, meeting)

    def _ask_about_strays(self, duties: Duties) -> None:
        """A letter seldom sets a date for a body that it is not sent to, so such a lead may have been misread."""
        letter = self._letter
        addressees = letter.header.addressees
        links = [letter.links_in(each.start, each.end) for each in addressees]
        if not (links and all(links)):  # a group may take in anybody
            return
        meant = {link.bodies for each in links for link in each}
        for task in letter.extraction.tasks:
            leads = {link.bodies for each in task.lead for link in letter.links_in(each.start, each.end)}
            if task.timing and task.due and leads and leads.isdisjoint(meant) and not task.for_readers:
                self._ask_whether_ours(duties, task.timing)

    def _ask_about_our_committee(self, duties: Duties) -> None:
        """A ministry sets its dates for the provinces, and sends a copy to the department that will do the work."""
        letter, office = self._letter, self._audience.office
        if office is None or office.body.parent != "ubnd-tinh" or letter.province is not None:
            return
        for task in letter.extraction.tasks:
            links = [link for each in task.lead for link in letter.links_in(each.start, each.end)]
            if task.timing and task.due and any(body.id == "ubnd-tinh" for link in links for body in link.bodies):
                self._ask_whether_ours(duties, task.timing)

    def _ask_about_retold(self, duties: Duties) -> None:
        """A letter that sets us no date may mean us to keep the one that it cites."""
        for timing in self._letter.extraction.retold_deadlines:
            if timing.day and timing.deadline >= _SETTLED:
                self._ask_whether_ours(duties, timing)

    def _ask_about_neighbours(self, duties: Duties, claim: Claim) -> None:
        """A task may point to the date before it or, with none of its own, share the one that ends its paragraph."""
        letter, ours = self._letter, claim.task
        if _SAME_DATE.search(letter.low, ours.start, ours.end):
            dated = [task.timing for task in letter.extraction.tasks[: claim.number] if task.timing and task.due]
            for timing in (dated or letter.extraction.retold_deadlines)[-1:]:
                self._ask_whether_ours(duties, timing)
        if ours.timing:
            return
        end = ours.end
        for task in letter.extraction.tasks[claim.number + 1 :]:
            gap = letter.text[end : task.start]
            if "\n" in gap:
                return
            if task.timing and task.due:
                sentences = list(_LATER_PART.finditer(letter.text, task.start, task.timing.start))
                is_for_both = bool(sentences) and _OF_BOTH.search(letter.low, sentences[-1].start(), task.timing.start)
                if is_for_both or ("." not in letter.text[ours.end : task.start] and (gap.strip() == "," or sentences)):
                    self._ask_whether_ours(duties, task.timing)
                return
            end = task.end

    def _ask_about_unnamed(self, duties: Duties) -> None:
        """ "Cơ quan soạn thảo" or a bare "Sở" may be this office."""
        for task in self._letter.extraction.tasks:
            if task.timing and task.due and any(_SOME_BODY.fullmatch(lowered(each.text)) for each in task.lead):
                self._ask_whether_ours(duties, task.timing)

    def _ask_whether_ours(self, duties: Duties, timing: Timing, counted_day: date | None = None) -> None:
        day = counted_day or timing.day
        assert day
        text = say("“{words}” có phải hạn của cơ quan không?", words=self._words(timing))
        duties.questions.append((day, self._reason(text, timing)))

    def _add_task(self, duties: Duties, claim: Claim) -> None:
        task, timing = claim.task, claim.task.timing
        deadline = self._deadline(timing) if timing else None
        speaks_to_all = self._direct and not (self._letter.header.addressees or self._shares_work_out)
        if not (task.lead or task.for_readers or speaks_to_all):
            if timing and timing.is_deadline and deadline:
                text = say(
                    "Văn bản không nói rõ “{words}” là hạn của ai. Cơ quan có phải theo không?",
                    words=self._words(timing),
                )
                duties.questions.append((deadline.day, self._reason(text, timing)))
            return
        if timing and deadline and claim.in_doubt:
            self._ask_whether_ours(duties, timing, deadline.day)
            return
        if timing and deadline and timing.unclear:
            if claim.role == "lead" and timing.is_deadline:
                text = say("Không rõ “{words}” là ngày nào. Hãy ghi hạn cho việc này.", words=self._words(timing))
                question = self._reason(text, timing)
                duties.questions.append((deadline.day, question))
                duties.unclear.add(question)
            deadline = None
        if claim.role == "lead":
            self._ask_about_neighbours(duties, claim)
        if timing and deadline and claim.role == "lead" and timing.deadline < _SETTLED:
            self._ask_whether_ours(duties, timing, deadline.day)
        due = deadline if timing and timing.is_deadline else None
        if due and claim.role == "lead":
            duties.deadlines.append(due)
        day, at = (due.day, due.at) if due else (None, None)
        led_by = tuple(each.text for each in task.lead) if claim.role == "supporting" else ()
        ours = OurTask(claim.number, claim.role, task.work, day, at, task.repeats, self._attachment, led_by)
        duties.tasks.append(ours)

    def _add_meeting(self, duties: Duties, meeting: Timing) -> None:
        day, words = meeting.first_day or meeting.day, self._words(meeting)
        assert day
        if meeting.meeting < _SETTLED:
            text = say("Cơ quan có phải dự họp vào “{words}” không?", words=words)
            duties.questions.append((day, self._reason(text, meeting)))
        if meeting.is_meeting:
            reason = self._reason(say("Cơ quan được mời dự: “{words}”.", words=words), meeting)
            place = meeting.place.text if meeting.place else None
            duties.deadlines.append(Deadline("meeting", day, meeting.at, reason, place))

    def _deadline(self, timing: Timing) -> Deadline | None:
        """Returns the day that is named or can be counted. A cycle has none."""
        if timing.day:
            text = say("Văn bản ấn định: “{words}”.", words=self._words(timing))
            return Deadline("due", timing.day, timing.at, self._reason(text, timing))
        if timing.period is None or not (self._direct or timing.origin == "signing"):
            return None
        start, origin = self._received, from_receipt(self._received)
        if timing.origin == "signing":
            issued = self._letter.header.issued
            if issued is None:
                return None
            start, origin = issued, say("ngày ban hành {day}", day=f"{issued:%d/%m/%Y}")
        words = say("Thời hạn {length}", length=self._letter.excerpt(timing.start, timing.end).text)
        found = counted(timing.period, words, start, origin, self._calendar)
        return found and Deadline("due", found.day, found.at, self._reason(found.reason.text, timing))

    def _words(self, timing: Timing) -> str:
        return self._letter.excerpt(_with_its_cue(self._letter, timing.start), timing.end).text

    def _reason(self, text: Message, timing: Timing) -> Reason:
        """A reason can point only into the main file, so one from an attachment names that."""
        if self._attachment:
            return Reason(say("{reason} (Tệp “{name}”.)", reason=text, name=self._attachment))
        return Reason(text, timing.start, timing.end)


def _with_its_cue(letter: Letter, start: int) -> int:
    for cue in ("trước ", "trong ", "chậm nhất ", "chậm nhất là "):
        if letter.low.endswith(cue, 0, start):
            return start - len(cue)
    return start
