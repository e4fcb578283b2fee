"""Turns a body into an Offer: puts it in its place, and says why it is offered."""

from dataclasses import dataclass, replace

from nlp.directory.bodies import Agency, Body
from nlp.directory.directory import Directory
from nlp.directory.linking import Link
from nlp.directory.succession import on_topic
from nlp.messages import Message, Reason, say
from nlp.text.spelling import fold
from routing_rules.decision import Offer
from routing_rules.procedures.evidence import Evidence, Named
from routing_rules.procedures.features import issuing_ministries
from routing_rules.procedures.knowledge import Knowledge
from routing_rules.procedures.roles import MAY_LEAD, Role
from routing_rules.procedures.suggester import Suggestion

_MOST_PLACES = 8  # offered for one name


@dataclass(frozen=True, slots=True)
class Option:
    """An offer, and what a person must check should it lead."""

    offer: Offer
    doubts: tuple[Reason, ...] = ()
    questions: tuple[Reason, ...] = ()  # about the applicant, which no past decision can answer

    @property
    def body_id(self) -> str:
        return self.offer.id.partition("@")[0]

    def doubted(self, *doubts: Reason) -> "Option":
        return replace(self, doubts=(*self.doubts, *doubts))

    def asking(self, question: Reason | None) -> "Option":
        return replace(self, questions=(*self.questions, question)) if question else self

    def rated(self, confidence: float, *reasons: Reason) -> "Option":
        """With another confidence, and these reasons first."""
        return replace(self, offer=replace(self.offer, confidence=confidence, reasons=(*reasons, *self.offer.reasons)))


def at(link: Link, text: Message) -> Reason:
    return Reason(text, link.start, link.end)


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
    directory: Directory
    knowledge: Knowledge

    def for_name(self, named: Named, role: Role | None, confidence: float, body: Body | None = None) -> list[Option]:
        """All that a name may mean today, or those of one `body` where something else has chosen it."""
        link, today = named.link, named.today
        reason = role_reason(link, role)
        if linked := self.for_id(self.meant_by(link), confidence):
            return [linked.rated(confidence, reason, at(link, say("Cơ quan đã tự gắn tên này với nơi nhận.")))]
        if not link.bodies:
            offer = Offer(f"unknown:{fold(link.text).replace(' ', '-')}", link.text, link.text, 0.5, (reason,))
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
            name = self.knowledge.added.get(destination)
            return Option(Offer(destination, name, name, confidence)) if name else None
        if agency.body.abolished:
            return None
        return Option(_offer(agency, confidence)) if agency.province else self.for_body(agency.body, confidence)[0]

    def for_body(self, body: Body, confidence: float) -> list[Option]:
        """The body in the place that the text, or else the office, gives."""
        evidence = self.evidence
        names = [*evidence.stated, *(named for mention, named in evidence.mentions if mention.role in MAY_LEAD)]
        nowhere = Link(evidence.title.start, evidence.title.end, body.name)
        link = next((named.link for named in names if body in named.bodies and named.link.address.province), nowhere)
        today = self.directory.today(link, home=evidence.seat, heir=body)
        return [Option(_offer(agency, confidence), today.doubts) for agency in _some(today.agencies)]

    def for_suggestion(self, suggestion: Suggestion) -> list[Option]:
        body, confidence = suggestion.body, suggestion.probability
        reasons = self._model_reasons(suggestion)
        roles: list[tuple[Named, Role | None]] = [
            (named, None) for named in self.evidence.stated if body in named.bodies
        ] or sorted(
            (
                (named, each.role)
                for each, named in self.evidence.mentions
                if each.role in MAY_LEAD and body in named.bodies
            ),
            key=lambda pair: (not pair[0].link.address.province, MAY_LEAD.index(pair[1])),
        )
        if not roles:
            return [option.rated(confidence, *reasons) for option in self.for_body(body, confidence)]
        options = self.for_name(*roles[0], confidence, body)
        return [replace(each, offer=replace(each.offer, reasons=(*each.offer.reasons, *reasons))) for each in options]

    def handed_down(self, named: Named) -> dict[Body, Reason]:
        found = {}
        for body in dict.fromkeys((*named.link.bodies, *named.bodies)):
            for successor, topic in on_topic(self.directory.handed_down.get(body.id, []), self.evidence.topics).items():
                text = say(
                    "Từ 01/07/2025, nhiều thủ tục về “{topic}” của {old} đã phân cấp cho {new}.",
                    topic=topic.text,
                    old=body.name,
                    new=successor.name,
                )
                found[successor] = Reason(text, topic.start, topic.end)
        return found

    def is_linked_by_hand(self, link: Link) -> bool:
        return self.meant_by(link) is not None

    def meant_by(self, link: Link) -> str | None:
        """The id that a person gave to this name."""
        key = fold(link.text)
        names = (
            *self.knowledge.names.items(),
            *((name, id) for id, name in self.knowledge.added.items() if not link.bodies),
        )
        return next((id for name, id in names if fold(name) == key), None)

    def _model_reasons(self, suggestion: Suggestion) -> list[Reason]:
        evidence, body, figures = self.evidence, suggestion.body, suggestion.figures
        reasons = [reason for named in evidence.stated if (reason := self.handed_down(named).get(body))]
        if figures["title best"] >= 0.3 and figures["title share"] >= 0.2:
            text = say("Các thủ tục có tên tương tự hiện do {name} thực hiện.", name=body.name)
            reasons.append(Reason(text, evidence.title.start, evidence.title.end))
        if (sector := evidence.sector) and figures["sector"] >= 0.2:
            text = say(
                "{name} thực hiện khoảng {share}% số thủ tục đã biết trong lĩnh vực này.",
                name=body.name,
                share=round(figures["sector"] * 10) * 10,
            )
            reasons.append(Reason(text, sector.start, sector.end))
        if evidence.citations and figures["laws share"] >= 0.3:
            text = say("Các thủ tục có cùng căn cứ pháp lý hiện do {name} thực hiện.", name=body.name)
            reasons.append(Reason(text, evidence.citations[0].start, evidence.citations[-1].end))
        reasons += self._issuer_reasons(body)[:1]
        weak = say("Gợi ý theo những thủ tục gần giống nhất; căn cứ còn yếu.")
        return reasons or [Reason(weak, evidence.title.start, evidence.title.end)]

    def _issuer_reasons(self, body: Body) -> list[Reason]:
        return [
            Reason(
                say("Văn bản được viện dẫn thuộc ngành của {name}.", name=ministry.name), citation.start, citation.end
            )
            for citation in self.evidence.citations
            for ministry in issuing_ministries(citation, self.directory)
            if body in (ministry, self.directory.department_of(ministry))
        ]


def _some(agencies: tuple[Agency, ...]) -> list[Agency]:
    """One of each kind of body first, so that a district's many communes do not crowd out the province."""
    firsts = {agency.body: agency for agency in reversed(agencies)}.values()
    return sorted(agencies, key=lambda agency: agency not in firsts)[:_MOST_PLACES]


def _offer(agency: Agency, confidence: float, reasons: tuple[Reason, ...] = ()) -> Offer:
    kind = agency.local_name if agency.local_name and not agency.body.branches else agency.body.name
    return Offer(agency.id, agency.name, kind, confidence, reasons)
