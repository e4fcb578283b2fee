"""Walks through a file and the files inside it, whatever their formats, until it meets a stamp."""

import hashlib
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager

from PIL import Image

from nlp.assembly import tidy
from nlp.document import Progress
from nlp.extraction import Secrecy
from nlp.inspection import margins
from nlp.inspection.findings import Inspection, Stamp, Unseen
from nlp.inspection.sheets import stamp_in_sheets
from nlp.inspection.typed import mark_at_a_tab, mark_in_document, mark_in_margins, may_hold_mark
from nlp.messages import UserError, as_message, say
from nlp.reading import failures, limits, workbook
from nlp.reading.containers import archives, compound, inline, mail
from nlp.reading.containers.enclosure import Enclosure, holding
from nlp.reading.flow.content import Content, lines_in
from nlp.reading.flow.finishing import finish_text
from nlp.reading.formats import is_image, kind_of
from nlp.reading.markup import Package, parse_xml
from nlp.reading.parsing import parse
from nlp.reading.scan.images import frame, frame_sizes
from nlp.reading.sheets import Sheet, sheets_of, sheets_of_xls

_SMALLEST_PICTURE = 16  # pixels on a side; less holds no word
_LETTERHEAD_LINES = 10
_WITHOUT_STAMPS = ("Equation Native",)  # streams of embedded objects


def search(data: bytes, name: str, progress: Progress) -> Inspection:
    """Inspects a file in this process."""
    walk = _Walk(progress)
    try:
        walk.enclosures([holding("", data)], name)
    except _Found as found:
        return Inspection(found.stamp)
    return Inspection(unseen=tuple(dict.fromkeys(walk.unseen)))


class _Found(Exception):
    def __init__(self, stamp: Stamp) -> None:
        self.stamp = stamp


def _stop_at(mark: Secrecy | None, name: str, page: int | None = None) -> None:
    if mark:
        raise _Found(Stamp(mark, name, page))


def _stop_in(sheets: Iterable[Sheet], name: str) -> None:
    if stamp := stamp_in_sheets(sheets, name):
        raise _Found(stamp)


class _Walk:
    def __init__(self, progress: Progress) -> None:
        self.unseen: list[Unseen] = []
        self._progress = progress
        self._done = self._total = 0  # pages and pictures
        self._depth = self._files = self._unpacked = 0
        self._seen: set[bytes] = set()  # a logo may be on every page

    def enclosures(self, enclosures: Iterable[Enclosure], outer: str) -> None:
        for enclosure in enclosures:
            name = f"{outer} › {tidy(enclosure.name)}" if enclosure.name else outer
            self._files += 1
            limits.check_nesting(self._depth, self._files, self._unpacked)
            self._depth += 1
            with self._noting_failure(name):
                data = enclosure.load()
                self._unpacked += len(data)
                if data.strip() and self._is_new(data):
                    self._file(data, name)
            self._depth -= 1
            self._progress(self._done, self._total)

    @contextmanager
    def _noting_failure(self, name: str, page: int | None = None) -> Iterator[None]:
        """A part that fails is named, and the search goes on with the next."""
        try:
            yield
        except (_Found, MemoryError, ImportError):
            raise
        except Exception as error:  # each parser has its own ways of failing on a broken file
            cause = as_message(str(error if isinstance(error, UserError) else failures.damaged()))
            if page is not None and not isinstance(error, UserError):
                cause = say("Trang {page} bị hỏng. Hãy xin nơi gửi một bản khác.", page=page + 1)
            self.unseen.append(Unseen(name, cause))

    def _is_new(self, data: bytes) -> bool:
        known = len(self._seen)
        self._seen.add(hashlib.sha256(data).digest())
        return len(self._seen) > known

    def _pages(self, count: int) -> Iterator[int]:
        self._total += count
        self._progress(self._done, self._total)
        for index in range(count):
            yield index
            self._done += 1
            self._progress(self._done, self._total)

    def _file(self, data: bytes, name: str) -> None:
        if _is_picture(data):
            self._frames(data, name)
        elif data.startswith((b"PK\3\4", b"PK\5\6")):
            self._zip(data, name)
        elif data.startswith(compound.MAGIC):
            self._compound(data, name)
        elif inline.is_metafile(data):
            _stop_at(mark_in_margins([margins.in_emf(data), *margins.in_wmf(data)]), name)
            self.enclosures(inline.in_metafile(data), name)
        elif data.startswith(b"\x1f\x8b"):
            self.enclosures([holding("", inline.inflated(data))], name)
        elif mail.is_mail(data):
            message = mail.mail_of(data)
            _stop_at(mark_in_margins(str(part.get("subject", "")) for part in message.walk()), name)
            self.enclosures(mail.mail_parts(message), name)
        elif kind_of(data) == "pdf":
            self._pdf(data, name)
        else:
            self._text(data, name)

    def _frames(self, data: bytes, name: str) -> None:
        sizes = frame_sizes(data)
        if all(min(size) < _SMALLEST_PICTURE for size in sizes):
            return
        for index in self._pages(len(sizes)):
            with self._noting_failure(name, index):
                self._picture(frame(data, index), name, index if len(sizes) > 1 else None)

    def _picture(self, picture: Image.Image, name: str, page: int | None) -> None:
        from nlp.inspection.pictures import mark_in_picture

        _stop_at(mark_in_picture(picture), name, page)

    def _pdf(self, data: bytes, name: str) -> None:
        from nlp.inspection import pdf as pages
        from nlp.reading.containers.attachments import attached_files, pinned_files
        from nlp.reading.pdf.opening import open_pdf

        with open_pdf(data) as pdf:
            for index in self._pages(len(pdf)):
                with self._noting_failure(name, index):
                    with closing(pdf[index]) as page:
                        _stop_at(pages.mark_in_annotations(page), name, index)
                        self.enclosures(pinned_files(pdf, page), name)
                        whole = pages.with_annotations(pdf, index, page)
                        with closing(whole), closing(whole.get_textpage()) as text:
                            _stop_at(pages.mark_in_text(pdf, index, whole, text), name, index)
                            picture = pages.artwork(whole, text)
                    if picture and self._is_new(picture.reduce(2).tobytes()):
                        self._picture(picture, name, index)
            self.enclosures(attached_files(pdf), name)

    def _zip(self, data: bytes, name: str) -> None:
        if not archives.is_package(data):
            self.enclosures(archives.members(data), name)
            return
        with self._noting_failure(name):
            package = Package(data)
            if b"encryption-data" in (package.read("META-INF/manifest.xml") or b""):
                raise failures.password_protected()
            media_type = package.read("mimetype") or b""
            if package.has("xl/workbook.*") or b"spreadsheet" in media_type:
                _stop_in(sheets_of(data), name)
                _stop_at(mark_in_margins(workbook.texts_of_package(package)), name)
            elif not (package.has("ppt/*") or media_type.endswith((b"presentation", b"graphics"))):
                self._body(parse(data, kind_of(data)), name)
            _stop_at(mark_in_margins(margins.in_package(package)), name)
        self.enclosures(archives.package_files(data), name)

    def _compound(self, data: bytes, name: str) -> None:
        storages = compound.storages_of(data)
        known = [self._storage(storage, name) for storage in storages]
        if not any(known):
            raise failures.unsupported()

    def _storage(self, storage: compound.Storage, name: str) -> bool:
        """Returns whether it is of a known kind."""
        from nlp.reading.word.doc import margins_of, read_streams

        streams = []  # that hold pictures
        if "WordDocument" in storage:
            self._body(read_streams(storage), name)
            texts, drawings = margins_of(storage)
            _stop_at(mark_in_margins([*texts, *margins.word_art(drawings)]), name)
            streams = [storage["WordDocument"], storage.get("Data", b"")]
        elif book := storage.get("Workbook") or storage.get("Book"):
            _stop_at(mark_in_margins(workbook.texts_of_xls(book)), name)
            _stop_in(sheets_of_xls(book), name)
            streams = [workbook.drawings_of_xls(book)]
        elif "PowerPoint Document" in storage:
            _stop_at(mark_in_margins(margins.in_slides(storage)), name)
            streams = [storage.get("Pictures", b"")]
        for stream in streams:
            self.enclosures(inline.in_drawings(stream), name)
        files = list(compound.files_in(storage))
        self.enclosures(files, name)
        return bool(streams or files) or any(stream in storage for stream in _WITHOUT_STAMPS)

    def _text(self, data: bytes, name: str) -> None:
        kind = kind_of(data)
        self.enclosures(inline.in_rtf(data) if kind == "rtf" else inline.in_base64(data), name)
        if kind in ("word-xml", "odt") or (kind == "text" and b"<svg" in data[:1000]):
            _stop_at(mark_in_margins(margins.in_flat_xml(parse_xml(data))), name)
        self._body(parse(data, kind), name)
        if kind == "text" or (kind == "odt" and b"opendocument.spreadsheet" in data):
            _stop_in(sheets_of(data), name)

    def _body(self, content: Content, name: str) -> None:
        _stop_at(mark_in_margins(content.margins), name)
        lines = list(lines_in([*content.header, *content.body, *content.notes]))
        for line in lines[:_LETTERHEAD_LINES]:
            _stop_at(mark_at_a_tab(line.text), name)
        if any(may_hold_mark(line.text) for line in lines) and (found := mark_in_document(finish_text(content))):
            _stop_at(found[0], name)


def _is_picture(data: bytes) -> bool:
    return is_image(data) or data.startswith((b"GIF87a", b"GIF89a"))
