"""Turns a body into an Offer: puts it in its place, and says why it is offered."""

from dataclasses import dataclass

from nlp.directory.bodies import Agency, Body
from nlp.directory.directory import Directory
from nlp.directory.linking import Link
from nlp.directory.succession import on_topic
from nlp.extraction import Excerpt
from nlp.messages import Message, Reason, say
from nlp.records import replace
from nlp.text.spelling import fold
from routing_rules.context import Context
from routing_rules.decision import Offer
from routing_rules.destination_id import DestinationId
from routing_rules.procedures.evidence import Evidence, Named
from routing_rules.procedures.roles import MAY_LEAD, Role
from routing_rules.procedures.suggester.features import issuing_ministries
from routing_rules.procedures.suggester.model import Suggestion

# Set by the cross-validation that `python -m training.builders.suggester` prints.
NAMED = 0.99  # the confidence in a body that is named outright
SUCCEEDED = 0.96  # in one that follows by a settled step, as an abolished body's successor does
_PASSED_OVER = 0.2  # the most for a candidate that a stronger ground has displaced
_MOST_PLACES = 8  # offered for one name


@dataclass(frozen=True, slots=True)
class Option:
    """An offer, and what a person must check should it lead."""

    offer: Offer
    doubts: tuple[Reason, ...] = ()
    questions: tuple[Reason, ...] = ()  # about the applicant, which no past decision can answer

    @property
    def body_id(self) -> str:
        return self.offer.destination.body

    def doubted(self, *doubts: Reason) -> "Option":
        return replace(self, doubts=(*self.doubts, *doubts))

    def asking(self, question: Reason | None) -> "Option":
        return replace(self, questions=(*self.questions, question)) if question else self

    def rated(self, confidence: float, *reasons: Reason) -> "Option":
        """With another confidence, and these reasons first."""
        return replace(self, offer=replace(self.offer, confidence=confidence, reasons=(*reasons, *self.offer.reasons)))

    def because(self, *reasons: Reason) -> "Option":
        """With these reasons first."""
        return self.rated(self.offer.confidence, *reasons)

    def at_least(self, confidence: float) -> "Option":
        return self.rated(max(self.offer.confidence, confidence))

    def at_most(self, confidence: float) -> "Option":
        return self.rated(min(self.offer.confidence, confidence))


def ahead(leaders: list[Option], options: list[Option]) -> list[Option]:
    """The leaders, and then the options that they displace."""
    return [*leaders, *(option.at_most(_PASSED_OVER) for option in options)]


def at(words: Link | Excerpt, text: Message) -> Reason:
    """A reason that points at these words."""
    return Reason(text, words.start, words.end)


def role_reason(link: Link, role: Role | None) -> Reason:
    """`role` is None for a name in the field for the competent body."""
    sentences = {
        None: say("Văn bản ghi cơ quan thực hiện là “{name}”.", name=link.text),
        "competent": say("Văn bản giao việc giải quyết cho “{name}”.", name=link.text),
        "addressee": say("Văn bản kính gửi “{name}”.", name=link.text),
        "receiving": say("Hồ sơ được nộp cho “{name}”.", name=link.text),
        "desk": say("Hồ sơ được nộp tại “{name}”.", name=link.text),
        "consulted": say("“{name}” được hỏi ý kiến hoặc phối hợp.", name=link.text),
    }
    return at(link, sentences.get(role) or say("Văn bản có nhắc đến “{name}”.", name=link.text))


@dataclass(frozen=True, slots=True)
class Offers:
    evidence: Evidence
    context: Context

    @property
    def directory(self) -> Directory:
        return self.context.directory

    def for_name(self, named: Named, role: Role | None, confidence: float, body: Body | None = None) -> list[Option]:
        """All that a name may mean today, or those of one `body` where something else has chosen it."""
        link, today = named.link, named.today
        reason = role_reason(link, role)
        if linked := self.for_id(self.meant_by(link), confidence):
            return [linked.rated(confidence, reason, at(link, say("Cơ quan đã tự gắn tên này với nơi nhận.")))]
        if not link.bodies:
            offer = Offer(str(DestinationId.unknown(link.text)), link.text, link.text, 0.5, (reason,))
            return [Option(offer, today.doubts)]
        if body and len(named.bodies) > 1:
            today = self.directory.today(link, home=self.evidence.seat, heir=body)
        agencies = _some(today.agencies)
        # The first of several is the usual one, so it gets the larger share.
        shares = [(2 if agency is agencies[0] else 1) / (len(agencies) + 1) for agency in agencies]
        return [
            Option(_offer(agency, confidence * share, (reason, *today.reasons)), today.doubts)
            for agency, share in zip(agencies, shares, strict=True)
        ]

    def for_id(self, destination: str | None, confidence: float) -> Option | None:
        """None for an id that means nothing, or an abolished body."""
        if destination is None:
            return None
        agency = self.directory.agency(destination)
        if agency is None:
            name = self.context.destination_table.added.get(destination)
            return Option(Offer(destination, name, name, confidence)) if name else None
        if agency.body.abolished:
            return None
        return Option(_offer(agency, confidence)) if agency.province else self.for_body(agency.body, confidence)[0]

    def for_body(self, body: Body, confidence: float) -> list[Option]:
        """The body in the place that the text, or else the office, gives."""
        evidence = self.evidence
        names = [*evidence.stated, *(named for mention, named in evidence.mentions if mention.role in MAY_LEAD)]
        placed = [named.link for named in names if body in named.bodies and named.link.address.province]
        link = placed[0] if placed else Link(evidence.title.start, evidence.title.end, body.name)
        today = self.directory.today(link, home=evidence.seat, heir=body)
        return [Option(_offer(agency, confidence), today.doubts) for agency in _some(today.agencies)]

    def for_suggestion(self, suggestion: Suggestion) -> list[Option]:
        """The suggested body, by the name that the text has for it if there is one."""
        body, confidence = suggestion.body, suggestion.probability
        reasons = self._model_reasons(suggestion)
        naming = self._best_naming(body)
        if naming is None:
            return [option.rated(confidence, *reasons) for option in self.for_body(body, confidence)]
        named, role = naming
        options = self.for_name(named, role, confidence, body)
        return [replace(each, offer=replace(each.offer, reasons=(*each.offer.reasons, *reasons))) for each in options]

    def _best_naming(self, body: Body) -> tuple[Named, Role | None] | None:
        """The field for the competent body, or else the mention with a place, or else with the strongest role."""
        for named in self.evidence.stated:
            if body in named.bodies:
                return named, None
        mentions = []
        for mention, named in self.evidence.mentions:
            if mention.role in MAY_LEAD and body in named.bodies:
                mentions.append((named, mention.role))
        if not mentions:
            return None
        return min(mentions, key=lambda pair: (not pair[0].link.address.province, MAY_LEAD.index(pair[1])))

    def handed_down(self, named: Named) -> dict[Body, Reason]:
        """The lower bodies that took over such work from the named one in 2025, each with its reason."""
        found = {}
        for body in dict.fromkeys((*named.link.bodies, *named.bodies)):
            for successor, topic in on_topic(self.directory.handed_down.get(body.id, []), self.evidence.topics).items():
                text = say(
                    "Từ 01/07/2025, nhiều thủ tục về “{topic}” của {old} đã phân cấp cho {new}.",
                    topic=topic.text,
                    old=body.name,
                    new=successor.name,
                )
                found[successor] = at(topic, text)
        return found

    def is_linked_by_hand(self, link: Link) -> bool:
        return self.meant_by(link) is not None

    def meant_by(self, link: Link) -> str | None:
        """The id that a person gave to this name. A unit's name counts only where the directory lacks it."""
        meant = self.context.meant_by(link.text)
        if meant or link.bodies:
            return meant
        key = fold(link.text)
        for destination, name in self.context.destination_table.added.items():
            if fold(name) == key:
                return destination
        return None

    def _model_reasons(self, suggestion: Suggestion) -> list[Reason]:
        evidence, body, figures = self.evidence, suggestion.body, suggestion.figures
        reasons = [reason for named in evidence.stated if (reason := self.handed_down(named).get(body))]
        if figures["title best"] >= 0.3 and figures["title share"] >= 0.2:
            text = say("Các thủ tục có tên tương tự hiện do {name} thực hiện.", name=body.name)
            reasons.append(at(evidence.title, text))
        if (sector := evidence.sector) and figures["sector"] >= 0.2:
            text = say(
                "{name} thực hiện khoảng {share}% số thủ tục đã biết trong lĩnh vực này.",
                name=body.name,
                share=round(figures["sector"] * 10) * 10,
            )
            reasons.append(at(sector, text))
        if evidence.citations and figures["laws share"] >= 0.3:
            text = say("Các thủ tục có cùng căn cứ pháp lý hiện do {name} thực hiện.", name=body.name)
            reasons.append(Reason(text, evidence.citations[0].start, evidence.citations[-1].end))
        reasons += self._issuer_reasons(body)[:1]
        weak = say("Gợi ý theo những thủ tục gần giống nhất; căn cứ còn yếu.")
        return reasons or [at(evidence.title, weak)]

    def _issuer_reasons(self, body: Body) -> list[Reason]:
        reasons = []
        for citation in self.evidence.citations:
            for ministry in issuing_ministries(citation, self.directory):
                if body in (ministry, self.directory.department_of(ministry)):
                    text = say("Văn bản được viện dẫn thuộc ngành của {name}.", name=ministry.name)
                    reasons.append(Reason(text, citation.start, citation.end))
        return reasons


def _some(agencies: tuple[Agency, ...]) -> list[Agency]:
    """One of each kind of body first, so that a district's many communes do not crowd out the province."""
    firsts = {agency.body: agency for agency in reversed(agencies)}.values()
    return sorted(agencies, key=lambda agency: agency not in firsts)[:_MOST_PLACES]


def _offer(agency: Agency, confidence: float, reasons: tuple[Reason, ...] = ()) -> Offer:
    kind = agency.local_name if agency.local_name and not agency.body.branches else agency.body.name
    return Offer(agency.id, agency.name, kind, confidence, reasons)
