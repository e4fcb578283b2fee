"""The papers that a procedure asks for, to tick off on screen or on paper."""

from functools import partial
from html import escape
from itertools import groupby
from pathlib import Path

from PySide6.QtCore import QMarginsF, Qt
from PySide6.QtGui import QPagedPaintDevice, QPageLayout
from PySide6.QtWidgets import QCheckBox

from app.gui.document.findings.destination import PointAt
from app.gui.language import tr
from app.gui.printing.paper import pdf, print_html
from app.gui.session import Session
from app.gui.widgets import dialogs
from app.gui.widgets.basic import Item, Label, Link, Panel, button, caption, column, row
from app.store.files import write_whole
from nlp.extraction import Paper, Procedure


class Checklist(Panel):
    def __init__(self, session: Session, point_at: PointAt) -> None:
        super().__init__()
        self._session = session
        self._point_at = point_at
        self._procedure = Procedure()
        self.boxes: list[QCheckBox] = []

    def show_procedure(self, procedure: Procedure) -> None:
        if procedure == self._procedure:
            return  # and the ticks stay
        self._procedure, self.boxes = procedure, []
        save = partial(dialogs.choose_target, self, self.tr("Lưu danh mục hồ sơ"), "danh-muc-ho-so.pdf", self.save)
        self.save_button = button(self.tr("Lưu PDF…"), save, "export")
        items: list[Item] = [row(button(self.tr("In danh mục…"), self._ask_printer, "print"), self.save_button, None)]
        for case, papers in groupby(procedure.papers, key=lambda paper: paper.case):
            items += [caption(case)] if case else []
            items += map(self._line, papers)
        self.fill(*items)

    def save(self, path: Path) -> None:
        drawn = pdf(self.tr("Danh mục hồ sơ"), self._print)
        self._session.background.start(lambda _: write_whole(path, drawn), essential=True)

    def _line(self, paper: Paper) -> Item:
        box = QCheckBox()
        box.setAccessibleName(paper.name.text)
        self.boxes.append(box)
        name = Link(paper.name.text, partial(self._point_at, paper.name.start, paper.name.end))
        line = row(box, column(name, *([Label(_count(paper), "muted")] if _count(paper) else []), spacing=0), spacing=2)
        line.setAlignment(box, Qt.AlignmentFlag.AlignTop)
        line.setStretch(1, 1)
        return line

    def _ask_printer(self) -> None:
        from PySide6.QtPrintSupport import QPrintDialog, QPrinter

        printer = QPrinter()
        if QPrintDialog(printer, self).exec():
            self._print(printer)

    def _print(self, device: QPagedPaintDevice) -> None:
        device.setPageMargins(QMarginsF(20, 18, 15, 18), QPageLayout.Unit.Millimeter)
        print_html(_printed(self._procedure, [box.isChecked() for box in self.boxes]), device, (12,))


def _count(paper: Paper) -> str:
    counts = ((tr("{count} bản chính"), paper.originals), (tr("{count} bản sao"), paper.copies))
    return ", ".join(words.format(count=count) for words, count in counts if count)


def _printed(procedure: Procedure, ticks: list[bool]) -> str:
    rows, case = [], None
    for number, (paper, ticked) in enumerate(zip(procedure.papers, ticks, strict=True), 1):
        if paper.case and paper.case != case:
            rows.append(f'<tr><td colspan="5"><b>{escape(paper.case)}</b></td></tr>')
        case = paper.case
        cells = (paper.originals or "", paper.copies or "", "☑" if ticked else "☐")
        middle = "".join(f'<td align="center">{cell}</td>' for cell in cells)
        rows.append(f'<tr><td align="center">{number}</td><td>{escape(paper.name.text)}</td>{middle}</tr>')
    columns = ((tr("STT"), 8), (tr("Giấy tờ"), 59), (tr("Bản chính"), 13), (tr("Bản sao"), 10), (tr("Đã có"), 10))
    head = "".join(f'<th width="{width}%">{name}</th>' for name, width in columns)
    fields = ((tr("Tên thủ tục"), procedure.title), (tr("Mã thủ tục"), procedure.code))
    about = "".join(f"<p><b>{name}:</b> {escape(value.text)}</p>" for name, value in fields if value)
    return (
        f'<h2 align="center">{tr("DANH MỤC HỒ SƠ")}</h2>{about}'
        '<table width="100%" border="1" cellpadding="5" style="border-collapse:collapse; border-color:black">'
        f"<thead><tr>{head}</tr></thead>{''.join(rows)}</table>"
    )
