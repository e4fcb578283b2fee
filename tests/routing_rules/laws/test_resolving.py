from collections import defaultdict
from datetime import date

import pytest

from nlp.directory.directory import Directory
from nlp.facts.interpret import interpret
from nlp.grammar.spans import grammar_spans
from nlp.reading.plain import text_document
from routing_rules.laws.lessons import lessons_of
from routing_rules.laws.resolving import Resolver, Stored

TODAY = date(2027, 1, 1)
OFFICE = Directory.bundled().agency("ubnd-xa@02905")  # xã Bảo Thắng, tỉnh Lào Cai
PROVINCE, COMMUNE = "ỦY BAN NHÂN DÂN TỈNH LÀO CAI", "ỦY BAN NHÂN DÂN XÃ BẢO THẮNG"
OLD = "Quyết định số 14/2024/QĐ-UBND"


def read(text, fetch=lambda keys: {}):
    document = text_document(text)
    extraction = interpret(document, grammar_spans(document.text))
    return extraction, Resolver(extraction, Directory.bundled(), OFFICE, fetch)


def decision(issuer, body, number="07/2026/QĐ-UBND", title="QUYẾT ĐỊNH", year=2026):
    return f"{issuer}\nSố: {number}\nNgày 10 tháng 3 năm {year}\n{title}\nVề quản lý chợ\nĐiều 1. Nội dung\n{body}"


def law_of(text, *post, place=0):
    """The law of the text's citation at `place`, at an office that has received `post`."""
    taught = defaultdict(tuple)
    for each in post:
        for key, lesson in lessons_of(*read(each)):
            taught[key] += (lesson,)
    extraction, resolver = read(text, lambda keys: {key: Stored(None, each) for key, each in taught.items()})
    return resolver.resolve()[extraction.citations[place].start].law


@pytest.mark.parametrize("number", ["110/2004/NĐ-CP", "110/2004/ND-CP", "110/2004/NĐ – CP"])
def test_a_number_gives_its_title_end_and_successor(number):
    law = law_of(f"Theo Nghị định số {number}.")
    assert (law.title, law.ended, law.replaced_by) == ("Về công tác văn thư", date(2020, 3, 5), ("30/2020/NĐ-CP",))


@pytest.mark.parametrize(
    ("text", "number"),
    [
        ("Theo Luật Đất đai năm 2013.", "45/2013/QH13"),
        ("Theo Luật đất đai 2024.", "31/2024/QH15"),
        ("Theo Điều 5 Luật Đất đai ngày 29 tháng 11 năm 2013.", "45/2013/QH13"),
        ("Theo Luật Đất đai.", "31/2024/QH15"),
        (decision(PROVINCE, "Theo Luật Đất đai.", year=2020), "45/2013/QH13"),
        ("Theo Luật Đất đai năm 2019.", None),
        ("Theo Nghị quyết số 49/2010/QH12.", None),  # Luật Bưu chính has the same number
        ("Theo Thông tư số 004/2025/TT-BNV.", "004/2025/TT-BNV"),
        ("Theo Thông tư số 4/2025/TT-BNV.", "04/2025/TT-BNV"),
        ("Theo Luật Đất đai. Căn cứ: Luật Đất đai số 45/2013/QH13.", "45/2013/QH13"),
        ("Theo Luật Doanh nghiệp.", "59/2020/QH14"),  # an amendment and two mistyped numbers have its name
        ("Theo Luật Đầu tư công năm 2025.", None),  # the table's 58/2025/QH15 is 58/2024/QH15, mistyped
        ("Theo Bộ luật Hình sự.", None),  # the table does not tell its amendment of 2025 from a new code
        ("Theo Luật Tổ chức chính quyền địa phương ngày 16/6/2025.", "72/2025/QH15"),
        ("Theo Luật Tổ chức chính quyền địa phương ngày 19/02/2025.", "65/2025/QH15"),
        ("Theo Nghị định số 999/2020/NĐ-CP.", None),
    ],
)
def test_a_law_is_found_by_its_name_and_year(text, number):
    law = law_of(text)
    assert (law and law.number) == number


@pytest.mark.parametrize(
    ("number", "standing", "basis"),
    [
        ("30/2020/NĐ-CP", "no end known", None),
        ("15/2018/NĐ-CP", "no end known", None),
        ("49/2010/QH12", "no end known", None),
        ("46/2026/NĐ-CP", "suspended", "text"),
        ("51/2025/NĐ-CP", "ends later", "text"),
        ("61/2018/NĐ-CP", "ended", "second-hand"),
    ],
)
def test_standings_are_told_apart_and_hearsay_is_marked(number, standing, basis):
    law = law_of(f"Theo văn bản số {number}.")
    assert (law.standing(TODAY), law.basis) == (standing, basis)


REPLACES = f"Quyết định này có hiệu lực từ ngày 20/3/2026 và thay thế {OLD} ngày 05/6/2024"


@pytest.mark.parametrize(
    ("text", "ended"),
    [
        (f"Theo {OLD} của UBND tỉnh Lào Cai.", True),
        (decision(COMMUNE, f"Theo {OLD} của UBND tỉnh."), True),
        (decision(COMMUNE, f"Theo {OLD} ngày 05/6/2024."), True),
        (decision(COMMUNE, f"Theo {OLD}."), False),  # it may be the commune's own
        (f"Theo {OLD} của UBND tỉnh Sơn La.", False),
        (f"Theo {OLD} của UBND tỉnh Yên Bái.", False),  # which went into Lào Cai
        (f"Theo {OLD} ngày 09/9/2024 của UBND tỉnh Lào Cai.", False),
        (f"Theo {OLD}.", False),
    ],
)
def test_a_local_number_belongs_to_its_issuer_and_place(text, ended):
    law = law_of(text, decision(PROVINCE, f"{REPLACES}.", number="08/2026/QĐ-UBND"))
    assert (law and (law.ended, law.replaced_by)) == ((date(2026, 3, 20), ("08/2026/QĐ-UBND",)) if ended else None)


def test_a_bare_number_means_what_the_text_names_in_full():
    post = decision(PROVINCE, f"{REPLACES}.")
    for province, is_known in (("Sơn La", False), ("Lào Cai", True)):
        text = decision(PROVINCE, f"Theo {OLD} của UBND tỉnh {province}.\nThực hiện {OLD}.")
        assert bool(law_of(text, post, place=1)) == is_known


def test_a_merged_province_ends_its_predecessors_decision():
    post = decision(PROVINCE, f"{REPLACES} của UBND tỉnh Yên Bái.")
    assert "thay thế" in law_of(f"Theo {OLD} của UBND tỉnh Yên Bái.", post).evidence
    assert law_of(f"Theo {OLD} của UBND tỉnh Lào Cai.", post) is None


def test_a_number_without_a_year_needs_its_date():
    post = decision(PROVINCE, "Điều 2. Bãi bỏ Quyết định số 381/QĐ-UBND ngày 02/4/2025.")
    assert law_of("Theo Quyết định số 381/QĐ-UBND ngày 02/4/2025 của UBND tỉnh Lào Cai.", post).replaced_by
    assert law_of("Theo Quyết định số 381/QĐ-UBND ngày 02/4/2024 của UBND tỉnh Lào Cai.", post) is None
    assert law_of("Theo Quyết định số 381/QĐ-UBND của UBND tỉnh Lào Cai.", post) is None


@pytest.mark.parametrize(
    "post",
    [
        decision(PROVINCE, "Điều 2. Bãi bỏ Nghị định số 30/2020/NĐ-CP."),
        decision("BỘ NỘI VỤ", "Điều 2. Bãi bỏ Nghị định số 30/2020/NĐ-CP.", "99/2026/TT-BNV", "THÔNG TƯ"),
        decision("CHÍNH PHỦ", "Điều 2. Bãi bỏ Nghị định số 30/2020/NĐ-CP.", "/2026/NĐ-CP", "NGHỊ ĐỊNH"),
        decision("CHÍNH PHỦ", "Điều 2. Bãi bỏ Nghị định số 30/2020/NĐ-CP.", "999/2026/NĐ-CP", "DỰ THẢO\nNGHỊ ĐỊNH"),
    ],
)
def test_a_lower_body_an_unnumbered_text_and_a_draft_teach_nothing(post):
    assert not law_of("Theo Nghị định số 30/2020/NĐ-CP.", post).has_an_end


def test_the_post_brings_the_table_up_to_date_and_gives_its_own_titles():
    post = decision("CHÍNH PHỦ", "Điều 2. Bãi bỏ Nghị định số 30/2020/NĐ-CP.", "999/2026/NĐ-CP", "NGHỊ ĐỊNH")
    law = law_of("Theo Nghị định số 30/2020/NĐ-CP.", post)
    assert (law.title, law.replaced_by, law.basis) == ("Về công tác văn thư", ("999/2026/NĐ-CP",), "post")
    assert law_of("Theo Nghị định số 999/2026/NĐ-CP.", post).title == "Về quản lý chợ"
