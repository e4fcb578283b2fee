"""Where PhoBERT and PAP_NER come from."""

from dataclasses import dataclass
from pathlib import Path

from nlp.messages import UserError, say
from training.corpus.files import split_paths
from training.events import Report
from training.recipe.sources import is_data_folder
from training.retraining.downloads import download, is_address

PAP_NER_SENTENCES = 142_218

_TOKENIZER_FILES = ("config.json", "vocab.txt", "bpe.codes")
_XLM_R_FILES = ("config.json", "tokenizer.json")
_WEIGHTS = ("pytorch_model.bin", "model.safetensors")  # the first is the one to download; torch reads only its tensors
_CORPUS_FILES = ("train_data.txt", "dev_data.txt", "test_data.txt")


@dataclass(frozen=True)
class PhoBertPlan:
    """`encoder` and `corpus` are each a folder or an address. A corpus is PAP_NER or a data folder."""

    encoder: str = "https://huggingface.co/vinai/phobert-base/resolve/main"
    corpus: str = "https://zenodo.org/records/18044019/files"
    sentences: int = 20_000  # of PAP_NER, at most
    epochs: int = 3

    def check_folders(self) -> None:
        if not is_address(self.encoder):
            needed = _XLM_R_FILES if Path(self.encoder, "tokenizer.json").is_file() else _TOKENIZER_FILES
            missing = [name for name in needed if not Path(self.encoder, name).is_file()]
            if missing or not any(Path(self.encoder, name).is_file() for name in _WEIGHTS):
                name = (*missing, _WEIGHTS[0])[0]
                raise UserError(say("Thư mục PhoBERT {folder} thiếu tệp {name}.", folder=self.encoder, name=name))
        if not is_address(self.corpus) and not is_data_folder(Path(self.corpus)):
            split_paths(Path(self.corpus))

    def fetch(self, downloads: Path, report: Report) -> tuple[Path, Path]:
        """The folders of the encoder and of the corpus."""
        self.check_folders()
        corpus = _folder(self.corpus, _CORPUS_FILES, downloads / "pap-ner", report)
        return _folder(self.encoder, (*_TOKENIZER_FILES, _WEIGHTS[0]), downloads / "phobert-base", report), corpus


def _folder(source: str, names: tuple[str, ...], target: Path, report: Report) -> Path:
    if not is_address(source):
        return Path(source)
    for name in names:
        download(f"{source.rstrip('/')}/{name}?download=1", target / name, report)
    return target
