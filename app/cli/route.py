"""`vanthu route`: reads files and prints where they go. It stores no document.

Three stages run side by side: children read, a child tags, and the main thread decides. Each of the first two is
started before the slow imports of the next, so that a second core has work from the beginning.
"""

import argparse
import os
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from threading import Event
from typing import TYPE_CHECKING

from nlp.ahead import begun, map_ahead
from nlp.document import Document, UnreadableFile
from nlp.messages import UserError, say
from nlp.reading.isolation import Readers
from nlp.spans import Span
from nlp.tagging.isolated import IsolatedTagger, import_runtime

if TYPE_CHECKING:
    from app.office.pipeline import Analysis
    from app.office.workspace import Workspace
    from routing_rules.laws.resolving import Laws

    Outcome = tuple[Analysis, Laws] | str  # or why there is none

Read = tuple[Path, Document | UnreadableFile]
Tagged = tuple[Read, Future[list[Span]]]


def route(parser: argparse.ArgumentParser) -> Callable[[argparse.Namespace], int]:
    parser.add_argument("paths", nargs="+", type=Path, metavar="ĐƯỜNG_DẪN", help="tệp hoặc thư mục")
    parser.add_argument("--json", action="store_true", help="in mỗi tệp một dòng JSON")
    parser.add_argument("--model", type=Path, metavar="THƯ_MỤC", help="dùng mô hình trong thư mục này")
    parser.add_argument("--office", metavar="TÊN", help="phân văn bản với tư cách cơ quan này")
    return _run


def _run(options: argparse.Namespace) -> int:
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # its idle threads spin, and the arrays here are small
    failed = False
    with ThreadPoolExecutor(4) as starters, ExitStack() as closing:
        tagging = closing.enter_context(Readers(1))
        tagging.warm_up()

        from app.office.arrival.sources import files_in

        paths = list(files_in(options.paths))
        if not paths:
            raise UserError(say("Thư mục không có tệp nào."))
        # A lone file is tagged by the process that read it, which has imported half of what the model needs.
        reading = closing.enter_context(Readers()) if len(paths) > 1 else tagging
        documents = begun(reading.read_all(paths), starters)
        starters.submit(tagging.call, import_runtime)

        from app.office.workspace import Workspace

        workspace = closing.enter_context(Workspace.open())
        tagger = starters.submit(IsolatedTagger, tagging, options.model or workspace.model_folder())
        tagged = begun(map_ahead(partial(_tag, tagger), documents, Event(), threads=1, ahead=2), starters)
        tagged = _ending(tagged, len(paths), partial(starters.submit, tagging.close))
        for path, outcome in _decided(tagged, tagger, workspace, options.office):
            failed |= isinstance(outcome, str)
            _print(path, outcome, options.json)
    return int(failed)


def _tag(tagger: Future[IsolatedTagger], read: Read) -> list[Span]:
    _, document = read
    return tagger.result().tag(document.text) if isinstance(document, Document) else []


def _ending(tagged: Iterator[Tagged], count: int, end_model: Callable[[], object]) -> Iterator[Tagged]:
    """Has the model's process end while the last file is decided, since the system is slow to take its memory back."""
    for number, each in enumerate(tagged, 1):
        if number == count:
            end_model()
        yield each


def _decided(
    tagged: Iterator[Tagged], tagger: Future[IsolatedTagger], workspace: "Workspace", office: str | None
) -> "Iterator[tuple[Path, Outcome]]":
    from app.office import pipeline
    from app.office.laws.cited import laws_cited
    from nlp.tagging.entities import spans_from

    context = workspace.context() if office is None else workspace.context_as(office)
    model_id = tagger.result().model_id

    def outcome(document: Document, predicted: Future[list[Span]], name: str) -> "Outcome":
        try:
            prediction = pipeline.Prediction(model_id, spans_from(document, predicted.result()))
            analysis = pipeline.run(
                document, context, prediction=prediction.with_names(document, context), file_name=name
            )
            return analysis, laws_cited(workspace, analysis.extraction, context)
        except UserError as error:
            return str(error)
        except Exception as error:  # a fault of ours costs one file, not the batch
            return pipeline.own_fault(error)

    for (path, document), predicted in tagged:
        yield path, outcome(document, predicted, path.name) if isinstance(document, Document) else str(document)


def _print(path: Path, outcome: "Outcome", as_json: bool) -> None:
    from app.cli.report import plain, report
    from app.office.reports.public import analysis_json, line

    if as_json:
        fields = {"error": outcome} if isinstance(outcome, str) else analysis_json(*outcome)
        print(line({"file": str(path), **fields}), flush=True)
    elif isinstance(outcome, str):
        print(plain(f"{path}: {outcome}"), file=sys.stderr)
    else:
        print(*map(plain, report(path, *outcome)), "", sep="\n", flush=True)
