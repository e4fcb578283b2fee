"""A model folder at work, through ONNX Runtime."""

import json
import os
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from tokenizers import Tokenizer

from nlp.runtime import onnxruntime
from nlp.spans import Span
from nlp.tagging.card import BUNDLED, GRAPH, TOKENIZER, TRANSITIONS, damaged, verify
from nlp.tagging.decoding import Decoder, Scores, Transitions
from nlp.tagging.subwords import Subwords, Window, stitch
from nlp.tagging.words import segment, spans_in_text
from nlp.text.sentences import sentences

Progress = Callable[[int, int], None]  # done, total; it may raise to cancel

_SENTENCES_AT_ONCE = 256
_REMEMBERED_SENTENCES = 20_000


class Tagger:
    """Each window runs alone on one thread, and several threads share the work.

    int8 scales its activations by all that is in the batch, so a batch would make a sentence's spans depend on its
    neighbours. Alone, they depend on neither the other sentences nor the number of cores.
    """

    def __init__(self, folder: Path, threads: int = min(4, os.cpu_count() or 1)) -> None:
        self.folder = folder
        self.card = verify(folder)
        self._threads = threads
        self._remembered: dict[str, list[Span]] = {}
        onnxruntime.disable_telemetry_events()
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        try:
            self._session = onnxruntime.InferenceSession(folder / GRAPH, options, ["CPUExecutionProvider"])
            self._subwords = Subwords(Tokenizer.from_buffer((folder / TOKENIZER).read_bytes()), self.card.max_tokens)
            self.transitions = Transitions(**json.loads((folder / TRANSITIONS).read_bytes()))
            self._decoder = Decoder(self.card.labels, self.transitions)
            self.tag_words([["Văn", "Thư"]])
        except Exception as error:  # both libraries raise the bare class
            raise damaged(folder, GRAPH) from error

    @classmethod
    def bundled(cls) -> "Tagger":
        return cls(BUNDLED)

    def tag(self, text: str, progress: Progress | None = None) -> list[Span]:
        """The model's own spans in a document's text. A repeated sentence is tagged once."""
        places = [(start, text[start:end]) for start, end in sentences(text)]
        remembered = self._remembered
        found = {sentence: remembered[sentence] for _, sentence in places if sentence in remembered}
        new = list(dict.fromkeys(sentence for _, sentence in places if sentence not in found))
        for done in range(0, len(new), _SENTENCES_AT_ONCE):
            if progress:
                progress(done, len(new))
            found |= self._tag_sentences(new[done : done + _SENTENCES_AT_ONCE])
        if len(remembered) < _REMEMBERED_SENTENCES:
            remembered |= found
        else:
            self._remembered = {}
        return [
            Span(start + span.start, start + span.end, span.label, span.confidence)
            for start, sentence in places
            for span in found[sentence]
        ]

    def tag_words(self, batch: Sequence[Sequence[str]]) -> list[list[Span]]:
        """For sentences that are already segmented. The offsets count words."""
        return self._decoder.decode(self.scores(batch))

    def scores(self, batch: Sequence[Sequence[str]]) -> list[Scores]:
        """For each sentence, one row for each word and one column for each of the card's tags."""
        windows = [self._subwords.windows(words) for words in batch]
        if self._threads == 1 or len(batch) == 1:
            return list(map(self._score, windows))
        with ThreadPoolExecutor(self._threads) as pool:
            return list(pool.map(self._score, windows))

    def _score(self, windows: list[Window]) -> Scores:
        runs = (self._session.run(None, {"ids": window.ids[None], "first": window.first[None]}) for window in windows)
        return stitch(windows, [outputs[0][0] for outputs in runs])

    def _tag_sentences(self, texts: list[str]) -> dict[str, list[Span]]:
        words = {text: segment(text, self.card.segmenter) for text in texts if any(map(str.isalnum, text))}
        found: dict[str, list[Span]] = {text: [] for text in texts}
        tagged = self.tag_words([[word.text for word in each] for each in words.values()])
        for (text, each), spans in zip(words.items(), tagged, strict=True):
            found[text] = spans_in_text(spans, each)
        return found
