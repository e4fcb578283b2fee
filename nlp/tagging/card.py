"""The model folder: its files, and the card that describes and vouches for them."""

import hashlib
import json
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Literal, get_args

from nlp.messages import UserError, say
from nlp.records import replace
from resources import RESOURCES

FORMAT = 1
BUNDLED = RESOURCES / "models" / "bundled"

CARD = "card.json"
GRAPH = "model.onnx"
TOKENIZER = "tokenizer.json"
TRANSITIONS = "transitions.json"
ENCODER_CONFIG = "encoder.json"
FLOAT_WEIGHTS = "floats.safetensors"
FILES = (GRAPH, TOKENIZER, TRANSITIONS, ENCODER_CONFIG, FLOAT_WEIGHTS)

Segmenter = Literal["syllables", "pyvi"]


class DamagedModel(UserError):
    """The folder is not a model that this version can run."""


@dataclass(frozen=True)
class Card:
    name: str
    labels: tuple[str, ...]
    segmenter: Segmenter
    encoder: str
    head: str
    max_tokens: int
    training_data: tuple[str, ...] = ()
    documents: tuple[str, ...] = ()  # the start of the checksum of each reviewed file that it trained on
    scores: dict[str, float] = field(default_factory=dict)
    checksums: dict[str, str] = field(default_factory=dict)
    format: int = FORMAT

    @property
    def tags(self) -> tuple[str, ...]:
        """O, then B and I of each label: the order of the model's scores."""
        return ("O", *(f"{part}-{label}" for label in self.labels for part in "BI"))

    @property
    def id(self) -> str:
        """Tells one set of weights from another, whatever their names."""
        return self.checksums[GRAPH][:12]


def write_card(card: Card, folder: Path) -> Card:
    """Written last: a folder without its card is no model."""
    card = replace(card, checksums={name: _checksum(folder / name) for name in FILES})
    (folder / CARD).write_text(json.dumps(asdict(card), ensure_ascii=False, indent=2) + "\n", encoding="utf-8")
    return card


def read_card(folder: Path) -> Card:
    try:
        fields = json.loads((folder / CARD).read_bytes())
        if fields["format"] > FORMAT:
            raise DamagedModel(
                say("Mô hình {folder} cần phiên bản Văn Thư mới hơn. Hãy cập nhật phần mềm.", folder=folder)
            )
        card = Card(**fields | {key: tuple(value) for key, value in fields.items() if isinstance(value, list)})
        if card.segmenter not in get_args(Segmenter) or card.max_tokens < 16 or card.checksums.keys() != set(FILES):
            raise ValueError(card)
    except OSError as error:
        raise DamagedModel(
            say("{folder} không phải thư mục mô hình: không đọc được card.json.", folder=folder)
        ) from error
    except (ValueError, TypeError, KeyError, AttributeError) as error:
        raise damaged(folder, CARD) from error
    return card


def verify(folder: Path) -> Card:
    """The card of a folder whose every file is as it was written."""
    card = read_card(folder)
    for name in FILES:
        if not (folder / name).is_file() or _checksum(folder / name) != card.checksums[name]:
            raise damaged(folder, name)
    return card


def damaged(folder: Path, name: str) -> DamagedModel:
    return DamagedModel(
        say("Mô hình {folder} bị thiếu hoặc hỏng tệp {name}. Hãy chép lại cả thư mục.", folder=folder, name=name)
    )


def _checksum(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
