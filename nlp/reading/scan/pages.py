"""Reads a file page by page, with OCR for several pages at once, and tells which could not be read."""

import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from copy import deepcopy
from itertools import groupby

from msgspec import Struct

from nlp.assembly import assemble
from nlp.document import Document, Format, Progress, UnreadableFile
from nlp.messages import say
from nlp.reading import limits
from nlp.reading.failures import damaged
from nlp.reading.layout.flow import flow
from nlp.reading.layout.sheet import Sheet
from nlp.reading.scan.scan import Scan
from nlp.records import replace

_MOST_AT_ONCE = 4  # each holds some 200 MB
_PIXELS_PER_POINT = 300 / 72
_MOST_PIXELS = 12_000_000
_LONGEST_SIDE = 20_000


class _Page(Struct, frozen=True):
    index: int
    sheet: Sheet | None
    by_ocr: bool = False
    failure: str | None = None


def ocr_scale(width: float, height: float) -> float:
    """Pixels for each point of a page."""
    return float(min(_PIXELS_PER_POINT, (_MOST_PIXELS / (width * height)) ** 0.5, _LONGEST_SIDE / max(width, height)))


def read_pages(
    format: Format,
    count: int,
    load: Callable[[int], Sheet | Scan | None],
    progress: Progress | None,
    wanted: range | None,
    first_page: Callable[[Document], None] | None,
) -> Document:
    """`load` gives None for a damaged page. `first_page` gets the opening of a longer file as soon as it is read."""
    indices = [index for index in range(count) if wanted is None or index in wanted]
    pages: list[_Page] = []
    characters = 0
    for page in _in_order(indices, load):
        pages.append(page)
        characters += sum(len(word.text) + 1 for word in page.sheet.words) if page.sheet else 0
        limits.check_characters(characters)
        if first_page and len(pages) == 1 and len(indices) > 1:
            first_page(_document(format, count, deepcopy(pages)))  # laying a sheet out changes it
        if progress:
            progress(len(pages), len(indices))
    document = _document(format, count, pages)
    failure = next((page.failure for page in pages if page.failure), None)
    if failure and not document.text and len(indices) == count:
        raise UnreadableFile(failure) if any(page.by_ocr for page in pages) else damaged()
    return document


def _document(format: Format, count: int, pages: list[_Page]) -> Document:
    document = assemble(flow([page.sheet for page in pages if page.sheet]), format)
    failures: dict[str, list[int]] = {}
    for page in pages:
        if page.failure:
            failures.setdefault(page.failure, []).append(page.index)
    return replace(
        document,
        page_count=count,
        stamps=tuple(mark for page in pages if page.sheet for mark in page.sheet.stamps),
        ocr_pages=tuple(page.index for page in pages if page.by_ocr and not page.failure),
        unread_pages=tuple(page.index for page in pages if page.failure),
        warnings=tuple(
            say("Chưa đọc được trang {pages}. {cause}", pages=_listed(unread), cause=cause)
            for cause, unread in failures.items()
        ),
    )


def _in_order(indices: Iterable[int], load: Callable[[int], Sheet | Scan | None]) -> Iterator[_Page]:
    workers = min(_MOST_AT_ONCE, os.cpu_count() or 1)
    waiting: deque[_Page | Future[_Page]] = deque()
    pool = ThreadPoolExecutor(workers, "ocr")
    try:
        for index in indices:
            loaded = load(index)
            if isinstance(loaded, Scan):
                # First, so that it has begun by the time the page's own job waits for it.
                marks = pool.submit(_marks_on, loaded) if index == 0 else None
                waiting.append(pool.submit(_recognised, loaded, marks))
            else:
                cause = None if loaded else say("Trang bị hỏng. Hãy xin nơi gửi một bản khác.")
                waiting.append(_Page(index, loaded, failure=cause))
            # Pictures are large, so no more of them wait than can be worked on.
            while waiting and (isinstance(waiting[0], _Page) or sum(isinstance(p, Future) for p in waiting) > workers):
                yield _finished(waiting.popleft())
        yield from map(_finished, waiting)
    finally:
        pool.shutdown(cancel_futures=True)


def _finished(page: _Page | Future[_Page]) -> _Page:
    return page.result() if isinstance(page, Future) else page


def _marks_on(scan: Scan) -> list[str]:
    from nlp.reading.scan.stamps.finder import pressed_marks

    return pressed_marks(scan.picture)


def _recognised(scan: Scan, marks: Future[list[str]] | None) -> _Page:
    from nlp.reading.scan.recognition import recognise
    from nlp.reading.scan.tesseract import OcrFailed

    try:
        sheet = recognise(scan)
        if marks:
            sheet.stamps += marks.result()
        return _Page(scan.index, sheet, by_ocr=True)
    except OcrFailed as error:
        height = scan.width * scan.picture.height / scan.picture.width
        return _Page(scan.index, Sheet(scan.index, scan.width, height, scan.exact), by_ocr=True, failure=str(error))


def _listed(indices: list[int]) -> str:
    """As "1–3, 7"."""
    runs = [[index + 1 for _, index in run] for _, run in groupby(enumerate(indices), lambda pair: pair[1] - pair[0])]
    return ", ".join(f"{run[0]}–{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs)
