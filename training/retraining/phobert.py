"""A full-size model, PhoBERT-CRF or XLM-R-CRF, from a data folder or from PAP_NER and our own sentences."""

import random
import time
from functools import partial
from pathlib import Path

import torch
from accelerate.utils import set_seed
from torch import nn

from nlp.messages import UserError, say
from nlp.records import replace
from nlp.spans import LABELS
from nlp.tagging.tagger import Tagger
from training.corpus.files import read_corpus, split_paths
from training.events import Report
from training.examples import Sentence, digest, to_examples
from training.loop.trainer import fit, has_bf16
from training.model.encoders import Transformer, load_encoder
from training.model.network import Model
from training.recipe.compact import VOCABULARY, with_vocabulary, word_counts
from training.recipe.copies import varied
from training.recipe.material import Material, gather
from training.recipe.pap_ner import widened
from training.recipe.sources import DataFolder, is_data_folder, written
from training.recipe.teaching import labelled_by
from training.retraining.comparison import own_sentences
from training.retraining.needs import Pace
from training.retraining.sources import PhoBertPlan
from training.settings import TRANSITION_RATE, WINDOW, Settings

_SETTINGS = Settings(batch_size=16, learning_rate=7e-5, warmup=0.06, transition_learning_rate=TRANSITION_RATE)
_FROZEN_LAYERS = 4  # the lowest, with the embeddings, which saves time and the optimiser's memory
_DEV_SENTENCES = 500
_LAYERS, _WIDTH, _ATTENTION_HEADS = 12, 768, 12  # of PhoBERT-base and XLM-R-base alike
_TOKENS = 40  # of a usual padded sentence


def train_phobert(plan: PhoBertPlan, encoder: Path, corpus: Path, work: Path, report: Report) -> Model:
    """No office text is used here, so a run of many hours can be resumed whatever was reviewed meanwhile."""
    settings = replace(_SETTINGS, epochs=plan.epochs)
    set_seed(settings.seed)
    chance = random.Random(settings.seed)
    report(say("Đang chuẩn bị các câu của PAP_NER"))
    material = gather(DataFolder(corpus)) if is_data_folder(corpus) else _from_pap_ner(corpus, chance)
    model = _new_model(encoder, material.plain)
    pap_ner = _widened(material.pap_ner, plan.sentences, corpus, chance)
    examples = varied([*material.labelled, *pap_ner], model.card.segmenter, chance)
    dev = to_examples(material.held_out, model.card.segmenter)
    report(say("Đang huấn luyện {model} trên {count} câu", model=model.card.name, count=len(examples)))
    fit(model.network, model.rows(examples), settings, work / digest(examples, plan), lambda: model.f1(dev), report)
    model.card = replace(
        model.card,
        training_data=(
            material.description,
            f"{len(pap_ner)} sentences of PAP_NER (La et al., CC BY 4.0) as natural text, with widened spans",
        ),
        scores={"held_out_f1_before_quantising": round(model.f1(dev), 2)},
    )
    return model


def _new_model(folder: Path, texts: list[str]) -> Model:
    """XLM-R's vocabulary of a hundred languages is cut to what `texts` need."""
    try:
        encoder = load_encoder(str(folder))
    except Exception as error:  # torch, safetensors and transformers each have their own classes
        raise UserError(
            say("Không đọc được mô hình gốc trong {folder}. Hãy xóa rồi tải hoặc chép lại.", folder=folder)
        ) from error
    encoder = with_vocabulary(encoder, word_counts(texts), VOCABULARY)
    assert isinstance(encoder.module, Transformer)
    layers = encoder.module.model.encoder.layer
    encoder.module.requires_grad_(False)
    layers[min(_FROZEN_LAYERS, len(layers) - 1) :].requires_grad_(True)
    if (folder / "bpe.codes").is_file():
        return Model.new("PhoBERT-CRF", encoder, LABELS, "crf", "pyvi", WINDOW)
    return Model.new("XLM-R-CRF", encoder, LABELS, "crf", "syllables", WINDOW)


def _from_pap_ner(corpus: Path, chance: random.Random) -> Material:
    paths = split_paths(corpus)
    own, published = [*written(), *own_sentences("replay")], _published(paths["train"])
    held_out = _widened(_published(paths["dev"]), _DEV_SENTENCES, paths["dev"], chance)
    return Material(own, held_out, published, [item.text for item in (*own, *published)])


def _published(file: Path) -> list[Sentence]:
    items = read_corpus(file, with_malformed_tags=True)
    return list({item.sentence.text: item.sentence for item in items if not item.malformed_tags}.values())


def _widened(published: list[Sentence], most: int, source: Path, chance: random.Random) -> list[Sentence]:
    chosen = chance.sample(published, min(most, len(published)))
    if not (sentences := widened(chosen, partial(labelled_by, Tagger.bundled()))):
        raise UserError(say("{path} không có câu nào dùng được. Đây có đúng là PAP_NER không?", path=source))
    return sentences


def pace(frozen_layers: int = _FROZEN_LAYERS) -> Pace:
    """Times one layer of the encoders' shape, which needs no download and little memory, and scales it up."""
    device = torch.device("cuda" if torch.cuda.is_available() else "cpu")
    layer = nn.TransformerEncoderLayer(_WIDTH, _ATTENTION_HEADS, 4 * _WIDTH, activation="gelu", batch_first=True)
    layer.dropout.p = 0  # BERT has none inside its feed-forward part
    optimizer = torch.optim.AdamW(layer.to(device).parameters(), fused=True)
    batch = torch.randn(_SETTINGS.batch_size, _TOKENS, _WIDTH, device=device, requires_grad=True)
    timings = []
    for _ in range(4):
        began = time.perf_counter()
        with torch.autocast(device.type, torch.bfloat16, enabled=has_bf16()):
            loss = layer(batch).square().mean()
        loss.item()  # reading a number waits for a GPU
        forward = time.perf_counter()
        loss.backward()
        next(layer.parameters()).sum().item()
        backward = time.perf_counter()
        nn.utils.clip_grad_norm_(layer.parameters(), 1)
        optimizer.step()
        optimizer.zero_grad()
        next(layer.parameters()).sum().item()
        timings.append((forward - began, backward - forward, time.perf_counter() - backward))
    forward, backward, step = map(min, zip(*timings, strict=True))
    trained = _LAYERS - frozen_layers
    passes = _LAYERS * forward + trained * backward
    return Pace(passes / (_SETTINGS.batch_size * _TOKENS), trained * step / _SETTINGS.batch_size)
