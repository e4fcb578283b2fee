"""What training a full-size model asks of this machine, to be told before it starts."""

import shutil
from dataclasses import dataclass
from math import ceil
from pathlib import Path

from nlp.messages import Message, say
from training.corpus.files import read_corpus, split_paths
from training.events import Report, duration
from training.examples import Sentence
from training.recipe.sources import DataFolder, written
from training.retraining.comparison import own_sentences
from training.retraining.downloads import is_address
from training.retraining.sources import PAP_NER_SENTENCES, PHOBERT, XLM_R, PhoBertPlan

# XLM-R's are from the run in docs/measurements.md. PhoBERT's follow from them and from its shape and tokenizer.
_TOKENS_A_CHARACTER = {PHOBERT: 0.22, XLM_R: 0.29}  # with padding
_MEMORY_GB = {PHOBERT: 4.0, XLM_R: 4.0}
_WORK_GB = {PHOBERT: 2.6, XLM_R: 2.1}  # two checkpoints, the best weights and the finished model
_PAP_NER_CHARACTERS = 148  # of a sentence, on average over 3,400


@dataclass(frozen=True)
class Pace:
    """Seconds of training on this machine."""

    token: float
    sentence: float  # its share of the optimiser's step


@dataclass(frozen=True)
class Amount:
    sentences: int
    characters: int

    @classmethod
    def of(cls, sentences: list[Sentence]) -> "Amount":
        return cls(len(sentences), sum(len(sentence.text) for sentence in sentences))


@dataclass(frozen=True)
class CorpusSize:
    ours: Amount  # always trained on in full
    pap_ner: Amount


@dataclass(frozen=True)
class Needs:
    sentences: int
    seconds: float
    memory_gb: float
    disk_gb: float

    def lines(self) -> list[Message]:
        time = say(
            "Máy này cần {time} để học {count} câu, chưa kể thời gian tải.",
            time=duration(self.seconds),
            count=self.sentences,
        )
        room = say(
            "Cần khoảng {memory} GB bộ nhớ và {disk} GB ổ đĩa.", memory=ceil(self.memory_gb), disk=ceil(self.disk_gb)
        )
        return [time, room]

    def shortages(self, folder: Path) -> list[Message]:
        """Returns what this machine lacks. `folder` is the workspace's, which may not exist yet."""
        import psutil

        memory = psutil.virtual_memory().available / 1e9
        disk = shutil.disk_usage(next(each for each in (folder, *folder.parents) if each.exists())).free / 1e9
        lines = []
        if memory < self.memory_gb:
            lines.append(say("Máy này chỉ còn trống {size} GB bộ nhớ.", size=f"{memory:.1f}"))
        if disk < self.disk_gb:
            lines.append(say("Ổ đĩa chứa {folder} chỉ còn trống {size} GB.", folder=folder, size=f"{disk:.1f}"))
        return lines


def corpus_size(plan: PhoBertPlan, _: Report) -> CorpusSize:
    """Reads a folder, which takes seconds. Of a corpus that is still to be downloaded, it gives the published size."""
    if plan.has_data_folder:
        ours, file = (
            [*DataFolder(Path(plan.corpus)).labelled(), *written()],
            Path(plan.corpus, "pap_ner", "train.conll"),
        )
    else:
        ours = [*written(), *own_sentences("replay")]
        if is_address(plan.corpus):
            return CorpusSize(Amount.of(ours), Amount(PAP_NER_SENTENCES, PAP_NER_SENTENCES * _PAP_NER_CHARACTERS))
        file = split_paths(Path(plan.corpus))["train"]
    distinct = {item.sentence.text: item.sentence for item in read_corpus(file, with_malformed_tags=True)}
    return CorpusSize(Amount.of(ours), Amount.of(list(distinct.values())))


def needs_of(plan: PhoBertPlan, size: CorpusSize, pace: Pace) -> Needs:
    encoder = plan.pretrained()
    taken = min(plan.sentences, size.pap_ner.sentences)
    sentences = size.ours.sentences + taken
    characters = size.ours.characters + size.pap_ner.characters * taken / size.pap_ner.sentences
    epoch = characters * _TOKENS_A_CHARACTER[encoder] * pace.token + sentences * pace.sentence
    download = encoder.megabytes / 1000 if plan.downloads_encoder else 0
    return Needs(sentences, plan.epochs * epoch, _MEMORY_GB[encoder], _WORK_GB[encoder] + download)


def unmeasured(plan: PhoBertPlan) -> Message:
    """Says which of the figures rest on a real run."""
    if plan.pretrained() == PHOBERT:
        return say(
            "PhoBERT chưa từng được tải về và huấn luyện thật trong Văn Thư, nên chưa biết nó chính xác đến đâu. "
            "Thời gian, bộ nhớ và ổ đĩa được suy ra từ một lần huấn luyện XLM-R, mô hình có cùng cỡ."
        )
    if plan.has_data_folder:
        return say("Các con số dựa trên một lần huấn luyện XLM-R với thư mục dữ liệu, bằng CPU. Chưa đo trên GPU.")
    return say("XLM-R mới được đo với thư mục dữ liệu, bằng CPU. Chưa biết nó chính xác đến đâu khi chỉ học PAP_NER.")
