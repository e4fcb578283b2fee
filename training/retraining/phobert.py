"""PhoBERT-CRF by the bundled model's recipe, from what an admin has: PAP_NER, our sentences and that model."""

import random
import time
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import torch
from accelerate.utils import set_seed
from torch import nn

from nlp.messages import UserError, say
from nlp.spans import LABELS
from nlp.tagging.tagger import Tagger
from training.corpus.files import read_corpus, split_paths
from training.events import Report
from training.examples import Sentence, digest, to_examples
from training.loop.trainer import fit
from training.model.encoders import load_encoder
from training.model.network import Model
from training.recipe.copies import with_other_names, with_respelled
from training.recipe.pap_ner import widened
from training.recipe.sources import written
from training.retraining.comparison import own_sentences, tag_each
from training.retraining.sources import PAP_NER_SENTENCES, PhoBertPlan
from training.settings import Settings

_DEV_SENTENCES = 500
_SWAPPED_ONE_IN = 4
_RESPELLED_SHARE = 0.2
# PhoBERT-base's shape, and a padded sentence of PAP_NER as pyvi and PhoBERT cut it.
_LAYERS, _WIDTH, _ATTENTION_HEADS, _VOCABULARY, _TOKENS = 12, 768, 12, 64_000, 32


def train_phobert(plan: PhoBertPlan, encoder: Path, corpus: Path, work: Path, report: Report) -> Model:
    """No office text is used here, so a run of many hours can be resumed whatever was reviewed meanwhile."""
    settings = Settings(epochs=plan.epochs)
    set_seed(settings.seed)
    chance = random.Random(settings.seed)
    try:
        model = Model.new("PhoBERT-CRF", load_encoder(str(encoder)), LABELS, "crf", "pyvi")
    except Exception as error:  # torch, safetensors and transformers each have their own classes
        raise UserError(
            say("Không đọc được PhoBERT trong {folder}. Hãy xóa rồi tải hoặc chép lại.", folder=encoder)
        ) from error
    report(say("Đang chuẩn bị các câu của PAP_NER"))
    paths = split_paths(corpus)
    pap_ner = _for_use(paths["train"], plan.sentences, chance)
    labelled = [*pap_ner, *written(), *own_sentences("replay")]
    labelled += with_other_names(labelled, chance)[::_SWAPPED_ONE_IN]
    examples = with_respelled(to_examples(labelled, "pyvi"), _RESPELLED_SHARE, chance)
    dev = to_examples(_for_use(paths["dev"], _DEV_SENTENCES, chance), "pyvi")
    report(say("Đang huấn luyện PhoBERT-CRF trên {count} câu", count=len(examples)))
    fit(model.network, model.rows(examples), settings, work / digest(examples, plan), lambda: model.f1(dev), report)
    sources = (
        f"{len(pap_ner)} sentences of PAP_NER (La et al., CC BY 4.0) as natural text, with widened spans",
        "model-written sentences",
    )
    model.card = replace(
        model.card, training_data=sources, scores={"held_out_f1_before_quantising": round(model.f1(dev), 2)}
    )
    return model


def seconds_for(sentences: int, epochs: int, step_seconds: float) -> float:
    own = len(written()) + len(own_sentences("replay"))
    rows = (min(sentences, PAP_NER_SENTENCES) + own) * (1 + 1 / _SWAPPED_ONE_IN) * (1 + _RESPELLED_SHARE)
    return epochs * rows / Settings.batch_size * step_seconds


def seconds_per_step() -> float:
    """Times one layer of PhoBERT's shape, which needs no download and little memory, and scales it up."""
    device = torch.device("cuda" if torch.cuda.is_available() else "cpu")
    layer = nn.TransformerEncoderLayer(_WIDTH, _ATTENTION_HEADS, 4 * _WIDTH, batch_first=True, device=device)
    optimizer = torch.optim.AdamW(layer.parameters(), fused=True)
    batch = torch.randn(Settings.batch_size, _TOKENS, _WIDTH, device=device, requires_grad=True)
    embeddings = _VOCABULARY * _WIDTH / sum(parameter.numel() for parameter in layer.parameters())
    times = []
    for _ in range(3):
        began = time.perf_counter()
        layer(batch).square().mean().backward()
        nn.utils.clip_grad_norm_(layer.parameters(), 1).item()  # reading a number waits for a GPU
        passed = time.perf_counter()
        optimizer.step()
        times.append(_LAYERS * (passed - began) + (_LAYERS + embeddings) * (time.perf_counter() - passed))
    return min(times)


def _for_use(file: Path, most: int, chance: random.Random) -> list[Sentence]:
    items = read_corpus(file, with_malformed_tags=True)
    published = list({item.sentence.text: item.sentence for item in items if not item.malformed_tags}.values())
    tagger = Tagger.bundled()

    def label(texts: Sequence[str]) -> list[Sentence]:
        return [Sentence(text, tuple(spans)) for text, spans in zip(texts, tag_each(tagger, texts), strict=True)]

    if not (sentences := widened(chance.sample(published, min(most, len(published))), label)):
        raise UserError(say("{path} không có câu nào dùng được. Đây có đúng là PAP_NER không?", path=file))
    return sentences
