import email
import email.policy
from email.header import decode_header, make_header

from hypothesis import example, given, settings
from hypothesis import strategies as st

from app.office.dispatch.mail import draft
from app.office.dispatch.packets import file_name

WORDS = ("ứng", "phó", "mưa", "lũ", "V/v", "trong", "15/QĐ-UBND", "[HỎA", "TỐC]", "2026,", "nghiêng", "a_b", "x" * 90)
PHRASES = st.lists(st.sampled_from(WORDS), min_size=1, max_size=40).map(lambda words: " ".join(words)[:250].rstrip())


@settings(derandomize=True, deadline=None)
@given(PHRASES)
@example("12/UBND-KT V/v chủ động ứng phó với bão số 3 và mưa lũ sau bão trên địa bàn các xã, phường")
def test_a_folded_subject_keeps_every_space(subject):
    written = draft("a@example.org", subject, "Kính gửi", {})

    assert email.message_from_bytes(written, policy=email.policy.default)["Subject"] == subject
    assert str(make_header(decode_header(email.message_from_bytes(written)["Subject"]))) == subject
    assert written.isascii()
    assert max(map(len, written.split(b"\r\n"))) <= 78


@settings(derandomize=True, deadline=None, max_examples=40)
@given(PHRASES, st.binary())
def test_an_attachment_is_named_in_both_forms_and_arrives_untouched(words, data):
    name = file_name(f"{words}.txt")
    written = draft("a@example.org", "Thư", "Kính gửi", {name: data})

    _, part = email.message_from_bytes(written).get_payload()
    assert part["Content-Disposition"].split()[1].startswith("filename*=utf-8''")
    assert part.get_filename() == name
    assert str(make_header(decode_header(part.get_param("name")))) == name
    assert part.get_payload(decode=True) == data
    assert max(map(len, written.split(b"\r\n"))) <= 998
