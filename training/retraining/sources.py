"""Where a full-size model's encoder and corpus come from."""

import json
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from nlp.messages import UserError, say
from nlp.records import replace
from training.corpus.files import split_paths
from training.events import Report
from training.recipe.sources import is_data_folder
from training.retraining.downloads import download, is_address

PAP_NER = "https://zenodo.org/records/18044019/files"
PAP_NER_SENTENCES = 142_218

_PICKLED, _SAFE = "pytorch_model.bin", "model.safetensors"  # torch reads only the tensors of the first
_CORPUS_FILES = ("train_data.txt", "dev_data.txt", "test_data.txt")


@dataclass(frozen=True)
class Pretrained:
    """An encoder that a full-size model can start from."""

    title: str
    repository: str  # on the model hub
    files: tuple[str, ...]  # all but the weights
    weights: str  # the file to download; a folder may have either kind
    megabytes: int


PHOBERT = Pretrained("PhoBERT", "vinai/phobert-base", ("config.json", "vocab.txt", "bpe.codes"), _PICKLED, 540)
XLM_R = Pretrained("XLM-R", "FacebookAI/xlm-roberta-base", ("config.json", "tokenizer.json"), _SAFE, 1120)


@dataclass(frozen=True)
class PhoBertPlan:
    """`encoder` is PhoBERT's or XLM-R's name on the hub, a mirror's address or a folder.

    `corpus` is an address or a folder of PAP_NER, or a data folder.
    """

    encoder: str = PHOBERT.repository
    corpus: str = PAP_NER
    sentences: int = 20_000  # of PAP_NER, at most
    epochs: int = 3

    @property
    def downloads_encoder(self) -> bool:
        is_name = self.encoder in (PHOBERT.repository, XLM_R.repository) and not Path(self.encoder).is_dir()
        return is_name or is_address(self.encoder)

    @property
    def has_data_folder(self) -> bool:
        return not is_address(self.corpus) and is_data_folder(Path(self.corpus))

    def pretrained(self) -> Pretrained:
        """Returns XLM-R where the address or the folder's config.json says so, and else PhoBERT."""
        kind = self.encoder if self.downloads_encoder else _model_type(Path(self.encoder))
        return XLM_R if "xlm-roberta" in kind else PHOBERT

    def absolute(self) -> "PhoBertPlan":
        """A run may be resumed from another folder."""
        encoder = self.encoder if self.downloads_encoder else str(Path(self.encoder).absolute())
        corpus = self.corpus if is_address(self.corpus) else str(Path(self.corpus).absolute())
        return replace(self, encoder=encoder, corpus=corpus)

    def check_folders(self) -> None:
        if not self.downloads_encoder:
            kind = self.pretrained()
            weights = _SAFE if Path(self.encoder, _SAFE).is_file() else _PICKLED
            for name in (*kind.files, weights):
                if not Path(self.encoder, name).is_file():
                    raise UserError(
                        say("Thư mục mô hình gốc {folder} thiếu tệp {name}.", folder=self.encoder, name=name)
                    )
        if not is_address(self.corpus) and not self.has_data_folder:
            split_paths(Path(self.corpus))

    def fetch(self, downloads: Path, report: Report) -> tuple[Path, Path]:
        """Returns the folders of the encoder and of the corpus."""
        self.check_folders()
        corpus = Path(self.corpus)
        if is_address(self.corpus):
            corpus = _from_server(self.corpus, _CORPUS_FILES, downloads / "pap-ner", report)
        return self._fetch_encoder(downloads, report), corpus

    def _fetch_encoder(self, downloads: Path, report: Report) -> Path:
        if not self.downloads_encoder:
            return Path(self.encoder)
        kind = self.pretrained()
        names, folder = (*kind.files, kind.weights), downloads / kind.repository.rpartition("/")[2]
        if is_address(self.encoder):
            return _from_server(self.encoder, names, folder, report)
        from training.retraining.hub import download_from_hub

        for name in names:
            download_from_hub(kind.repository, name, folder, report)
        return folder


def _from_server(address: str, names: tuple[str, ...], folder: Path, report: Report) -> Path:
    for name in names:
        download(f"{address.rstrip('/')}/{name}?download=1", folder / name, report)
    return folder


def _model_type(folder: Path) -> str:
    with suppress(OSError, ValueError, LookupError, TypeError):  # checking or loading the folder says what is wrong
        return str(json.loads((folder / "config.json").read_bytes())["model_type"])
    return ""
