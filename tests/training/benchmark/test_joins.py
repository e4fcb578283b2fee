import pytest
import torch

from tests.training.shapes import WORDS, encoder_folder
from training.benchmark.joins import show_joins
from training.model.encoders import load_encoder


def pieces(encoder, word):
    return encoder.tokenizer.encode(word, add_special_tokens=False).ids


def test_a_common_joined_word_is_one_token_and_a_rare_one_shows_its_join(tmp_path):
    encoder = load_encoder(str(encoder_folder("xlm-r", tmp_path / "encoder")))
    show_joins(encoder, ["Chính_phủ", "Chính_phủ", "Xây_dựng"])

    rows = encoder.module.model.get_input_embeddings().weight
    [whole] = pieces(encoder, "Chính_phủ")
    assert torch.allclose(rows[whole], rows[pieces(encoder, "Chính + phủ")].mean(0))
    assert pieces(encoder, "Xây_dựng") == pieces(encoder, "Xây + dựng") != pieces(encoder, "Xây dựng")
    assert whole not in pieces(encoder, "Chính_phủ_mới")


@pytest.mark.parametrize("shape", ["phobert", "bilstm"])
def test_an_encoder_of_words_stays_as_it_is(tmp_path, shape):
    encoder = load_encoder(shape if shape == "bilstm" else str(encoder_folder(shape, tmp_path / "encoder")), WORDS)
    before = encoder.tokenizer.to_str()
    show_joins(encoder, WORDS)
    assert encoder.tokenizer.to_str() == before
