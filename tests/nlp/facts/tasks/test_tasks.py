from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from nlp.assembly import from_text
from nlp.facts.interpret import interpret
from nlp.reading.plain import text_document
from nlp.spans import AGENCY, TIME, Span
from tests.routing_rules.letters.cases import extracted, letter, titled

MARCH_20 = "trước ngày 20/3/2026"


def plan(body):
    return titled("KẾ HOẠCH", "Tiêm chủng", f"Căn cứ Luật Dược;\n{body}", number="9/KH-UBND", copies=("Các sở, ngành",))


def names(parties):
    return "; ".join(party.text for party in parties)


def tasks(source):
    return [(names(task.lead), f"{task.due:%d/%m}" if task.due else None) for task in extracted(source).tasks]


@pytest.mark.parametrize(
    ("sentence", "lead", "supporting"),
    [
        ("Giao Sở Y tế chủ trì, phối hợp với Sở Tài chính lập dự toán.", "Sở Y tế", "Sở Tài chính"),
        ("Sở Y tế chủ trì, Sở Tài chính phối hợp.", "Sở Y tế", "Sở Tài chính"),
        ("Sở Y tế và các đơn vị liên quan lập dự toán.", "Sở Y tế", "các đơn vị liên quan"),
        (
            "Giao các Sở: Y tế, Văn hóa, Thể thao và Du lịch lập dự toán.",
            "Sở Y tế; Sở Văn hóa, Thể thao và Du lịch",
            "",
        ),
        ("Các sở, ban, ngành, UBND các xã, phường lập dự toán.", "Các sở, ban, ngành; UBND các xã, phường", ""),
        ("Trên cơ sở đề xuất của các sở, Sở Tài chính bố trí kinh phí.", "Sở Tài chính", ""),
        ("Chủ tịch UBND tỉnh yêu cầu Công an tỉnh kiểm tra.", "Công an tỉnh", ""),
        ("Xây dựng phần mềm tiêm chủng (Sở Y tế chủ trì).", "Sở Y tế", ""),
        ("Sở Xây dựng cắm biển báo tại các điểm tiêm chủng lưu động.", "Sở Xây dựng", ""),
        ("Sở Nội vụ (cơ quan thường trực) có trách nhiệm đôn đốc.", "Sở Nội vụ", ""),
    ],
)
def test_a_sentence_says_who_leads_and_who_helps(sentence, lead, supporting):
    [task] = extracted(plan(sentence)).tasks
    assert (names(task.lead), names(task.supporting)) == (lead, supporting)


@pytest.mark.parametrize(
    "sentence",
    [
        "Sở Y tế đã tiêm chủng cho trẻ.",
        "Ủy ban nhân dân tỉnh ban hành Kế hoạch tiêm chủng như sau:",
        "Tham dự cuộc họp có lãnh đạo Sở Y tế; Sở Tài chính báo cáo trực tuyến.",
        "Giám đốc Sở Y tế, Chủ tịch UBND các xã chịu trách nhiệm thi hành Quyết định này.",
        "Trong quá trình thực hiện, nếu có vướng mắc, các sở báo cáo UBND tỉnh.",
        "Điều 5 nêu: “Ủy ban nhân dân cấp xã có trách nhiệm lập danh sách trẻ em trên địa bàn”.",
        "1. Khen thưởng\n- Sở Y tế: 02 cá nhân.",
        "1. Mục tiêu\n- Các sở, ngành sử dụng chung một phần mềm.",
    ],
)
def test_what_only_tells_is_no_task(sentence):
    assert tasks(plan(sentence)) == []


def test_items_are_the_tasks_of_the_body_that_heads_them():
    body = (
        "IV. TỔ CHỨC THỰC HIỆN\n1. Sở Y tế\n- Ban hành hướng dẫn trước ngày 10/3/2026.\n"
        "- Yêu cầu các bệnh viện báo cáo số mũi đã tiêm.\n2. Trách nhiệm của Sở Tài chính\nBố trí kinh phí.\n"
        f"3. UBND các xã có đường biên giới\na) Lập danh sách, gửi Sở Y tế {MARCH_20}.\nV. KINH "
        "PHÍ\n- Lấy từ ngân sách."
    )
    assert tasks(plan(body)) == [
        ("Sở Y tế", "10/03"),
        ("Sở Y tế", None),
        ("Sở Tài chính", None),
        ("UBND các xã có đường biên giới", "20/03"),
    ]


def test_a_lead_in_and_a_closing_formula_are_no_tasks_beside_real_ones():
    body = (
        "UBND tỉnh yêu cầu các sở, ngành thực hiện các nhiệm vụ sau:\n1. Rà soát danh sách trẻ.\n"
        "2. Sở Y tế cấp phát vắc xin.\nYêu cầu các sở, ngành nghiêm túc triển khai thực hiện./."
    )
    assert [task.work.text for task in extracted(plan(body)).tasks] == ["Rà soát danh sách trẻ.", "cấp phát vắc xin."]


@pytest.mark.parametrize("asked", ["Đề nghị Quý cơ quan gửi", "Đề nghị các cơ quan, đơn vị gửi", "Báo cáo gửi"])
def test_what_names_nobody_is_for_the_addressees(asked):
    assert tasks(letter(body=f"{asked} về Sở Nội vụ {MARCH_20}.", to="Sở Y tế; Sở Tài chính")) == [
        ("Sở Y tế; Sở Tài chính", "20/03")
    ]


def test_a_date_that_a_cited_letter_gave_the_sender_is_not_the_readers():
    body = f"Thực hiện Công văn số 5/UBND-VX về việc tham mưu phương án, báo cáo UBND tỉnh {MARCH_20}."
    assert tasks(letter(body=body, issuer="UBND TỈNH LÀO CAI\nSỞ Y TẾ", number="3/SYT-NVY")) == []


def test_what_a_superior_is_asked_to_order_is_the_task_of_the_one_to_be_ordered():
    body = f"Sở Y tế kính đề nghị UBND tỉnh giao Sở Tài chính bố trí kinh phí {MARCH_20}."
    text = letter(body=body, issuer="UBND TỈNH LÀO CAI\nSỞ Y TẾ", number="3/SYT-NVY", to="UBND tỉnh")
    assert tasks(text) == [("UBND tỉnh", None), ("Sở Tài chính", "20/03")]


def test_a_cycle_has_its_words_and_no_due_date():
    [task] = extracted(plan("Sở Y tế báo cáo UBND tỉnh hằng quý, trước ngày 20.")).tasks
    assert task.due is None
    assert task.repeats.next_after(date(2026, 3, 21)) == date(2026, 6, 20)


def test_a_paragraph_may_be_broken_over_lines_anywhere():
    body = (
        "Giao Sở Y tế chủ trì, phối hợp với\nSở Tài chính lập dự toán cho xã Bảo\nThắng, hoàn "
        "thành trước\nngày 20/3/2026."
    )
    [task] = extracted(plan(body)).tasks
    assert (names(task.lead), names(task.supporting), task.due) == ("Sở Y tế", "Sở Tài chính", date(2026, 3, 20))


ROWS = [
    ("STT", "Nhiệm vụ", "Cơ quan chủ trì", "Cơ quan phối hợp", "Thời gian hoàn thành"),
    ("1", "Soạn tài liệu", "Sở Y tế", "Sở Tài chính", "10/4/2026"),
    ("2", "Phát tài liệu", "UBND các xã, phường", "Sở Y tế", "Quý II/2026"),
    ("3", "Đưa tin", "Công an tỉnh", "Các sở, ngành", "Thường xuyên"),
]


@pytest.mark.parametrize("between_cells", ["\t", " | ", "\n", " "])
def test_an_annexed_table_is_read_however_its_cells_were_kept(between_cells):
    annex = "\n".join(between_cells.join(row) for row in ROWS)
    document = text_document(f"{plan('Có phụ lục kèm theo.')}\nPHỤ LỤC\n{annex}")
    assert tasks(document) == [("Sở Y tế", "10/04"), ("UBND các xã, phường", "30/06"), ("Công an tỉnh", None)]
    first = extracted(document).tasks[0]
    assert (first.work.text, names(first.supporting)) == ("Soạn tài liệu", "Sở Tài chính")


def test_a_table_of_tabs_goes_on_past_the_heading_of_a_section():
    rows = ["\t".join(row) for row in ROWS]
    document = text_document(plan("\n".join([rows[0], "I\tChuẩn bị", rows[1], "II\tTuyên truyền", rows[2]])))
    assert tasks(document) == [("Sở Y tế", "10/04"), ("UBND các xã, phường", "30/06")]


def test_a_table_of_lines_keeps_a_repeated_date_and_one_after_a_handover():
    heads = "TT\nNhiệm vụ\nThời hạn\nChủ trì"
    rows = f"{heads}\n1\nSố hóa hồ sơ được bàn giao\n10/4/2026\nSở Y tế\n2\nIn sổ\n-nt-\nSở Nội vụ"
    assert tasks(plan(rows)) == [("Sở Y tế", "10/04"), ("Sở Nội vụ", "10/04")]


def test_rows_with_no_column_for_the_lead_belong_to_their_sections_body():
    rows = (
        "TT | Nhiệm vụ | Thời hạn\nI | Sở Y tế | |\n1 | Soạn tài liệu | 10/4/2026\nII | Sở Nội "
        "vụ | |\n1 | Khen thưởng | 10/5/2026"
    )
    assert tasks(text_document(plan(rows))) == [("Sở Y tế", "10/04"), ("Sở Nội vụ", "10/05")]


def test_an_annex_may_open_with_a_task():
    assert tasks(f"PHỤ LỤC\nGiao Sở Y tế kiểm kê hóa chất, hoàn thành {MARCH_20}.") == [("Sở Y tế", "20/03")]


def test_an_enclosed_draft_sets_no_tasks():
    text = f"{letter(body='Xin gửi kèm dự thảo.')}\nDỰ THẢO\n1. Sở Y tế báo cáo {MARCH_20}."
    assert tasks(text) == []


def test_tasks_follow_corrected_spans():
    document = from_text(plan(f"Đội xung kích Hòa An báo cáo {MARCH_20}."))
    name, day = document.text.index("Đội xung"), document.text.index("ngày 20/3/2026")
    agency, time = Span(name, name + len("Đội xung kích Hòa An"), AGENCY), Span(day, day + 14, TIME)

    def found(*spans):
        return [(names(task.lead), task.due) for task in interpret(document, spans).tasks]

    assert found(agency, time) == [("Đội xung kích Hòa An", date(2026, 3, 20))]
    assert found(agency) == [("Đội xung kích Hòa An", None)]
    assert found() == []


PIECES = [
    *(
        "Giao",
        "Sở Y tế",
        "các Sở:",
        "chủ trì,",
        "phối hợp với",
        "UBND các xã",
        "báo cáo",
        MARCH_20,
        "hằng quý",
        "(",
        ")",
    ),
    *(
        "\n",
        "\n1.",
        "\n-",
        "\nSTT",
        "\nPhụ lục",
        "Nhiệm vụ",
        "Cơ quan chủ trì",
        "Thời hạn",
        ":",
        ".",
        ";",
        "|",
        "\t",
        "1",
        "İ",
    ),
]


@settings(max_examples=200, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(PIECES), max_size=30), st.booleans())
def test_whatever_the_text_a_task_points_inside_it(pieces, headed):
    document = text_document(plan(" ".join(pieces)) if headed else " ".join(pieces))
    for task in extracted(document).tasks:
        assert 0 <= task.start <= task.work.start <= task.work.end <= task.end <= len(document.text)
        assert all(0 <= party.start < party.end <= len(document.text) for party in (*task.lead, *task.supporting))
