"""Files that were labelled elsewhere, in doccano, Label Studio or as CoNLL. Retraining takes them as reviewed."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from hashlib import sha256
from pathlib import Path

from sqlalchemy import delete, insert, select

from app.office.workflow import Action
from app.office.workspace import Workspace
from app.store.packing import pack, unpack
from app.store.tables import labelled_files
from nlp.assembly import tidy
from nlp.messages import UserError, say
from nlp.records import replace
from nlp.spans import LABELS
from nlp.text.spelling import fold
from training.corpus.conll import DOCUMENT
from training.corpus.files import read_with_notes
from training.corpus.items import OUR_LABELS, Item
from training.examples import Sentence
from training.retraining.reviewed import Reviewed

_EXPORTED_GROUP = re.compile(r"[0-9a-f]{16}")  # a reviewed document's id, as `vanthu corpus export` writes it


@dataclass(frozen=True)
class LabelledFile:
    id: int
    name: str
    added_on: date
    sentences: int


@dataclass(frozen=True)
class _Record:
    """One text of a file, as it is stored."""

    line: int
    group: str | None
    sentence: Sentence


def import_files(workspace: Workspace, paths: Sequence[Path]) -> list[str]:
    """Takes in all the files or none, and returns the lines to show.

    A file takes the place of an earlier one that has the same texts, so that mended labels can be brought in again.
    """
    workspace.require(Action.CHANGE_MODELS)
    files = [(tidy(path.name.encode(errors="replace").decode()), *_read(path)) for path in paths]
    rows = [_row(name, records) for name, records, _ in files]
    lines: list[str] = []
    with workspace.acting(Action.CHANGE_MODELS) as connection:
        for row, (name, records, left_out) in zip(rows, files, strict=True):
            replaced = connection.execute(delete(labelled_files).where(labelled_files.c.checksum == row["checksum"]))
            connection.execute(insert(labelled_files).values(row))
            lines.append(say("Đã nhập {count} câu từ {name}.", count=row["sentences"], name=name))
            lines += left_out
            if replaced.rowcount:
                lines.append(say("Nhãn của tệp này thay cho nhãn đã nhập trước đó của cùng những câu ấy."))
            if bare := sum(not record.sentence.spans for record in records):
                lines.append(
                    say("{count} bản ghi không có nhãn nào. Mô hình sẽ học rằng chúng không có thực thể.", count=bare)
                )
    return lines


def imported(workspace: Workspace) -> list[LabelledFile]:
    """Oldest first."""
    table = labelled_files.c
    query = select(table.id, table.name, table.added_on, table.sentences).order_by(table.id)
    with workspace.database.reading() as connection:
        return [LabelledFile(*row) for row in connection.execute(query)]


def remove(workspace: Workspace, file_id: int) -> None:
    """Models that have learned from the file stay as they are."""
    if file_id not in (file.id for file in imported(workspace)):
        raise UserError(say("Không có tệp đã gán nhãn nào mang mã {id}.", id=file_id))
    with workspace.acting(Action.CHANGE_MODELS) as connection:
        connection.execute(delete(labelled_files).where(labelled_files.c.id == file_id))


def documents(workspace: Workspace) -> list[Reviewed]:
    """Those of every imported file, oldest first."""
    query = select(labelled_files.c.name, labelled_files.c.records).order_by(labelled_files.c.id)
    with workspace.database.reading() as connection:
        rows = connection.execute(query).all()
    return [document for name, records in rows for document in _documents(name, unpack(records, list[_Record]))]


def _read(path: Path) -> tuple[list[_Record], list[str]]:
    """Returns the records, and what was left out in words."""
    items, left_out = read_with_notes(path)
    labels = {span.label for item in items for span in item.sentence.spans}
    if not labels:
        raise UserError(say("{path} chưa có cụm từ nào được gán nhãn.", path=path))
    if foreign := sorted(label for label in labels if fold(label) not in OUR_LABELS):
        raise UserError(
            say(
                "{path} có các nhãn {found}; Văn Thư chỉ dùng {wanted}. Hãy đổi hoặc bỏ các nhãn đó rồi nhập lại.",
                path=path,
                found=", ".join(foreign),
                wanted=", ".join(LABELS),
            )
        )
    return [_record(item) for item in items], left_out


def _record(item: Item) -> _Record:
    """Spells the labels as ours are: a labelling project may have "DT" or "cq"."""
    spans = tuple(replace(span, label=OUR_LABELS[fold(span.label)]) for span in item.sentence.spans)
    return _Record(item.line, item.group, Sentence(item.sentence.text, spans))


def _row(name: str, records: list[_Record]) -> dict[str, object]:
    return {
        "name": name,
        "added_on": date.today(),
        "checksum": _checksum(records),
        "sentences": sum(len(document.sentences) for document in _documents(name, records)),
        "records": pack(records),
    }


def _documents(name: str, records: list[_Record]) -> Iterator[Reviewed]:
    """The records of one group are one document, and so are held out together. Any other record stands alone."""
    groups: dict[str | int, list[_Record]] = defaultdict(list)
    for record in records:
        groups[record.group or record.line].append(record)
    for members in groups.values():
        group = members[0].group or ""
        checksum = group if _EXPORTED_GROUP.fullmatch(group) else _checksum(members)
        parts = [Reviewed.of(checksum, each.sentence.text, each.sentence.spans) for each in members]
        place = group if group and not group.startswith(DOCUMENT) else f"#{members[0].line}"
        yield Reviewed(parts[0].id, tuple(each for part in parts for each in part.sentences), f"{name} · {place}")


def _checksum(records: list[_Record]) -> str:
    return sha256("\n".join(sorted(record.sentence.text for record in records)).encode()).hexdigest()
