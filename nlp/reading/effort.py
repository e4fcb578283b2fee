"""Tells, without reading a file, how much OCR it will take."""

import io
import zipfile

from nlp.reading.formats import kind_of

_SCANNED_SHARE = 0.3  # of a page, covered by pictures
_SCANNED_BYTES = 100_000  # of a picture in a Word file; a logo or a seal is smaller
_PICTURES = (".png", ".jpg", ".jpeg", ".tif", ".tiff")


def scanned_pages(data: bytes) -> int:
    """Estimates how many pages are pictures. It is 0 for a broken file, whose reading will name the cause."""
    try:
        match kind_of(data):
            case "pdf":
                return _in_pdf(data)
            case "image":
                from nlp.reading.scan.images import frame_sizes

                return len(frame_sizes(data))
            case "docx" | "odt" if data.startswith(b"PK"):
                return _in_package(data)
    except Exception:  # each parser has its own ways of failing
        return 0
    return 0


def _in_pdf(data: bytes) -> int:
    from pypdfium2.raw import FPDF_PAGEOBJ_IMAGE

    from nlp.reading.pdf.opening import open_pdf

    count = 0
    with open_pdf(data) as pdf:
        for page in pdf:
            covered = 0.0
            for picture in page.get_objects([FPDF_PAGEOBJ_IMAGE]):
                left, bottom, right, top = picture.get_bounds()
                covered += (right - left) * (top - bottom)
            if covered > _SCANNED_SHARE * page.get_width() * page.get_height():
                count += 1
            page.close()
    return count


def _in_package(data: bytes) -> int:
    with zipfile.ZipFile(io.BytesIO(data)) as package:
        pictures = [info for info in package.infolist() if info.filename.lower().endswith(_PICTURES)]
    return sum(info.file_size > _SCANNED_BYTES for info in pictures)
