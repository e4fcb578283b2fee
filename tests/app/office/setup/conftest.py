import pytest
from openpyxl import Workbook


@pytest.fixture
def kind():
    """The editors add nothing that depends on the database."""
    return "sqlite"


@pytest.fixture
def saved_as(tmp_path):
    """`saved_as(text)` is a text file, and `saved_as(rows)` a workbook, which `adjust(sheet)` may change further."""

    def save(content, encoding="utf-8", adjust=lambda sheet: None):
        if isinstance(content, str):
            (path := tmp_path / "bảng.csv").write_bytes(content.encode(encoding))
            return path
        book = Workbook()
        for row in content:
            book.active.append(row)
        adjust(book.active)
        book.save(path := tmp_path / "bảng.xlsx")
        return path

    return save
