"""`vanthu route`: reads files and prints where they go. It stores no document."""

import argparse
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING

from app.office.arrival.sources import files_in
from nlp.document import Document
from nlp.messages import UserError, say
from nlp.reading.isolation import Readers

if TYPE_CHECKING:
    from app.office.pipeline import Analysis
    from routing_rules.laws.resolving import Laws

    Outcome = tuple[Analysis, Laws] | str  # or why there is none


def route(parser: argparse.ArgumentParser) -> Callable[[argparse.Namespace], int]:
    parser.add_argument("paths", nargs="+", type=Path, metavar="ĐƯỜNG_DẪN", help="tệp hoặc thư mục")
    parser.add_argument("--json", action="store_true", help="in mỗi tệp một dòng JSON")
    parser.add_argument("--model", type=Path, metavar="THƯ_MỤC", help="dùng mô hình trong thư mục này")
    parser.add_argument("--office", metavar="TÊN", help="phân văn bản với tư cách cơ quan này")
    return _run


def _run(options: argparse.Namespace) -> int:
    paths = list(files_in(options.paths))
    if not paths:
        raise UserError(say("Thư mục không có tệp nào."))
    failed = False
    with ThreadPoolExecutor(1) as thread, Readers() as readers:
        # The children start reading before the slow imports here, and read on while this process tags.
        documents = readers.read_all(paths)
        first = thread.submit(next, documents)
        with _analyser(options.model, options.office) as analyse:
            for path, document in chain([first.result()], documents):
                outcome = analyse(document, path.name) if isinstance(document, Document) else str(document)
                failed |= isinstance(outcome, str)
                _print(path, outcome, options.json)
    return int(failed)


@contextmanager
def _analyser(model: Path | None, office: str | None) -> "Iterator[Callable[[Document, str], Outcome]]":
    from app.office import pipeline
    from app.office.laws.cited import laws_cited
    from app.office.workspace import Workspace
    from nlp.tagging.tagger import Tagger

    with Workspace.open() as workspace:
        context = workspace.context() if office is None else workspace.context_as(office)
        tagger = Tagger(model) if model else workspace.tagger()

        def outcome(document: Document, name: str) -> "Outcome":
            try:
                analysis = pipeline.run(document, context, tagger, file_name=name)
                return analysis, laws_cited(workspace, analysis.extraction, context)
            except UserError as error:
                return str(error)
            except Exception as error:  # a fault of ours costs one file, not the batch
                return pipeline.own_fault(error)

        yield outcome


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
