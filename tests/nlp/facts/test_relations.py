from datetime import date

import pytest

from nlp.facts.interpret import interpret
from nlp.facts.lines import lines_of
from nlp.facts.relations.relations import read_relations
from nlp.grammar.spans import grammar_spans
from nlp.reading.plain import text_document

A, B, C = "11/2019/TT-BXD", "22/2020/TT-BXD", "33/2021/TT-BXD"
DECREE = "44/2018/NĐ-CP"


def relations(body, title="THÔNG TƯ\nQuy định về quản lý cây xanh", number="05/2026/TT-BXD"):
    document = text_document(f"BỘ XÂY DỰNG\nSố: {number}\nHà Nội, ngày 10 tháng 3 năm 2026\n{title}\n{body}")
    facts = interpret(document, grammar_spans(document.text))
    return read_relations(lines_of(document), facts.citations, facts.header)


def kinds(body, **header):
    return {each.target.number: each.kind for each in relations(body, **header)}


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        (f"Thông tư này thay thế Thông tư số {A} và Thông tư số {B}.", {A: "replaces", B: "replaces"}),
        (f"2. Bãi bỏ Thông tư số {A}; bãi bỏ khoản 2 Điều 3 Thông tư số {B}.", {A: "repeals", B: "amends"}),
        (f"Thông tư số {A} về cây xanh hết hiệu lực kể từ ngày Thông tư này có hiệu lực.", {A: "repeals"}),
        (f"Điều 1. Sửa đổi, bổ sung một số điều của Thông tư số {A}", {A: "amends"}),
        (f"Thông tư này thay thế Quy chế chặt hạ cây ban hành kèm theo Thông tư số {A}.", {A: "replaces"}),
        # Documents in the title of one that ends
        (f"Bãi bỏ Thông tư số {A} hướng dẫn Nghị định số {DECREE} và Thông tư số {B}.", {A: "repeals", B: "repeals"}),
        (f"Bãi bỏ Thông tư số {C} sửa đổi, bổ sung Thông tư số {A} và Thông tư số {B}.", {C: "repeals"}),
        # Parts
        (f"Bãi bỏ các quy định về phí tại Thông tư số {A}; Thông tư số {B}.", {A: "amends", B: "amends"}),
        (f"Bãi bỏ Phụ lục II ban hành kèm theo Thông tư số {A}.", {A: "amends"}),
        (f"Bãi bỏ một phần các Thông tư sau đây:\na) Thông tư số {A};", {A: "amends"}),
        # Lists
        (
            f"2. Các văn bản sau đây hết hiệu lực:\na) Thông tư số {A};\nb) Điều 4 Thông tư số {B}.\n"
            f"3. Thông tư số {C} tiếp tục được áp dụng.",
            {A: "repeals", B: "amends"},
        ),
        # No relation at all
        (f"Căn cứ Thông tư số {A} về việc bãi bỏ Thông tư số {B};", {}),
        (f"Giấy phép đã cấp theo Thông tư số {A} được dùng đến khi hết hiệu lực.", {}),
        (f"Thông tư số {A} đã hết hiệu lực.", {}),
        (f"Khoản 2 được viết lại:\n“2. Điều khoản chuyển tiếp\nBãi bỏ Thông tư số {A}.”", {}),
    ],
)
def test_what_a_closing_article_does(body, expected):
    assert kinds(body) == expected


@pytest.mark.parametrize(
    ("clause", "day"),
    [
        ("Thông tư này có hiệu lực thi hành kể từ ngày 01 tháng 5 năm 2026.\nBãi bỏ", date(2026, 5, 1)),
        ("Thông tư này có hiệu lực kể từ ngày ký và thay thế", date(2026, 3, 10)),
        ("Thông tư này có hiệu lực sau 45 ngày, kể từ ngày ký ban hành và thay thế", date(2026, 4, 24)),
        ("Thông tư này có hiệu lực sau 15 ngày kể từ ngày đăng Công báo và thay thế", None),
        ("Thông tư này có hiệu lực từ ngày 01/5/2026.\nTừ ngày 01/01/2028, bãi bỏ", date(2028, 1, 1)),
        ("Điều 5 của Thông tư này có hiệu lực từ ngày 01/9/2026.\nBãi bỏ", None),
    ],
)
def test_the_day_of_effect(clause, day):
    [relation] = relations(f"{clause} Thông tư số {A} ngày 02/02/2019.")
    assert relation.day == day


def test_an_exception_and_the_sentence_are_kept():
    sentence = f"Thông tư số {A} hết hiệu lực từ ngày 01/7/2026, trừ quy định tại Điều 9."
    [relation] = relations(f"Điều 20. Hiệu lực\n{sentence}")
    assert (relation.day, relation.exceptions, relation.evidence.text) == (date(2026, 7, 1), True, sentence)


def test_amendments_by_others_are_told_apart():
    found = relations(f"Căn cứ Thông tư số {A} đã được sửa đổi, bổ sung bởi Thông tư số {B} và Thông tư số {C};")
    assert [(each.target.number, each.by.number) for each in found] == [(A, B), (A, C)]


def test_a_draft_and_a_proposal_do_nothing():
    body = f"1. Bãi bỏ Thông tư số {A}."
    assert kinds(body, title="DỰ THẢO\nTHÔNG TƯ\nQuy định về cây xanh") == {}
    assert kinds(body, title="TỜ TRÌNH\nVề việc rà soát văn bản", number="5/TTr-BXD") == {}
