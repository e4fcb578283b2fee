import json
import os
import shutil
import subprocess
import sys

import openpyxl
import pytest

from app.cli.main import main
from nlp.tagging.card import BUNDLED
from tests.app.office.desks import CULTURE, OFFICE, holding, letter
from tests.nlp.reading.office_files import docx, paragraph, run

PROCEDURE = """Tên thủ tục: Đăng ký thành lập doanh nghiệp tư nhân
Trình tự thực hiện: Nộp hồ sơ theo khoản 1 Điều 5 Nghị định số 168/2025/NĐ-CP.
Cơ quan thực hiện: Sở Kế hoạch và Đầu tư tỉnh Bắc Giang
Căn cứ pháp lý: Nghị định số 168/2025/NĐ-CP ngày 30/6/2025 của Chính phủ.
"""


@pytest.fixture
def vanthu(capsys):
    def vanthu(*arguments):
        status = main(list(map(str, arguments)))
        return status, *capsys.readouterr()

    return vanthu


@pytest.fixture
def tray(tmp_path):
    (tray := tmp_path / "văn bản đến").mkdir()
    (tray / "1 công văn.txt").write_text(letter(), encoding="utf-8")
    (tray / "2 trống.pdf").touch()
    (tray / "3 thủ tục.docx").write_bytes(docx(*(paragraph(run(line)) for line in PROCEDURE.splitlines())))
    return tray


def test_route_prints_the_public_json_and_stores_no_document(vanthu, tray, home):
    status, out, err = vanthu("route", "--json", tray, tray / "thiếu.pdf")

    incoming, empty, procedure, missing = map(json.loads, out.splitlines())
    assert (status, err) == (1, "")
    assert (empty.keys(), missing["file"]) == ({"file", "error"}, str(tray / "thiếu.pdf"))
    assert list(incoming)[:8] == ["file", "text", "header", "entities", "citations", "decision", "parts", "warnings"]
    assert incoming["header"].items() >= {"number": "1/SYT-NVY", "issued": "2026-03-05", "urgency": None}.items()
    assert all(incoming["text"][each["start"] : each["end"]] == each["text"] for each in incoming["entities"])
    assert incoming["tasks"][0].keys() == {"start", "end", "lead", "supporting", "due", "repeats", "ours"}
    assert procedure["tasks"] == []
    assert procedure["header"]["competent_agencies"] == ["Sở Kế hoạch và Đầu tư tỉnh Bắc Giang"]
    [cited] = procedure["citations"]
    assert (cited["number"], cited["issued"], cited["pinpoint"]) == ("168/2025/NĐ-CP", "2025-06-30", "khoản 1 Điều 5")
    lead = procedure["decision"]["lead"]
    assert (lead["body"], "Bắc Ninh" in lead["name"]) == ("Sở Tài chính", True)
    assert lead["reasons"][0].keys() == {"text", "start", "end"}
    assert not holding(home, "sốt xuất huyết")


def test_route_answers_as_an_office_named_once_or_for_good(vanthu, tray):
    path = tray / "1 công văn.txt"
    status, once, _ = vanthu("route", "--office", OFFICE, "--model", BUNDLED, path)
    assert (status, f"Nơi nhận: {CULTURE}" in once) == (0, True)
    assert vanthu("office")[1] == "Chưa đặt tên cơ quan.\n"

    assert vanthu("office", OFFICE)[1].startswith("Ủy ban nhân dân xã Bảo Thắng, tỉnh Lào Cai\n")
    assert vanthu("route", path)[1] == once


@pytest.mark.parametrize(
    ("option", "words"), [("--office", "Danh bạ không có"), ("--model", "không phải thư mục mô hình")]
)
def test_a_wrong_option_is_named_and_prints_no_json(vanthu, tray, option, words):
    status, out, err = vanthu("route", "--json", option, "xyz", tray)

    assert (status, out, words in err) == (1, "", True)


def test_a_days_work_from_the_command_line(vanthu, tray, tmp_path):
    vanthu("confirm-date", "09/03/2026")
    status, out, _ = vanthu("add", "--no-wait", "--arrived", "09/03/2026", tray)
    assert status == 1
    assert [line.split(": ")[1][:11] for line in out.splitlines()] == ["số đến 1", "chưa vào sổ", "số đến 2"]
    assert vanthu("worker", "--until-empty")[0] == 0
    assert len(list(tmp_path.glob("home/backups/daily-*/*.zip"))) == 1
    saved = vanthu("backup", tmp_path)[1].strip()
    assert json.loads(vanthu("add", "--json", tray / "1 công văn.txt")[1])["entry"]["status"] == "duplicate"

    assert vanthu("restore", saved)[0] == 0
    assert "4 văn bản và 2 tệp" in vanthu("check")[1]
    assert vanthu("export", "register", tmp_path / "sổ.xlsx", "--from", "2026-03-01")[0] == 0
    assert [cell.value for cell in openpyxl.load_workbook(tmp_path / "sổ.xlsx").active["B"]][-2:] == [1, 2]


def test_the_follow_up_register_and_the_calendar_hold_what_last_year_left_open(vanthu, tmp_path):
    due = "Đề nghị báo cáo kết quả về Sở Y tế trước ngày 20/3/2026."
    (path := tmp_path / "công văn.txt").write_text(letter(body=due), encoding="utf-8")
    vanthu("office", OFFICE)
    vanthu("add", "--arrived", "2026-03-06", path)

    assert "1 dòng" in vanthu("export", "follow-up", tmp_path / "theo dõi.xlsx")[1]
    assert "0 dòng" in vanthu("export", "follow-up", tmp_path / "sau.xlsx", "--from", "2026-03-07")[1]
    assert vanthu("export", "calendar", tmp_path / "lịch.ics")[0] == 0
    assert b"DTSTART;VALUE=DATE:20260320" in (tmp_path / "lịch.ics").read_bytes()
    assert "0 mục" in vanthu("export", "calendar", tmp_path / "sau.ics", "--from", "2026-03-21")[1]
    assert ".ics" in vanthu("export", "calendar", tmp_path / "lịch.xlsx")[2]


def test_route_writes_utf_8_anywhere_and_imports_nothing_that_it_does_not_need(vanthu, tray):
    vanthu("office")
    unwanted = "{'alembic', 'PySide6', 'torch', 'openpyxl', 'pg8000', 'sqlalchemy.orm', 'onnxruntime', 'rapidfuzz'}"
    program = f"import sys, app.cli.main as cli; cli.main(); sys.exit(sorted({unwanted} & set(sys.modules)) or 0)"
    command = [sys.executable, "-c", program, "route", "--json", shutil.copy(tray / "1 công văn.txt", tray / "a.txt")]

    done = subprocess.run(command, env=os.environ | {"PYTHONIOENCODING": "cp1252"}, capture_output=True, check=False)

    assert (done.returncode, done.stderr) == (0, b"")
    assert json.loads(done.stdout.decode())["header"]["issuer"] == "SỞ Y TẾ"
