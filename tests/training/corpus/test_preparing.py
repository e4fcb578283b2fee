import json

import pytest

from nlp.messages import UserError
from tests.training.servers import Handler, serving
from training.corpus.checks import agreement, check
from training.corpus.duplicates import without_near_copies
from training.corpus.items import Item
from training.corpus.splitting import split_by_group
from training.corpus.suggestions import LanguageModel, preannotate
from training.examples import from_markup
from training.scoring.mistakes import marked

TEMPLATE = "Thời gian giải quyết: trong thời hạn {} ngày làm việc kể từ khi nhận đủ hồ sơ hợp lệ của người nộp"


def item(line, group=None):
    return Item(from_markup(line), group=group)


def shown(items):
    return [marked(each.sentence.text, each.sentence.spans) for each in items]


def test_a_template_with_another_number_is_a_near_copy():
    lines = [TEMPLATE.format(10), "Thời gian giải quyết: không quy định", TEMPLATE.format(15), TEMPLATE.format(10)]
    assert shown(without_near_copies(map(item, lines))) == lines[:2]


def test_no_procedure_is_in_two_splits_and_no_sentence_is_lost():
    items = [item(f"Câu {number}", f"procedure {number % 20}") for number in range(200)]
    parts = vars(split_by_group(items)).values()
    assert [len(part) for part in parts] == [160, 20, 20]
    assert sum(len({each.group for each in part}) for part in parts) == 20


def test_the_check_finds_broken_tags_and_overlap():
    train = [item(TEMPLATE.format(10), "a"), Item.of_tokens(["Sở", "Y_tế"], ["O", "I-CQ"], 7)]
    test = [item(TEMPLATE.format(15), "a"), Item.of_tokens(["Bộ"], ["CQ"], 9), item("⟦SL 5 bộ⟧")]
    stray, malformed, copies, shared, unseen = check({"train": train, "test": test})
    assert ("dòng 7" in stray.text, stray.is_fault) == (True, False)
    assert ("dòng 9" in malformed.text, malformed.is_fault) == (True, True)
    assert "1/3 câu" in copies.text
    assert "chung 1 thủ tục" in shared.text
    assert unseen.text == "train không có nhãn SL."


def test_the_check_finds_a_label_spelled_in_two_ways():
    [finding] = check({"train": [item("⟦ĐT Hộ⟧ và ⟦DT người nộp⟧")]})
    assert finding.text == "Hai nhãn DT và ĐT có lẽ là một."


def test_kappa_pairs_sentences_by_their_text():
    first = [item("⟦CQ Sở Y tế⟧ cấp"), item("nộp ⟦SL 2 bộ⟧"), item("chỉ một bên có")]
    assert agreement(first, first[1::-1]) == (1, 2)
    assert agreement(first, [item("⟦CQ Sở Y⟧ tế cấp")])[0] == pytest.approx(7 / 11)


def test_rules_suggest_spans_and_leave_a_persons_alone():
    items = [item("Sở Tài chính trả lời trong ⟦NG 05 ngày⟧ làm việc theo Nghị định số 30/2020/NĐ-CP.")]
    wanted = "⟦CQ Sở Tài chính⟧ trả lời trong ⟦NG 05 ngày⟧ làm việc theo ⟦VBPL Nghị định số 30/2020/NĐ-CP⟧."
    assert shown(preannotate(items)) == [wanted]


def test_a_language_model_sees_masked_text_and_its_labels_are_mapped_back():
    received = []

    class Chat(Handler):
        def do_POST(self):
            body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            assert set(body) == {"model", "messages"}
            assert self.headers["User-Agent"].startswith("vanthu/")
            received.append((self.path, self.headers["Authorization"], body["messages"][-1]["content"]))
            entities = [("Ông <PERSON>", "ĐT"), ("Tổ Mẫu", "CQ"), ("không có", "CQ"), ("gọi", "VERB")]
            answer = json.dumps([{"text": text, "label": label} for text, label in entities])
            self.answer(
                json.dumps(
                    {"choices": [{"message": {"content": f"<think>[1]</think>```json\n{answer}\n```"}}]}
                ).encode()
            )

    with serving(Chat) as address:
        model = LanguageModel(f"{address}/v1", "sample", "sample-key")
        items = list(preannotate([item("Ông Nguyễn Văn A (0900 000 000) gọi Tổ Mẫu.")], model))
    assert received == [("/v1/chat/completions", "Bearer sample-key", "Ông <PERSON> (<PHONE>) gọi Tổ Mẫu.")]
    assert shown(items) == ["⟦ĐT Ông Nguyễn Văn A⟧ (0900 000 000) gọi ⟦CQ Tổ Mẫu⟧."]


@pytest.mark.parametrize(
    ("status", "body", "said"),
    [
        (400, '{"error": {"message": "No such model.", "code": 7}}', "HTTP 400 Bad Request: No such model."),
        (401, '{"error": "sample-key is wrong"}', "HTTP 401 Unauthorized: … is wrong."),
        (429, '[{"error": {"message": "Hết hạn mức"}}]', "HTTP 429 Too Many Requests: Hết hạn mức."),
        (404, '{"detail": "Not here"}', "HTTP 404 Not Found: Not here."),
        (200, '{"error": {"message": "Overloaded"}}', "HTTP 200: Overloaded."),
        (500, "out of\n\x1bmemory", "HTTP 500 Internal Server Error: out of memory."),
        (502, "<html>proxy</html>", "HTTP 502 Bad Gateway."),
    ],
)
def test_a_refusal_is_told_in_the_servers_words_without_the_key(status, body, said, monkeypatch):
    monkeypatch.setattr("time.sleep", lambda _: None)

    class Refusing(Handler):
        def do_POST(self):
            self.rfile.read(int(self.headers["Content-Length"]))
            self.answer(body.encode(), status)

    with serving(Refusing) as address, pytest.raises(UserError) as refusal:
        LanguageModel(address, "sample", "sample-key")("Sở Y tế")
    assert str(refusal.value).endswith(f"không trả lời được: {said}")


BOAT = '{"text": "Chủ tàu", "label": "DT"}'


@pytest.mark.parametrize(
    ("content", "found", "unanswered"),
    [
        (f"Kết quả [JSON]:\n```json\n[{BOAT}]\n```\nXem [1].", ["ĐT"], 0),
        ([{"type": "text", "text": f"[{BOAT}]"}], ["ĐT"], 0),
        (f'[{BOAT}, {{"text": "Sở', ["ĐT"], 0),
        ("[]", [], 0),
        ("Xin lỗi, tôi không thể.", [], 1),
        (None, [], 1),
    ],
)
def test_a_busy_server_is_asked_again_and_its_answer_read_or_counted(content, found, unanswered, monkeypatch):
    monkeypatch.setattr("time.sleep", lambda _: None)
    statuses = [200, 429]

    class Chat(Handler):
        def do_POST(self):
            self.rfile.read(int(self.headers["Content-Length"]))
            status = statuses.pop()
            choices = [{"message": {"content": content}}] if status == 200 else []
            self.answer(json.dumps({"choices": choices}).encode(), status)

    with serving(Chat) as address:
        model = LanguageModel(address, "sample")
        assert ([span.label for span in model("Chủ tàu nộp.")], len(model.unanswered)) == (found, unanswered)


def test_a_server_that_speaks_no_chat_is_named():
    with serving(Handler) as address, pytest.raises(UserError, match="không trả lời được"):
        LanguageModel(address, "sample")("Sở Y tế")
