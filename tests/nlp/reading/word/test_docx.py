import io

import docx as python_docx
import pytest

from nlp.reading.read import read
from tests.nlp.reading.office_files import NAMESPACES, cell, cells, docx, lines, paragraph, run, table
from tests.nlp.reading.old_fonts import tcvn3

RAISED = '<w:vertAlign w:val="superscript"/>'


def numbered(text, number=1, depth=0):
    return paragraph(text, properties=f'<w:numPr><w:ilvl w:val="{depth}"/><w:numId w:val="{number}"/></w:numPr>')


def numbering(*levels, more=""):
    described = "".join(
        f'<w:lvl w:ilvl="{depth}"><w:start w:val="1"/><w:numFmt w:val="{style}"/><w:lvlText w:val="{text}"/></w:lvl>'
        for depth, (text, style) in enumerate(levels)
    )
    return (
        f'<w:abstractNum w:abstractNumId="0">{described}</w:abstractNum>'
        f'<w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num>{more}'
    )


def test_a_file_from_another_writer_keeps_its_order_headings_and_numbers():
    source = python_docx.Document()
    source.add_heading("Trình tự", 1)
    source.add_paragraph("Nộp hồ sơ", "List Number")
    source.add_table(1, 2).cell(0, 1).text = "Sở Y tế"
    source.add_paragraph("Nhận kết quả", "List Number")
    source.save(buffer := io.BytesIO())

    document = read(buffer.getvalue())

    assert lines(document) == ["Trình tự", "1. Nộp hồ sơ", "Sở Y tế", "2. Nhận kết quả"]
    assert (document.format, document.blocks[0].kind) == ("docx", "heading")


@pytest.mark.parametrize(
    "wrapper",
    [
        "<w:smartTag><w:smartTag>{}</w:smartTag></w:smartTag>",
        "<w:sdt><w:sdtPr/><w:sdtContent>{}</w:sdtContent></w:sdt>",
        '<w:hyperlink r:id="link">{}</w:hyperlink>',
        '<w:fldSimple w:instr="REF a">{}</w:fldSimple>',
        "<w:ins>{}</w:ins>",
        "<w:moveTo>{}</w:moveTo>",
    ],
)
def test_wrapped_runs_stay_in_their_sentence(wrapper):
    assert read(docx(paragraph("Gửi ", wrapper.format(run("Sở Y tế")), " ngay."))).text == "Gửi Sở Y tế ngay."


def test_a_content_control_may_hold_paragraphs_and_rows():
    rows = (
        table(["Sở Y tế"])
        .replace("<w:tr>", "<w:sdt><w:sdtContent><w:tr>")
        .replace("</w:tr>", "</w:tr></w:sdtContent></w:sdt>")
    )
    assert lines(read(docx(f"<w:sdt><w:sdtContent>{paragraph('Nơi nộp')}{rows}</w:sdtContent></w:sdt>"))) == [
        "Nơi nộp",
        "Sở Y tế",
    ]


def test_a_field_gives_its_result_and_not_its_code():
    begin, separate, end = (f'<w:r><w:fldChar w:fldCharType="{step}"/></w:r>' for step in ("begin", "separate", "end"))
    assert read(docx(paragraph("Theo ", begin, "HYPERLINK x", separate, "Điều 5", end, "."))).text == "Theo Điều 5."


def test_tracked_changes_read_as_accepted():
    body = (
        paragraph(
            "Giao ",
            f"<w:del>{run('Sở Y tế')}</w:del>",
            f"<w:ins>{run('Sở Nội')}</w:ins>",
            properties="<w:rPr><w:del/></w:rPr>",
        ),
        paragraph(" vụ.", f"<w:moveFrom>{run('Đã chuyển')}</w:moveFrom>", run("Ẩn", "<w:vanish/>")),
        table(["<w:trPr><w:del/></w:trPr>", "Hàng đã xóa"], ["Hàng còn lại"]),
    )
    assert lines(read(docx(*body))) == ["Giao Sở Nội vụ.", "Hàng còn lại"]


def test_a_text_box_is_read_once_after_its_paragraph():
    box = f"<w:txbxContent>{paragraph('HỎA TỐC')}</w:txbxContent>"
    choices = f"<mc:Choice><w:drawing>{box}</w:drawing></mc:Choice><mc:Fallback><w:pict>{box}</w:pict></mc:Fallback>"
    drawing = f"<w:r><mc:AlternateContent>{choices}</mc:AlternateContent></w:r>"
    assert lines(read(docx(paragraph("Số: 12", drawing, "/UBND-NC")))) == ["Số: 12/UBND-NC", "HỎA TỐC"]


def test_a_footnote_goes_to_the_end_and_leaves_no_mark():
    notes = f'<w:footnote w:id="2">{paragraph("Đã sửa đổi.")}</w:footnote>'
    notes += f'<w:footnote w:id="3">{paragraph("Bỏ")}</w:footnote>'
    mark = '<w:r><w:footnoteReference w:id="{}"/></w:r>'
    body = paragraph("Theo Điều 5", mark.format(2), f"<w:del>{mark.format(3)}</w:del>"), paragraph("Hết.")

    document = read(docx(*body, footnotes=notes))

    assert lines(document) == ["Theo Điều 5", "Hết.", "Đã sửa đổi."]
    assert document.blocks[-1].kind == "footnote"


def test_a_typed_note_mark_is_not_glued_to_a_number_but_a_square_metre_stays():
    body = paragraph("Điều 5", run("2", RAISED), " cho 50 m", run("2", RAISED))
    assert read(docx(body)).text == "Điều 5 [2] cho 50 m2"


def test_automatic_numbers_count_by_level():
    levels = numbering(("Điều %1.", "decimal"), ("%1.%2.", "decimal"), ("%3)", "lowerLetter"), ("\uf02d", "bullet"))
    body = [numbered("Mục", depth=depth) for depth in (0, 1, 2, 2, 3, 1, 0, 1)]
    labels = [line.removesuffix(" Mục") for line in lines(read(docx(*body, numbering=levels)))]
    assert labels == ["Điều 1.", "1.1.", "a)", "b)", "-", "1.2.", "Điều 2.", "2.1."]


def test_a_list_can_start_again():
    again = '<w:num w:numId="2"><w:abstractNumId w:val="0"/>'
    again += '<w:lvlOverride w:ilvl="0"><w:startOverride w:val="4"/></w:lvlOverride></w:num>'
    body = numbered("Một"), numbered("Hai", 2), numbered("Ba", 2), numbered("Không số", 0)
    document = read(docx(*body, numbering=numbering(("%1.", "upperRoman"), more=again)))
    assert lines(document) == ["I. Một", "IV. Hai", "V. Ba", "Không số"]


def test_merged_cells_are_read_once_with_their_spans():
    body = table(
        [cell("Phí", properties='<w:vMerge w:val="restart"/>'), cell("Mức thu", properties='<w:gridSpan w:val="2"/>')],
        [cell(properties="<w:vMerge/>"), "Cá nhân", "Tổ chức"],
    )
    assert cells(read(docx(body))) == [
        ("Phí", (0, 0, 0, 2, 1)),
        ("Mức thu", (0, 0, 1, 1, 2)),
        ("Cá nhân", (0, 1, 1, 1, 1)),
        ("Tổ chức", (0, 1, 2, 1, 1)),
    ]


def test_a_nested_table_is_read_where_it_stands():
    document = read(docx(table([cell("Trước", table(["Trong"]), "Sau"), "Bên"])))
    assert [(text, place[:3]) for text, place in cells(document)] == [
        ("Trước", (0, 0, 0)),
        ("Trong", (1, 0, 0)),
        ("Sau", (0, 0, 0)),
        ("Bên", (0, 0, 1)),
    ]


def test_the_first_pages_header_gives_its_stamp_and_watermark_but_no_page_number():
    header = paragraph("Trang 1/3") + paragraph("MẬT", '<w:r><w:pict><v:textpath string="DỰ THẢO"/></w:pict></w:r>')
    section = '<w:sectPr><w:headerReference w:type="default" r:id="header"/>{}</w:sectPr>'
    assert lines(read(docx(paragraph("Nội dung"), section.format(""), header=header))) == ["MẬT", "DỰ THẢO", "Nội dung"]
    assert lines(read(docx(paragraph("Nội dung"), section.format("<w:titlePg/>"), header=header))) == ["Nội dung"]


def test_capitals_that_come_from_a_style_or_a_font_are_capitals():
    styles = '<w:style w:styleId="t"><w:rPr><w:rFonts w:ascii=".VnTimeH"/></w:rPr></w:style>'
    body = (
        paragraph(tcvn3("quyết định của bộ trưởng"), properties='<w:pStyle w:val="t"/>'),
        paragraph(run("khẩn", "<w:caps/>")),
    )
    assert lines(read(docx(*body, styles=styles))) == ["QUYẾT ĐỊNH CỦA BỘ TRƯỞNG", "KHẨN"]


def test_special_characters_are_those_that_word_shows():
    body = paragraph(
        "NĐ",
        "<w:r><w:noBreakHyphen/></w:r>",
        "CP ",
        '<w:r><w:sym w:font="Wingdings" w:char="F0FE"/><w:tab/></w:r>',
        "Có",
    )
    assert read(docx(body)).text == "NĐ-CP ☒ Có"


def test_a_portal_export_gets_its_steps_back_as_lines():
    assert lines(read(docx(paragraph("- Bước 1: Nộp.  - Bước 2: Nhận.")))) == ["- Bước 1: Nộp.", "- Bước 2: Nhận."]


def test_html_that_an_export_wrapped_is_read():
    link = '<Relationship Id="page" Type="x/aFChunk" Target="/word/page.htm"/>'
    assert (
        read(docx('<w:altChunk r:id="page"/>', relationships=link, entries={"word/page.htm": "<p>Sở Y tế</p>"})).text
        == "Sở Y tế"
    )


@pytest.mark.parametrize(
    "markup",
    [
        "<w:wordDocument {0}><w:body>{1}</w:body></w:wordDocument>",
        '<pkg:package xmlns:pkg="p"><pkg:part pkg:name="/word/document.xml"><pkg:xmlData>'
        "<w:document {0}><w:body>{1}</w:body></w:document></pkg:xmlData></pkg:part></pkg:package>",
    ],
)
def test_word_xml_is_read_as_word(markup):
    data = '<?xml version="1.0"?>' + markup.format(NAMESPACES, paragraph("Nơi nộp") + table(["Sở Y tế"]))
    assert lines(read(data.encode())) == ["Nơi nộp", "Sở Y tế"]


def test_a_field_that_is_never_closed_loses_no_later_paragraph():
    assert lines(read(docx(paragraph("A", '<w:r><w:fldChar w:fldCharType="begin"/></w:r>'), paragraph("B")))) == [
        "A",
        "B",
    ]
