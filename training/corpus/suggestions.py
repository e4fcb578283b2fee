"""Pre-annotation: spans for a person to accept or mend."""

import json
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from http.client import HTTPException
from urllib.request import Request, urlopen

from nlp.messages import UserError, say
from nlp.spans import LABELS, Span
from nlp.tagging.entities import complete
from training.corpus.items import Item
from training.corpus.masking import mask
from training.examples import Sentence

_TIMEOUT_SECONDS = 120
_INSTRUCTIONS = """Find the entities in a sentence of Vietnamese administrative text. The labels:
CQ: a state body, with its level and place. VBPL: a legal document, from its article to its date and issuer.
NG: a date, time or period. SL: a number with its unit. ĐT: the party that applies, or that the procedure is about.
Answer with a JSON array alone, in the order of the sentence, copying each text exactly. Keep placeholders such as
<PERSON> as they are. For "Doanh nghiệp nộp 01 bộ hồ sơ tại Sở Y tế." the answer is
[{"text": "Doanh nghiệp", "label": "ĐT"}, {"text": "01 bộ hồ sơ", "label": "SL"}, {"text": "Sở Y tế", "label": "CQ"}]"""


@dataclass(frozen=True)
class LanguageModel:
    """A server that speaks the chat completions protocol. There is no default address."""

    address: str
    name: str
    key: str = ""

    def __post_init__(self) -> None:
        if not re.match(r"https?://[^\s/]+\S*$", self.address):
            raise UserError(say("Địa chỉ của mô hình ngôn ngữ phải bắt đầu bằng http:// hoặc https://."))

    def __call__(self, text: str) -> list[Span]:
        """Only the masked text is sent, and the answer is mapped back here."""
        hidden = mask(text)
        return list(hidden.back(_located(self._ask(hidden.text), hidden.text)))

    def _ask(self, text: str) -> str:
        messages = [{"role": "system", "content": _INSTRUCTIONS}, {"role": "user", "content": text}]
        request = Request(
            self.address.rstrip("/").removesuffix("/chat/completions") + "/chat/completions",
            json.dumps({"model": self.name, "temperature": 0, "messages": messages}).encode(),
            {"Content-Type": "application/json"},
        )
        if self.key:
            request.add_unredirected_header("Authorization", f"Bearer {self.key}")
        try:
            with urlopen(request, timeout=_TIMEOUT_SECONDS) as response:
                return str(json.load(response)["choices"][0]["message"]["content"])
        except (OSError, HTTPException, ValueError, LookupError, TypeError) as error:
            raise UserError(
                say("Mô hình ngôn ngữ ở {address} không trả lời được: {cause}.", address=self.address, cause=error)
            ) from error


def preannotate(items: Iterable[Item], suggest: Callable[[str], Sequence[Span]] | None = None) -> Iterator[Item]:
    """The grammar and the directory go first, as in the paper, and `suggest` fills what they leave.

    Spans that an item already has are kept.
    """
    for item in items:
        text, spans = item.sentence.text, list(item.sentence.spans)
        for span in (*complete(text, ()), *(suggest(text) if suggest else ())):
            if not any(span.overlaps(other) for other in spans):
                spans.append(span)
        yield replace(item, sentence=Sentence(text, tuple(sorted(spans))), example=None)


def _located(answer: str, text: str) -> Iterator[Span]:
    """What the text does not hold, or is none of our labels, is dropped."""
    answer = answer.rpartition("</think>")[2]  # a reasoning model's notes come first, with brackets of their own
    try:
        entities = json.loads(answer[answer.index("[") : answer.rindex("]") + 1])
    except ValueError:
        return
    position = 0
    for entity in entities:
        if (
            isinstance(entity, dict)
            and entity.get("label") in LABELS
            and (wanted := str(entity.get("text", "")).strip())
        ):
            whole_words = re.compile(rf"(?<!\w){re.escape(wanted)}(?!\w)")
            if match := whole_words.search(text, position) or whole_words.search(text):
                position = match.end()
                yield Span(*match.span(), entity["label"])
