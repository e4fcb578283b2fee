import json
import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from nlp.messages import UserError
from nlp.spans import Span
from training.corpus.files import read_corpus, read_splits, write_corpus
from training.corpus.items import Item, tidied
from training.corpus.records import read_records, write_doccano, write_label_studio
from training.examples import from_markup
from training.scoring.mistakes import marked

SENTENCE = "Nộp tại ⟦CQ Sở Y tế⟧."
TOKENS = {"words": ["Nộp", "tại", "Sở", "Y_tế", "."], "tags": ["O", "O", "B-CQ", "I-CQ", "O"]}
TEXT = "Nộp tại Sở Y tế."
REGION = {"type": "labels", "value": {"start": 8, "end": 15, "labels": ["CQ"]}}


def columns(pattern):
    return "".join(pattern.format(word, tag) + "\n" for word, tag in zip(*TOKENS.values(), strict=True))


def read(tmp_path, content, name="corpus.txt"):
    (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return read_corpus(tmp_path / name)


def shown(items):
    return [marked(item.sentence.text, item.sentence.spans) for item in items]


FORMS = {
    "two columns": columns("{}\t{}"),
    "PhoNER": columns("{} {}"),
    "PAP_NER as the paper describes it": columns("{}\tN\tB-NP\t{}"),
    "PAP_NER as it is": columns("{} N B-NP {} O"),
    "a word with a space": columns("{} N B-NP {} O").replace("Y_tế", "Y tế"),
    "a token that is a space": columns("{} N B-NP {} O") + " CH O O O\n",
    "saved on Windows": "\ufeff" + columns("{}\t{}").replace("\n", "\r\n") + "\r\n\r\n",
    "decomposed": unicodedata.normalize("NFD", columns("{} {}")),
    "numbered tokens": columns("7\t{}\t{}"),
    "PhoNER's JSON": json.dumps(TOKENS),
    "VietMed": json.dumps({"words": TOKENS["words"], "tags": [0] * 5, "labels": ["0", "0", "B-CQ", "I-CQ", "0"]}),
    "VietMed's copy": f"{json.dumps(TOKENS['words'])}\t{json.dumps(TOKENS['tags'])}\n",
    "doccano": json.dumps({"text": TEXT, "label": [[8, 15, "CQ"]], "meta": None}),
    "doccano with relations": json.dumps(
        {"text": TEXT, "entities": [{"start_offset": 8, "end_offset": 15, "label": "CQ"}]}
    ),
    "Label Studio": json.dumps([{"data": {"text": TEXT}, "annotations": [{"result": [REGION]}]}], indent=1),
    "Label Studio's short form": json.dumps([{"text": TEXT, "label": [REGION["value"]]}]),
    "the same, from a control of another name": json.dumps([{"text": TEXT, "ner": [REGION["value"]]}]),
    "an empty row before it": '{"text": "", "label": []}\n' + json.dumps({"text": TEXT, "label": [[8, 15, "CQ"]]}),
    "untidy, with a space selected": json.dumps({"text": " Nộp  tại Sở Y\xa0tế.", "label": [[9, 17, "CQ"]]}),
    "marked": f"# a comment\n{SENTENCE}\n",
}


@pytest.mark.parametrize("form", FORMS)
def test_every_form_gives_the_same_sentence(tmp_path, form):
    assert shown(read(tmp_path, FORMS[form])) == [SENTENCE]


def test_phodisfluency_is_read_from_its_folders(tmp_path):
    for split in ("train", "dev", "test"):
        (tmp_path / split).mkdir()
        (tmp_path / split / "seq.in").write_text("nộp ở xã à ở tỉnh\n", encoding="utf-8")
        (tmp_path / split / "seq.out").write_text("O B-RM I-RM B-IM O O\n")
    assert shown(read_splits(tmp_path).dev) == ["nộp ⟦RM ở xã⟧ ⟦IM à⟧ ở tỉnh"]
    (tmp_path / "dev" / "seq.out").write_text("O\n")
    with pytest.raises(UserError, match="dòng 1"):
        read_splits(tmp_path)


def test_splits_are_found_by_pap_ners_names_and_a_missing_one_is_named(tmp_path):
    for name in ("train_data.txt", "dev_data.txt", "test.peer.conll"):
        read(tmp_path, columns("{} {}"), name)
    with pytest.raises(UserError, match="thiếu phần test"):
        read_splits(tmp_path)
    read(tmp_path, "Hết O\n", "test_data.txt")
    assert shown(read_splits(tmp_path).test) == ["Hết"]


@pytest.mark.parametrize("name", ["a.conll", "a.jsonl", "a.json"])
def test_what_is_written_reads_back_with_its_procedure(tmp_path, name):
    lines = [SENTENCE, "Phí (⟦SL 5 đồng⟧) # là đủ."]
    write_corpus(
        [Item(from_markup(line), group=group) for line, group in zip(lines, ["1.001", None], strict=True)],
        tmp_path / name,
    )
    items = read_corpus(tmp_path / name)
    assert (shown(items), [item.group for item in items]) == (lines, ["1.001", None])


@given(st.text("a📌𡨸ở", min_size=1, max_size=4), st.text("b📌𡨸", min_size=1, max_size=4))
def test_doccano_counts_utf16_units_and_label_studio_code_points(before, name):
    items = [Item(from_markup(f"{before} ⟦CQ {name}⟧ hết"))]
    doccano, studio = write_doccano(items), write_label_studio(items, suggested=False)
    [[start, end, _]] = json.loads(doccano)["label"]
    assert items[0].sentence.text.encode("utf-16-le")[2 * start : 2 * end].decode("utf-16-le") == name
    assert json.loads(studio)[0]["annotations"][0]["result"][0]["value"]["start"] == len(before) + 1
    assert shown(read_records(doccano)) == shown(read_records(studio)) == shown(items)


def test_only_several_docstart_lines_divide_a_file_into_documents(tmp_path):
    document = "-DOCSTART- -X- O\n" + columns("{} -X- _ {}") + "\n"
    assert [item.group for item in read(tmp_path, document)] == [None]
    assert len({item.group for item in read(tmp_path, document * 2)}) == 2


def test_suggestions_that_nobody_accepted_are_not_taken_for_labels(tmp_path):
    write_corpus([Item(from_markup(SENTENCE))], tmp_path / "a.json", suggested=True)
    with pytest.raises(UserError, match="không có câu nào đã gán nhãn"):
        read_corpus(tmp_path / "a.json")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "không có câu"),
        ("a O\nb O\nc\n", "dòng 3"),
        ("a O\n\nb CQ\n", "dòng 3 có nhãn “CQ”"),
        ('{"text": "a", "label": []}\n{"text": \n', "không phải JSON"),
        ('{"text": "a b", "label": [[0, 9, "CQ"]]}', "bản ghi 1"),
        ('{"text": "a b", "label": [[0, 3, "CQ"], [2, 3, "NG"]]}', "chồng lên nhau"),
        ('{"text": "Gửi Sở", "label": [{"start": 0, "end": 2, "text": "Sở", "labels": ["CQ"]}]}', "lệch khỏi"),
        ('{"text": "ta\\u0323i", "label": [[2, 4, "CQ"]]}', "lệch khỏi"),
        ('{"text": "📌 Sở", "label": [[1, 5, "CQ"]]}', "lệch khỏi"),
        ('{"words": ["a", "b"], "tags": ["O"]}', "bản ghi 1"),
        ("Sở B-CQ".encode("utf-16"), "UTF-8"),
    ],
)
def test_a_broken_file_is_refused_with_its_cause(tmp_path, content, cause):
    with pytest.raises(UserError, match=cause):
        read(tmp_path, content)


@given(st.lists(st.tuples(st.sampled_from(["Sở", "ủy  ban", unicodedata.normalize("NFD", "tỉnh")]), st.booleans())))
def test_tidying_keeps_each_span_on_its_words(pieces):
    text, spans = "", []
    for words, labelled in pieces:
        spans += [Span(len(text), len(text) + len(words) + 1, "CQ")] * labelled
        text += f" {words}\t "
    sentence = tidied(text, spans)
    wanted = [unicodedata.normalize("NFC", " ".join(words.split())) for words, labelled in pieces if labelled]
    assert [sentence.text[span.start : span.end] for span in sentence.spans] == wanted
