"""JSON corpora: doccano, Label Studio, and the token lists of PhoNER_COVID19 and VietMed-NER.

doccano's offsets count UTF-16 units, as its editor does in the browser. Label Studio's count code points, as ours do.
"""

import json
from collections.abc import Iterable, Iterator
from itertools import accumulate
from typing import Any

from nlp.messages import say
from nlp.spans import Span
from nlp.text.spelling import fold
from training.corpus.items import BrokenCorpus, Item, tidied
from training.examples import Sentence

_GROUP_FIELDS = ("group", "procedure", "procedure_id", "code")


def read_records(text: str) -> Iterator[Item]:
    for number, record in enumerate(_records(text), 1):
        try:
            item = _item(record, number)
        except (KeyError, IndexError, TypeError, ValueError, AttributeError) as error:
            raise BrokenCorpus(
                say("bản ghi {line} thiếu trường, hoặc có nhãn chồng lên nhau hay lệch khỏi văn bản", line=number)
            ) from error
        yield item


def write_doccano(items: Iterable[Item]) -> str:
    records = ({**_fields(item), "label": list(_doccano_labels(item.sentence))} for item in items)
    return "".join(json.dumps(record, ensure_ascii=False) + "\n" for record in records)


def write_label_studio(items: Iterable[Item], suggested: bool) -> str:
    """Suggested spans are Label Studio's predictions, which a person has yet to accept."""
    key = "predictions" if suggested else "annotations"
    tasks = [{"data": _fields(item), key: [{"result": list(_regions(item))}]} for item in items]
    return json.dumps(tasks, ensure_ascii=False, indent=1) + "\n"


def _records(text: str) -> Iterator[Any]:
    """One array, or one value after another. A copy of VietMed-NER has the words' array, a tab, and the tags'."""
    decoder, position = json.JSONDecoder(), 0
    while True:
        while text[position : position + 1].isspace():
            position += 1
        if position == len(text):
            return
        try:
            value, position = decoder.raw_decode(text, position)
            if text.startswith("\t[", position):
                tags, position = decoder.raw_decode(text, position + 1)
                value = {"words": value, "tags": tags}
        except json.JSONDecodeError as error:
            raise BrokenCorpus(say("dòng {line} không phải JSON hợp lệ", line=error.lineno)) from error
        yield from value if isinstance(value, list) else [value]


def _item(record: dict[str, Any], number: int) -> Item:
    fields = record["data"] if isinstance(record.get("data"), dict) else record
    known = (fields.get("meta") or {}) | fields
    group = next((str(known[key]) for key in _GROUP_FIELDS if known.get(key)), None)
    if words := record.get("words") or record.get("tokens"):
        return Item.of_tokens(words, record.get("labels") or record["tags"], number, group)
    if fields is record:
        regions: list[Any] = next((value for key, value in record.items() if value and _holds_spans(key, value)), [])
    elif done := [each for each in record.get("annotations", []) if not each.get("was_cancelled")]:
        regions = [region["value"] for region in done[-1]["result"] if region.get("type") == "labels"]
    else:
        return Item(tidied(fields.get("text", ""), ()), group=group, line=number, labelled=False)
    text = fields["text"] if "text" in fields else record["data"]
    return Item(tidied(text, (_span(region, text) for region in regions)), group=group, line=number)


def _holds_spans(key: str, value: Any) -> bool:
    """Label Studio's short form calls the field whatever the project calls its control."""
    if key in ("label", "labels", "entities"):
        return True
    return isinstance(value, list) and isinstance(value[0], dict) and {"start", "end"} <= set(value[0])


def _span(value: Any, text: str) -> Span:
    if isinstance(value, list):
        return _from_doccano(text, *value[:3])
    if "start_offset" in value:
        return _from_doccano(text, value["start_offset"], value["end_offset"], value["label"])
    span = Span(value["start"], value["end"], value.get("label") or value["labels"][0])
    quoted, found = value.get("text"), text[span.start : span.end]
    if quoted and fold(quoted.replace("\\n", " ")) != fold(found.replace("\\n", " ")):  # edited after it was labelled
        raise ValueError(span)
    return span


def _from_doccano(text: str, start: int, end: int, label: str) -> Span:
    """Raises ValueError for an offset outside the text, or in the middle of a character."""
    ends = list(accumulate(map(_units, text), initial=0)) if _units(text) > len(text) else range(len(text) + 1)
    return Span(ends.index(start), ends.index(end), label)


def _doccano_labels(sentence: Sentence) -> Iterator[tuple[int, int, str]]:
    for span in sentence.spans:
        yield _units(sentence.text[: span.start]), _units(sentence.text[: span.end]), span.label


def _units(text: str) -> int:
    return len(text.encode("utf-16-le", "surrogatepass")) // 2


def _fields(item: Item) -> dict[str, str]:
    return {"text": item.sentence.text} | ({"group": item.group} if item.group else {})


def _regions(item: Item) -> Iterator[dict[str, Any]]:
    for span in item.sentence.spans:
        text = item.sentence.text[span.start : span.end]
        value = {"start": span.start, "end": span.end, "text": text, "labels": [span.label]}
        yield {"from_name": "label", "to_name": "text", "type": "labels", "value": value}
