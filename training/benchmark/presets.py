"""The systems of both papers, and the settings that each paper trained them with."""

from dataclasses import dataclass, field
from typing import cast, get_args

from nlp.messages import UserError, say
from nlp.records import replace
from training.retraining.sources import PAP_NER_SENTENCES
from training.settings import Head, Settings

ENCODERS = {
    "bilstm": "bilstm",
    "compact": "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2",
    "electra": "NlpHUST/ner-vietnamese-electra-base",
    "xlm-r": "FacebookAI/xlm-roberta-base",
    "phobert": "vinai/phobert-base",
    "phobert-large": "vinai/phobert-large",
}
HEADS: tuple[Head, ...] = ("softmax", "crf", "graph", "graph-decoder")

# A step of Adam moves a transition by about its rate, so at a head's rate a small corpus leaves them all near zero.
_BRISK_CRF = Settings(transition_learning_rate=0.05)
# The papers give rates for PhoBERT alone. An encoder without pretraining, or a narrow one, barely moves at those.
_OWN_SETTINGS = {
    "bilstm": replace(_BRISK_CRF, epochs=20, learning_rate=3e-3, head_learning_rate=3e-3, warmup=0.03, patience=20),
    "compact": replace(_BRISK_CRF, epochs=10, learning_rate=3e-4, patience=10),
    # Its embeddings are ten times the size of the compact encoder's, so at 8e-5 a new word's would stay as it began.
    "xlm-r": replace(_BRISK_CRF, epochs=6, learning_rate=8e-5, embedding_learning_rate=2e-3),
}


@dataclass(frozen=True)
class System:
    """A row of the table, written `encoder+head`."""

    encoder: str
    head: Head

    @classmethod
    def named(cls, name: str) -> "System":
        encoder, _, head = name.rpartition("+")
        if not encoder or head not in get_args(Head):
            raise UserError(
                say("“{name}” cần có dạng bộ_mã_hóa+đầu_ra, với đầu ra là {heads}.", name=name, heads=", ".join(HEADS))
            )
        return cls(encoder, cast(Head, head))

    def __str__(self) -> str:
        return f"{self.encoder}+{self.head}"


@dataclass(frozen=True)
class Preset:
    """`rows` maps each system to the micro-F1 that the paper gives it, on the paper's own data."""

    title: str
    sentences: int  # that the paper trained on
    rows: dict[str, float | None]
    settings: Settings = field(default_factory=Settings)
    max_tokens: int = 256
    dropout: float = 0.1
    graph_heads: int = 8
    shows_joins: bool = False  # whether a syllable encoder is told which syllables the corpus joined
    milliseconds: dict[str, float] = field(default_factory=dict)  # for a sentence, on the paper's machine

    def settings_for(self, encoder: str) -> Settings:
        return _OWN_SETTINGS.get(encoder, self.settings)


_COMPACT_ROWS: dict[str, float | None] = {f"compact+{head}": None for head in HEADS}


def _graph_paper(title: str, sentences: int, rate: float, epochs: int, f1: tuple[float, float, float]) -> Preset:
    """`f1` is the paper's for PhoBERT-large alone, with the graph, and with the graph and the decoder."""
    heads = [head for head in HEADS if head != "crf"]
    rows: dict[str, float | None] = {f"compact+{head}": None for head in heads}
    rows |= {f"phobert-large+{head}": figure for head, figure in zip(heads, f1, strict=True)}
    settings = Settings(epochs, batch_size=16, learning_rate=rate, head_learning_rate=rate)
    return Preset(title, sentences, rows, settings, max_tokens=128, dropout=0.3)


PRESETS = {
    "pap-ner": Preset(
        "PAP_NER",
        PAP_NER_SENTENCES,
        {"bilstm+crf": 95.94, "electra+softmax": 95.63, "xlm-r+softmax": 95.43, "xlm-r+crf": None}
        | {"phobert+softmax": 97.51, "phobert+crf": 97.95, "phobert+graph": None, "phobert+graph-decoder": None}
        | _COMPACT_ROWS,
        shows_joins=True,
        milliseconds={"bilstm+crf": 15.2, "xlm-r+softmax": 46.8, "phobert+softmax": 42.5, "phobert+crf": 44.1},
    ),
    "phoner": _graph_paper("PhoNER_COVID19", 5027, 5e-5, 15, (94.5, 98.1, 98.4)),
    "phodisfluency": replace(_graph_paper("PhoDisfluency", 4478, 2e-5, 10, (96.8, 99.0, 99.4)), graph_heads=4),
    "vietmed": _graph_paper("VietMed-NER", 4620, 3e-5, 15, (73.0, 89.0, 89.3)),
}
