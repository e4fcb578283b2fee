"""Where the applicant's own facts decide between bodies, the question to ask."""

from functools import cache

from nlp.directory.bodies import Body
from nlp.directory.directory import Directory
from nlp.directory.tables import items, rows
from nlp.extraction import Excerpt
from nlp.messages import Message, Reason, say
from routing_rules.procedures.evidence import Evidence


@cache
def _known_forks() -> list[tuple[tuple[str, ...], tuple[str, ...], Message]]:
    return [(items(row["bodies"]), items(row["others"]), Message(row["question"], {})) for row in rows("questions")]


def which_case(lead: Body, rivals: list[Body], evidence: Evidence) -> Reason | None:
    """Where the text gives each body a case of its own: "Đối với tổ chức ..."."""
    cases: dict[Body, Excerpt] = {}
    for mention, named in evidence.mentions:
        if mention.condition and mention.role in ("competent", "receiving") and named.bodies:
            cases.setdefault(named.bodies[0], mention.condition)
    for rival in rivals:
        one, other = cases.get(lead), cases.get(rival)
        if one and other and one.text != other.text:
            text = say(
                "Hồ sơ thuộc trường hợp nào? “{one}”: {lead}. “{other}”: {rival}.",
                one=one.text,
                lead=lead.name,
                other=other.text,
                rival=rival.name,
            )
            return Reason(text, one.start, one.end)
    return None


def question(lead: Body, rivals: list[Body], evidence: Evidence, directory: Directory) -> Reason | None:
    """`rivals` are the other bodies that are competent for the same procedure."""
    if asked := which_case(lead, rivals, evidence):
        return asked
    start, end = _where(evidence)
    for rival in rivals:
        for these, those, text in _known_forks():
            if (lead.id in these and rival.id in those) or (rival.id in these and lead.id in those):
                return Reason(text, start, end)
    for rival in rivals:
        if _is_same_work_at_another_level(lead, rival, directory):
            text = say(
                "Cả {lead} và {rival} đều làm thủ tục này. Hồ sơ thuộc cấp nào?", lead=lead.name, rival=rival.name
            )
            return Reason(text, start, end)
    return None


def _is_same_work_at_another_level(one: Body, other: Body, directory: Directory) -> bool:
    """A ministry and its department, or two People's Committees: neither works for the other."""
    committees = {one.id, other.id} == {"ubnd-tinh", "ubnd-xa"}
    return committees or directory.department_of(one) == other or directory.department_of(other) == one


def _where(evidence: Evidence) -> tuple[int, int]:
    if evidence.stated:
        return evidence.stated[0].link.start, evidence.stated[-1].link.end
    return evidence.title.start, evidence.title.end
