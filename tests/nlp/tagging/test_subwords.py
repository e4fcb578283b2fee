import numpy as np
from hypothesis import given
from hypothesis import strategies as st
from tokenizers import Tokenizer

from nlp.tagging.card import BUNDLED, TOKENIZER
from nlp.tagging.subwords import Subwords, stitch

TOKENS = Tokenizer.from_buffer((BUNDLED / TOKENIZER).read_bytes())
words = st.lists(
    st.sampled_from(["hồ_sơ", "Sở", ",", "_", "😀", "x" * 300, "20251231", "Krông"]), min_size=1, max_size=150
)


@given(words, st.integers(16, 64))
def test_windows_fit_the_encoder_and_give_every_word_its_own_row(words, max_tokens):
    windows = Subwords(TOKENS, max_tokens).windows(words)
    own_numbers = [window.start + np.arange(len(window.first), dtype=np.float32)[:, None] for window in windows]

    assert all(len(window.ids) <= max_tokens for window in windows)
    assert stitch(windows, own_numbers)[:, 0].tolist() == list(range(len(words)))


def test_a_mark_is_scored_on_its_own_piece():
    [window] = Subwords(TOKENS, 16).windows(["Sở", ","])
    assert [TOKENS.id_to_token(piece).lstrip("▁") for piece in window.ids[window.first]] == ["Sở", ","]
