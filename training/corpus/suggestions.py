"""Pre-annotation: spans for a person to accept or mend."""

import json
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from http.client import HTTPException
from textwrap import shorten
from urllib.error import HTTPError
from urllib.request import Request

from nlp.assembly import tidy
from nlp.messages import UserError, say
from nlp.records import replace
from nlp.spans import LABELS, Span
from nlp.tagging.entities import complete
from training.corpus.items import Item
from training.corpus.masking import mask
from training.examples import Sentence
from training.web import send

_TIMEOUT_SECONDS = 120
_LONGEST_EXPLANATION = 400  # characters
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
        """Sends no temperature: reasoning models refuse any but their own."""
        messages = [{"role": "system", "content": _INSTRUCTIONS}, {"role": "user", "content": text}]
        request = Request(
            self.address.rstrip("/").removesuffix("/chat/completions") + "/chat/completions",
            json.dumps({"model": self.name, "messages": messages}).encode(),
            {"Content-Type": "application/json"},
        )
        if self.key:
            request.add_unredirected_header("Authorization", f"Bearer {self.key}")
        try:
            status, body = _exchange(request)
        except (OSError, HTTPException, ValueError) as error:
            raise self._failure(str(error)) from error
        try:
            return str(json.loads(body)["choices"][0]["message"]["content"])
        except (ValueError, LookupError, TypeError) as error:
            raise self._failure(": ".join(filter(None, (status, _explanation(body))))) from error

    def _failure(self, cause: str) -> UserError:
        """A server may quote the key that it refuses."""
        if self.key:
            cause = cause.replace(self.key, "…")
        cause = shorten(tidy(cause), _LONGEST_EXPLANATION, placeholder="…").rstrip(".")
        return UserError(
            say("Mô hình ngôn ngữ ở {address} không trả lời được: {cause}.", address=self.address, cause=cause)
        )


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


def _exchange(request: Request) -> tuple[str, str]:
    """Returns the status and the body, of a refusal too."""
    try:
        with send(request, _TIMEOUT_SECONDS) as response:
            return f"HTTP {response.status}", response.read().decode(errors="replace")
    except HTTPError as refusal:
        with refusal:
            return f"HTTP {refusal.code} {refusal.reason}", refusal.read().decode(errors="replace")


def _explanation(body: str) -> str:
    """Returns the server's own words, from wherever its kind of server puts them. A web page gives none."""
    try:
        said = json.loads(body)
    except ValueError:
        return "" if body.lstrip().startswith("<") else body
    if isinstance(said, list) and said:
        said = said[0]
    for field in ("error", "message", "detail"):
        if isinstance(said, dict) and said.get(field):
            said = said[field]
    return said if isinstance(said, str) else json.dumps(said, ensure_ascii=False)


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
