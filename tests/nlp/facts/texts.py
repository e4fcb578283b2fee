"""Sample texts, and the facts that the grammar's spans alone give for them."""

from textwrap import dedent

from nlp.facts.interpret import interpret
from nlp.grammar.spans import grammar_spans
from nlp.reading.plain import text_document

MOTTO = "CỘNG HÒA XÃ HỘI CHỦ NGHĨA VIỆT NAM\nĐộc lập - Tự do - Hạnh phúc"


def letter(
    issuer="UBND TỈNH AN BÌNH\nSỞ TÀI CHÍNH",
    number="Số: 123/STC-QLG",
    about="V/v báo cáo giá thị trường",
    dated="An Bình, ngày 05 tháng 3 năm 2026",
    opening="Kính gửi: Ủy ban nhân dân tỉnh",
    body="Thực hiện chỉ đạo của cấp trên, Sở Tài chính báo cáo như sau:",
):
    return "\n".join((issuer, number, about, MOTTO, dated, opening, body))


def facts_of(text):
    document = text_document(dedent(text))
    return interpret(document, grammar_spans(document.text))


def texts(excerpts):
    return [excerpt.text for excerpt in excerpts]
