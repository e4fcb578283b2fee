"""Letters of our own making, read and decided as real ones are."""

from datetime import date

from nlp.assembly import from_text
from nlp.directory.directory import Directory
from nlp.facts.interpret import interpret
from nlp.grammar.spans import grammar_spans
from nlp.records import replace
from nlp.spans import AGENCY, Span
from routing_rules.context import Context
from routing_rules.decide import decide
from routing_rules.office.units import find_office

COMMUNE = "Ủy ban nhân dân xã Bảo Thắng, tỉnh Lào Cai"
PROVINCE = "Ủy ban nhân dân tỉnh Lào Cai"
RECEIVED = date(2026, 3, 5)  # a Thursday
MOTTO = "CỘNG HÒA XÃ HỘI CHỦ NGHĨA VIỆT NAM\nĐộc lập - Tự do - Hạnh phúc"
DATELINE = "Lào Cai, ngày 03 tháng 3 năm 2026"


def letter(
    subject="tăng cường phòng, chống bệnh sởi",
    body="Đề nghị quý cơ quan triển khai thực hiện.",
    *,
    issuer="ỦY BAN NHÂN DÂN\nTỈNH LÀO CAI",
    number="123/UBND-VX",
    to="Ủy ban nhân dân các xã, phường",
    copies=("Như trên",),
):
    greeting = f"Kính gửi: {to}.\n" if to else ""
    return f"{issuer}\nSố: {number}\nV/v {subject}\n{MOTTO}\n{DATELINE}\n{greeting}{body}\n{_ending(copies)}"


def titled(kind, subject, body, *, issuer="ỦY BAN NHÂN DÂN\nTỈNH LÀO CAI", number="45/QĐ-UBND", copies=("Như Điều 3",)):
    return f"{issuer}\nSố: {number}\n{MOTTO}\n{DATELINE}\n{kind}\n{subject}\n{body}\n{_ending(copies)}"


def _ending(copies):
    return "Nơi nhận:\n" + "".join(f"- {copy};\n" for copy in copies) + "- Lưu: VT.\nCHỦ TỊCH\nNguyễn Văn A"


def extracted(source):
    document = from_text(source) if isinstance(source, str) else source
    spans = grammar_spans(document.text)
    names = (Span(link.start, link.end, AGENCY) for link in Directory.bundled().mentions(document.text))
    return interpret(document, [*spans, *(name for name in names if not any(map(name.overlaps, spans)))])


def decided(source, office=COMMUNE, received=RECEIVED, **settings):
    context = replace(Context(office=find_office(office) if office else None), **settings)
    return decide(extracted(source), context, received)


def pointed_at(text, reasons):
    text = from_text(text).text
    return [text[reason.start : reason.end] for reason in reasons if reason.start is not None]
