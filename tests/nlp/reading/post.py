"""Letters as the post brings them: in e-mails, portfolios, archives and stacks."""

import io
from email.message import EmailMessage

import pypdfium2 as pdfium

from tests.nlp.reading.office_files import docx, paragraph, run
from tests.nlp.reading.pdf_files import Page, headed, pdf

SUBJECT = "V/v kiểm tra hồ chứa nước"


def letter_page(number="12", subject=SUBJECT, symbol="UBND-VP"):
    page = headed(f"Số: {number}/{symbol}").centred(150, 128, subject, size=10)
    page.text(160, 170, "Kính gửi: Ủy ban nhân dân các xã, phường.")
    return page.text(72, 200, f"Đề nghị báo cáo về việc {number or 'này'} trước ngày 25/3/2026.")


def letter_pdf(number="12", subject=SUBJECT):
    return pdf(letter_page(number, subject))


def signed(data):
    """Only as far as a glance can tell."""
    return data + b"% /ByteRange\n"


def word_file(*lines):
    return docx(*(paragraph(run(line)) for line in lines))


def word_letter(number="", subject=SUBJECT):
    top = ("ỦY BAN NHÂN DÂN", "TỈNH LÀO CAI", f"Số: {number}/UBND-VP", subject, "CỘNG HÒA XÃ HỘI CHỦ NGHĨA VIỆT NAM")
    return word_file(*top, "Kính gửi: Sở Y tế.", "Đề nghị báo cáo.")


ANNEX = word_file("PHỤ LỤC", "(Kèm theo Công văn số 12/UBND-VP)", "Danh sách hồ chứa")


def message(files=None, text="Kính gửi quý cơ quan văn bản đính kèm.", subject="Gửi văn bản", **options):
    mail = EmailMessage()
    mail["From"], mail["To"], mail["Subject"] = "vanthu@example.org", "xa@example.org", subject
    mail.set_content(text, **options)
    for name, data in (files or {}).items():
        mail.add_attachment(data, "application", "octet-stream", filename=name)
    return mail


def with_attachments(files, cover=None):
    """A portfolio, unless the cover is a letter."""
    document = pdfium.PdfDocument(pdf(cover or Page().text(72, 100, "Open this portfolio in a newer viewer.")))
    for name, data in files.items():
        document.new_attachment(name).set_data(data)
    document.save(saved := io.BytesIO())
    document.close()
    return saved.getvalue()
