"""The corpus tools, from file to file. Each returns the lines to show. None writes over what it reads."""

import hashlib
from collections.abc import Callable, Sequence
from pathlib import Path

from app.office.models.training import reviewed_corpus
from app.office.workspace import Workspace
from nlp.messages import UserError, joined, say
from nlp.reading.isolation import Readers
from nlp.spans import Span
from training.corpus import checks
from training.corpus.duplicates import without_near_copies
from training.corpus.files import (
    SUFFIXES,
    masked,
    read_corpus,
    read_splits,
    read_with_notes,
    refuse_unknown_suffix,
    write_corpus,
)
from training.corpus.items import Item, labels_of
from training.corpus.splitting import split_by_group
from training.corpus.suggestions import LanguageModel, preannotate
from training.retraining.reviewed import Reviewed


def export_reviewed(workspace: Workspace, target: Path, *, mask: bool = True) -> list[str]:
    return _write(reviewed_corpus(workspace), target, mask)


def convert(source: Path, target: Path, *, mask: bool = False) -> list[str]:
    _refuse_same(target, source)
    items, left_out = read_with_notes(source)
    return [*_write(items, target, mask), *left_out]


def deduplicate(source: Path, target: Path, *, mask: bool = False) -> list[str]:
    _refuse_same(target, source)
    items, left_out = read_with_notes(source)
    kept = list(without_near_copies(items))
    dropped = say("Đã bỏ {count} câu trùng hoặc gần trùng.", count=len(items) - len(kept))
    return [dropped, *_write(kept, target, mask), *left_out]


def split(source: Path, folder: Path, held_out: float = 0.1, seed: int = 42, *, mask: bool = False) -> list[str]:
    if not 0 < held_out < 0.5:
        raise UserError(say("Tỷ lệ của phần dev và của phần test phải lớn hơn 0 và nhỏ hơn 0,5."))
    items, left_out = read_with_notes(source)
    suffix = ".conll" if all(item.example for item in items) else ".jsonl"
    parts = {folder / f"{name}{suffix}": part for name, part in vars(split_by_group(items, held_out, seed)).items()}
    if taken := next((path for path in parts if path.exists()), None):
        raise UserError(say("{path} đã có sẵn. Hãy chọn một thư mục mới hoặc còn trống.", path=taken))
    lines = list(dict.fromkeys(line for path, part in parts.items() for line in _write(part, path, mask)))
    if loose := sum(not item.group for item in items):
        lines.append(say("{count} câu không ghi thuộc thủ tục nào, nên được chia ngẫu nhiên từng câu.", count=loose))
    return lines + left_out


def check(paths: Sequence[Path]) -> tuple[list[str], bool]:
    """Of one folder of splits, or of files with the one to train on first. Also says whether training can start."""
    if len(paths) == 1 and paths[0].is_dir():
        parts = vars(read_splits(paths[0], with_malformed_tags=True))
    else:
        parts = {str(path): read_corpus(path, with_malformed_tags=True) for path in paths}
    findings = checks.check(parts)
    lines: list[str] = [
        say("{part}: {count} câu, các nhãn {labels}.", part=name, count=len(items), labels=", ".join(labels_of(items)))
        for name, items in parts.items()
    ]
    lines += [finding.text for finding in findings] or [say("Không thấy vấn đề gì.")]
    return lines, not any(finding.is_fault for finding in findings)


def agreement(first: Path, second: Path) -> list[str]:
    kappa, count = checks.agreement(read_corpus(first), read_corpus(second))
    return [say("Hệ số kappa của Cohen: {kappa}, trên {count} câu chung.", kappa=f"{kappa:.3f}", count=count)]


def suggest(
    sources: Sequence[Path],
    target: Path,
    model: Callable[[str], Sequence[Span]] | None = None,
    *,
    mask: bool = True,
    progress: Callable[[int, int], None] = lambda *_: None,
) -> list[str]:
    """`sources` are documents or corpora. If `model` fails half-way, what was done is written all the same."""
    _refuse_same(target, *sources)
    refuse_unknown_suffix(target)
    with Readers() as readers:
        items = [item for source in sources for item in _texts(source, readers)]
    done: list[Item] = []
    try:
        for item in preannotate(items, model):
            done.append(item)
            progress(len(done), len(items))
    except UserError as error:
        if not done:
            raise
        raise UserError(joined("\n", [error, *_write(done, target, mask, suggested=True)])) from error
    lines = _write(done, target, mask, suggested=True)
    if isinstance(model, LanguageModel) and (count := len(model.unanswered)):
        lines.append(say("{count} câu chỉ có nhãn theo quy tắc, vì mô hình ngôn ngữ trả lời sai dạng.", count=count))
    return lines


def _texts(source: Path, readers: Readers) -> list[Item]:
    if source.suffix.lower() in SUFFIXES:
        return read_with_notes(source, with_unlabelled=True)[0]
    text = readers.read(source).text
    group = Reviewed.of(hashlib.sha256(text.encode()).hexdigest(), text, ())  # a file's name may be a person's
    return [Item(sentence, group=group.id) for sentence in group.sentences]


def _write(items: Sequence[Item], target: Path, mask: bool = False, *, suggested: bool = False) -> list[str]:
    write_corpus(masked(items) if mask else items, target, suggested=suggested)
    lines: list[str] = [say("Đã ghi {count} câu vào {path}.", count=len(items), path=target)]
    if mask:
        lines.append(say("Thông tin cá nhân được che bằng quy tắc nên có thể còn sót. Hãy đọc lại trước khi chia sẻ."))
    return lines


def _refuse_same(target: Path, *sources: Path) -> None:
    if any(target.resolve() == source.resolve() for source in sources):
        raise UserError(say("Tệp kết quả phải khác tệp nguồn."))
