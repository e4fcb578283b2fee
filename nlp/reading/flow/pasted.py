"""Reads the scanned pages that were pasted into a file of text. Each stands for a page of that file."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from nlp.assembly import Paragraph, Piece
from nlp.document import Document, Progress, UnreadableFile
from nlp.messages import Message, say
from nlp.reading import limits
from nlp.reading.flow.content import Line, Node, Picture, leaves_in
from nlp.reading.formats import is_image
from nlp.records import replace

_PAGE_HEIGHT = 425  # points, or 15 cm: a banner or a chart is less tall


@dataclass(slots=True)
class Outcome:
    ocr_pages: list[int] = field(default_factory=list)
    unread_pages: list[int] = field(default_factory=list)
    warnings: list[Message] = field(default_factory=list)


def read_pictures(nodes: Sequence[Node], progress: Progress | None) -> Outcome:
    """Gives each picture its paragraphs. Page 0 is the one that opens the file, so it may be the typed text."""
    leaves = list(leaves_in(nodes))
    pictures = [leaf for leaf in leaves if isinstance(leaf, Picture)]
    limits.check_pages(len(pictures))
    outcome = Outcome()
    for number, picture in enumerate(pictures, 1):
        page = number if isinstance(leaves[0], Line) else number - 1
        try:
            if scan := _read(picture):
                picture.paragraphs = list(_paragraphs(scan, page))
                outcome.ocr_pages.append(page)
        except UnreadableFile as error:
            outcome.unread_pages.append(page)
            outcome.warnings.append(
                say("Chưa đọc được ảnh lớn thứ {number} trong tệp. {cause}", number=number, cause=str(error))
            )
        if progress:
            progress(number, len(pictures))
    return outcome


def _read(picture: Picture) -> Document | None:
    """None for an illustration."""
    from nlp.reading.scan.images import shows_paper
    from nlp.reading.scan.read import read_image

    data = picture.load() or b""
    if is_image(data):
        return read_image(data) if shows_paper(data) else None
    if picture.height < _PAGE_HEIGHT:
        return None
    raise UnreadableFile(
        say("Ảnh nằm ngoài tệp hoặc không phải PNG, JPEG, TIFF. Hãy mở tệp, lưu thành PDF rồi thử lại.")
    )


def _paragraphs(scan: Document, page: int) -> Iterator[Paragraph]:
    for block in scan.blocks:
        pieces = (
            Piece(
                scan.text[word.start : word.end],
                replace(word.box, page=page),
                word.doubtful,
                glued=scan.text[word.start - 1] != " ",
            )
            for word in scan.stretches_in(block.start, block.end)
        )
        yield Paragraph(tuple(pieces), block.kind, block.cell)
