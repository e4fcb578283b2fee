"""Makes a candidate model in a child process, and compares it with the active one."""

import json
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass
from functools import partial
from pathlib import Path
from threading import Event

from sqlalchemy import func, select

from app.office.entries.review import reviewed_documents
from app.office.models import labelled, shelf, verdicts
from app.office.workflow import Action
from app.office.workspace import Workspace
from app.store.files import explained, make_folder, write_whole
from app.store.rows.entry import Entry
from app.store.tables import entries
from nlp.messages import UserError, joined, say
from nlp.records import replace
from nlp.tagging.card import read_card
from training.child import run_in_child
from training.corpus.items import Item
from training.events import Report
from training.extra import require
from training.retraining import jobs
from training.retraining.comparison import Comparison, compare
from training.retraining.needs import CorpusSize, Pace, corpus_size
from training.retraining.reviewed import Reviewed, to_learn_from
from training.retraining.sources import PhoBertPlan

_PLAN = "plan.json"


@dataclass(frozen=True)
class Outcome:
    candidate: shelf.Installed
    comparison: Comparison


@dataclass(frozen=True)
class Unfinished:
    """A run that was broken off."""

    folder: Path
    resume: Callable[[Report, Event | None], Outcome]

    @property
    def is_phobert(self) -> bool:
        return self.folder.name == jobs.PHOBERT


def reviewed(workspace: Workspace) -> list[Reviewed]:
    return [
        replace(Reviewed.of(each.checksum, each.document.text, each.spans), name=_name(each.entry))
        for each in reviewed_documents(workspace)
    ]


def reviewed_and_imported(workspace: Workspace) -> list[Reviewed]:
    """All that there is to learn from and to compare on, in the order in which a later label beats an earlier one.

    The office's review beats a file, unless the file is that very review, exported and labelled further.
    """
    own, imported = reviewed(workspace), labelled.documents(workspace)
    ids = {document.id for document in own}
    returned = [document for document in imported if document.id in ids]
    return [*(document for document in imported if document.id not in ids), *own, *returned]


def reviewed_count(workspace: Workspace) -> int:
    with workspace.database.reading() as connection:
        return connection.execute(select(func.count()).where(entries.c.reviewed)).scalar_one()


def reviewed_corpus(workspace: Workspace) -> list[Item]:
    items = [Item(sentence, group=document.id) for document in reviewed(workspace) for sentence in document.sentences]
    if not items:
        raise _nothing_reviewed()
    return items


def retrain(workspace: Workspace, report: Report, cancelled: Event | None = None) -> Outcome:
    """Activates nothing. After a crash or a cancel, the same call goes on from the last checkpoint."""
    require()
    active = shelf.active_folder(workspace)
    if not (documents := to_learn_from(reviewed_and_imported(workspace), read_card(active))):
        raise _nothing_reviewed()
    with _alone(workspace) as work:
        make_folder(work / jobs.RETRAINING)
        try:
            run_in_child(partial(jobs.retrain, active, documents, work), report, cancelled)
        except jobs.NothingToLearn:
            shutil.rmtree(work / jobs.RETRAINING)
            raise
        candidate = _collect(workspace, work / jobs.RETRAINING)
    return _judged(workspace, candidate, report)


def set_up_phobert(workspace: Workspace, plan: PhoBertPlan, report: Report, cancelled: Event | None = None) -> Outcome:
    """If it wins the comparison, it becomes the model in use."""
    require()
    plan.check_folders()
    plan = plan.absolute()
    documents = to_learn_from(reviewed_and_imported(workspace), read_card(shelf.active_folder(workspace)))
    with _alone(workspace) as work:
        make_folder(work / jobs.PHOBERT)
        write_whole(work / jobs.PHOBERT / _PLAN, json.dumps(asdict(plan)).encode())
        run_in_child(partial(jobs.set_up_phobert, plan, documents, work), report, cancelled)
        candidate = _collect(workspace, work / jobs.PHOBERT)
    outcome = _judged(workspace, candidate, report)
    if outcome.comparison.verdict == "better":
        shelf.activate(workspace, candidate.name)
    return replace(outcome, candidate=shelf.find(workspace, candidate.name))


def pace(cancelled: Event | None = None) -> Pace:
    require()
    return run_in_child(jobs.pace, cancelled=cancelled)


def size_of(plan: PhoBertPlan, cancelled: Event | None = None) -> CorpusSize:
    return run_in_child(partial(corpus_size, plan), cancelled=cancelled)


def compare_with_active(workspace: Workspace, name: str) -> Outcome:
    """The scores and the verdict are kept with the model."""
    candidate, active = shelf.find(workspace, name), shelf.find(workspace, shelf.active_name(workspace))
    comparison = compare(active.folder, candidate.folder, reviewed_and_imported(workspace))
    verdicts.keep(workspace, candidate, active, comparison)
    return Outcome(candidate, comparison)


def unfinished(workspace: Workspace) -> Unfinished | None:
    """With one of each kind, retraining comes first: it takes minutes, where PhoBERT may take days."""
    retraining, phobert = _work(workspace) / jobs.RETRAINING, _work(workspace) / jobs.PHOBERT
    if retraining.exists():
        return Unfinished(retraining, partial(retrain, workspace))
    if (phobert / _PLAN).exists():
        plan = PhoBertPlan(**json.loads((phobert / _PLAN).read_bytes()))
        return Unfinished(phobert, partial(set_up_phobert, workspace, plan))
    return None


def discard_unfinished(workspace: Workspace) -> None:
    """Only the run that `unfinished` gives. Downloads are kept."""
    with _alone(workspace) as work:
        if run := unfinished(workspace):
            for folder in (run.folder, work / jobs.CANDIDATE):
                shutil.rmtree(folder, ignore_errors=True)


def _collect(workspace: Workspace, run: Path) -> shelf.Installed:
    candidate = shelf.import_model(workspace, run.parent / jobs.CANDIDATE)
    for folder in (run, run.parent / jobs.CANDIDATE):
        shutil.rmtree(folder)
    return candidate


def _judged(workspace: Workspace, candidate: shelf.Installed, report: Report) -> Outcome:
    report(say("Đang so sánh với mô hình đang dùng"))
    return compare_with_active(workspace, candidate.name)


@contextmanager
def _alone(workspace: Workspace) -> Iterator[Path]:
    """The system drops the lock when its process dies."""
    workspace.require(Action.CHANGE_MODELS)
    require("filelock")
    from filelock import FileLock, Timeout

    work = _work(workspace)
    with explained(work):
        make_folder(work)
        try:
            lock = FileLock(work / "lock").acquire(blocking=False)
        except Timeout as error:
            raise UserError(say("Đang có một lần huấn luyện khác. Hãy đợi lần đó xong.")) from error
        with lock:
            yield work


def _work(workspace: Workspace) -> Path:
    return workspace.folder / "training"


def _name(entry: Entry) -> str:
    """By what the inbox shows and its search finds."""
    number = (
        say("Số đến {number}/{year}", number=entry.incoming_number, year=entry.year) if entry.incoming_number else None
    )
    return joined(" · ", filter(None, (number, entry.symbol, entry.file_name)))


def _nothing_reviewed() -> UserError:
    return UserError(say("Chưa có văn bản nào được soát. Hãy sửa các cụm từ của một văn bản rồi bấm “Đã soát xong”."))
