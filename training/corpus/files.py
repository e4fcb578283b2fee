"""Reads a corpus in whichever form it comes, and writes it in the form that its name asks for."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from nlp.assembly import tidy
from nlp.messages import UserError, say
from training.corpus.conll import read_conll, write_conll
from training.corpus.items import BrokenCorpus, Item
from training.corpus.masking import mask
from training.corpus.records import read_records, write_doccano, write_label_studio
from training.examples import Sentence, from_markup

SUFFIXES = (".conll", ".jsonl", ".json")

_JSON = re.compile(r'\s*(\{\s*"|\[\s*["{\]])')
_SPLIT_NAMES = {"train": "train", "dev": "dev|val|valid|validation", "test": "test"}
_LEVEL_AND_KIND = r"([_-](data|word|syllable))?(\.(conll|txt|jsonl?))?"  # train_data.txt, dev_word.conll, test/


@dataclass(frozen=True)
class Splits:
    train: list[Item]
    dev: list[Item]
    test: list[Item]


def read_corpus(path: Path, *, with_malformed_tags: bool = False) -> list[Item]:
    return read_with_notes(path, with_malformed_tags=with_malformed_tags)[0]


def read_with_notes(
    path: Path, *, with_malformed_tags: bool = False, with_unlabelled: bool = False
) -> tuple[list[Item], list[str]]:
    """Returns the items, and what was left out in words."""
    try:
        records = list(_items(path))
        texts = [item for item in records if item.sentence.text]
        items = [item for item in texts if item.labelled or with_unlabelled]
        if not items:
            raise BrokenCorpus(say("không có câu nào đã gán nhãn"))
        if not with_malformed_tags and (item := next((item for item in items if item.malformed_tags), None)):
            tag = item.malformed_tags[0]
            raise BrokenCorpus(say("câu ở dòng {line} có nhãn “{tag}”, không theo dạng BIO", line=item.line, tag=tag))
    except BrokenCorpus as error:
        raise BrokenCorpus(say("Không dùng được {path}: {cause}.", path=path, cause=error)) from error
    except UnicodeDecodeError as error:
        raise BrokenCorpus(say("{path} không phải văn bản UTF-8. Hãy lưu lại với bảng mã UTF-8.", path=path)) from error
    except OSError as error:
        raise BrokenCorpus(say("Không mở được {path}. Hãy kiểm tra đường dẫn.", path=error.filename)) from error
    notes: list[str] = []
    if unlabelled := len(texts) - len(items):
        notes.append(say("Bỏ qua {count} bản ghi chưa được gán nhãn, hoặc đã hủy việc gán nhãn.", count=unlabelled))
    if empty := len(records) - len(texts):
        notes.append(say("Bỏ qua {count} bản ghi không có văn bản.", count=empty))
    return items, notes


def split_paths(folder: Path) -> dict[str, Path]:
    """The train, dev and test parts of a folder, under the names that the papers' corpora give them."""
    entries = sorted(folder.iterdir()) if folder.is_dir() else []
    paths = {}
    for split, names in _SPLIT_NAMES.items():
        found = [path for path in entries if re.fullmatch(f"({names}){_LEVEL_AND_KIND}", path.name, re.IGNORECASE)]
        if not found:
            raise BrokenCorpus(
                say(
                    "Thư mục {folder} thiếu phần {split}. Cần đủ ba phần train, dev và test.",
                    folder=folder,
                    split=split,
                )
            )
        if len({path.stem for path in found}) > 1:  # PhoNER gives each part as both CoNLL and JSON
            listed = ", ".join(path.name for path in found)
            raise BrokenCorpus(say("Không rõ nên dùng tệp nào: {files}. Hãy để mỗi bộ một thư mục.", files=listed))
        paths[split] = found[0]
    return paths


def read_splits(folder: Path, *, with_malformed_tags: bool = False) -> Splits:
    paths = split_paths(folder).items()
    return Splits(**{split: read_corpus(path, with_malformed_tags=with_malformed_tags) for split, path in paths})


def write_corpus(items: Sequence[Item], path: Path, *, suggested: bool = False) -> None:
    """.conll is CoNLL, .jsonl doccano and .json Label Studio."""
    refuse_unknown_suffix(path)
    writers = (write_conll, write_doccano, partial(write_label_studio, suggested=suggested))
    text = writers[SUFFIXES.index(path.suffix.lower())](items)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8", newline="\n")
    except OSError as error:
        raise UserError(say("Không ghi được {path}: {cause}.", path=path, cause=error.strerror)) from error


def refuse_unknown_suffix(path: Path) -> None:
    if path.suffix.lower() not in SUFFIXES:
        raise UserError(say("Tên tệp cần có đuôi .conll, .jsonl (doccano) hoặc .json (Label Studio)."))


def masked(items: Iterable[Item]) -> list[Item]:
    """An item with a personal detail loses its own tokens, which would still hold it."""
    hidden = ((item, mask(item.sentence.text)) for item in items)
    return [
        Item(Sentence(new.text, new.forward(item.sentence.spans)), None, item.group, item.line) if new.details else item
        for item, new in hidden
    ]


def _items(path: Path) -> Iterator[Item]:
    if path.is_dir() or path.name in ("seq.in", "seq.out"):
        return _parallel_lines(path if path.is_dir() else path.parent)
    text = path.read_text(encoding="utf-8-sig")
    if path.suffix.lower() in (".json", ".jsonl") or _JSON.match(text):
        return read_records(text)
    lines = text.split("\n")
    if path.suffix == ".txt" and re.search(r"⟦\w+ [^⟧\n]+⟧", text):
        written = ((number, tidy(line)) for number, line in enumerate(lines, 1) if not line.startswith("#"))
        return (Item(from_markup(line), line=number) for number, line in written if line)
    return read_conll(lines)


def _parallel_lines(folder: Path) -> Iterator[Item]:
    """PhoDisfluency has a sentence to a line in seq.in, and its tags on the same line of seq.out."""
    words, tags = (
        (folder / name).read_text(encoding="utf-8-sig").rstrip().split("\n") for name in ("seq.in", "seq.out")
    )
    for number in range(1, max(len(words), len(tags)) + 1):
        if number > min(len(words), len(tags)) or len(words[number - 1].split()) != len(tags[number - 1].split()):
            raise BrokenCorpus(say("dòng {line} của seq.in và seq.out không có cùng số từ", line=number))
        yield Item.of_tokens(words[number - 1].split(), tags[number - 1].split(), number)
