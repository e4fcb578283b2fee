"""Pre-annotation: spans for a person to accept or mend."""

import json
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from http.client import HTTPException
from textwrap import shorten
from typing import Any
from urllib.error import HTTPError
from urllib.request import Request

from nlp.assembly import tidy
from nlp.messages import UserError, say
from nlp.records import replace
from nlp.spans import Span
from nlp.tagging.entities import complete
from nlp.text.spelling import fold
from training.corpus.items import OUR_LABELS, Item
from training.corpus.masking import mask
from training.examples import Sentence
from training.web import send_patiently

_TIMEOUT_SECONDS = 120
_LONGEST_WAIT_SECONDS = 60  # for a server that limits requests by the minute
_LONGEST_EXPLANATION = 400  # characters
_ENTITY = re.compile(r"\{[^{}]*\}")
_NO_ENTITIES = re.compile(r"\[\s*\]")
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
    unanswered: list[str] = field(default_factory=list)  # the masked texts that got no list of entities

    def __post_init__(self) -> None:
        if not re.match(r"https?://[^\s/]+\S*$", self.address):
            raise UserError(say("Địa chỉ của mô hình ngôn ngữ phải bắt đầu bằng http:// hoặc https://."))

    def __call__(self, text: str) -> list[Span]:
        """Only the masked text is sent, and the answer is mapped back here."""
        hidden = mask(text)
        answer = self._ask(hidden.text).rpartition("</think>")[2]  # a reasoning model's notes come first
        entities = list(_entities(answer))
        if not entities and not _NO_ENTITIES.search(answer):
            self.unanswered.append(hidden.text)
        return list(hidden.back(_located(entities, hidden.text)))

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
            content = json.loads(body)["choices"][0]["message"]["content"]
            return "".join(part.get("text", "") for part in content) if isinstance(content, list) else str(content)
        except (ValueError, LookupError, TypeError, AttributeError) as error:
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
        with send_patiently(request, _TIMEOUT_SECONDS, lambda _: None, _LONGEST_WAIT_SECONDS) as response:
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
    for key in ("error", "message", "detail"):
        if isinstance(said, dict) and said.get(key):
            said = said[key]
    return said if isinstance(said, str) else json.dumps(said, ensure_ascii=False)


def _entities(answer: str) -> Iterator[dict[str, Any]]:
    """Each is read by itself, since the list may stand among remarks or be cut short."""
    for written in _ENTITY.findall(answer):
        with suppress(ValueError):
            if "text" in (entity := json.loads(written)):
                yield entity


def _located(entities: Iterable[dict[str, Any]], text: str) -> Iterator[Span]:
    """What the text does not hold, or is none of our labels, is dropped."""
    position = 0
    for entity in entities:
        label, wanted = OUR_LABELS.get(fold(str(entity.get("label")))), tidy(str(entity["text"]))
        if label and wanted:
            whole_words = re.compile(rf"(?<!\w){re.escape(wanted)}(?!\w)")
            if match := whole_words.search(text, position) or whole_words.search(text):
                position = match.end()
                yield Span(*match.span(), label)
