import hashlib
import ssl
import sys
from datetime import datetime
from ipaddress import ip_address

import pytest
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from huggingface_hub import constants

from nlp.messages import UserError
from tests.training.servers import Handler, file_server, hub_server, serving
from training.retraining.downloads import download
from training.retraining.hub import download_from_hub

DATA = bytes(range(250)) * 4


def fetch(files, target, most=None, report=lambda _: None):
    starts = []
    with serving(file_server(files, starts, most)) as address:
        download(f"{address}/weights", target, report)
    return starts


def cancel(_):
    raise KeyboardInterrupt


def test_a_line_that_keeps_dropping_still_brings_the_whole_file(tmp_path):
    assert fetch({"weights": DATA}, tmp_path / "file", most=200) == [0, 200, 400, 600, 800]
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [DATA]
    assert fetch({"weights": DATA}, tmp_path / "file") == []


@pytest.mark.parametrize(
    ("had", "now", "starts"), [(300, DATA, [300]), (300, DATA[::-1], [0]), (1000, DATA, [1000, 0])]
)
def test_a_cancelled_download_goes_on_unless_the_file_has_changed(tmp_path, had, now, starts):
    with pytest.raises(KeyboardInterrupt):
        fetch({"weights": DATA}, tmp_path / "file", most=had, report=cancel)
    assert not (tmp_path / "file").exists()
    assert fetch({"weights": now}, tmp_path / "file") == starts
    assert (tmp_path / "file").read_bytes() == now


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(UserError, match=r"weights.*404"):
        fetch({}, tmp_path / "file")


def test_a_login_page_is_not_taken_for_the_file(tmp_path):
    class Portal(Handler):
        def do_GET(self):
            self.answer(b"<html>", headers=[("Content-Type", "text/html")])

    with serving(Portal) as address, pytest.raises(UserError, match="trang đăng nhập"):
        download(address, tmp_path / "file", print)
    assert not (tmp_path / "file").exists()


def answering(answers, agents):
    """Gives each request the next (body, status, headers), and the last again and again."""

    class Answers(Handler):
        def do_GET(self):
            agents.append(self.headers["User-Agent"])
            self.answer(*answers[min(len(agents), len(answers)) - 1])

    return Answers


def test_a_busy_server_is_asked_again_in_our_name_when_it_says(tmp_path):
    waits = [(b"", 429, [("Retry-After", when)]) for when in ("1", "Wed, 21 Oct 2015 07:28:00 GMT")]
    agents, events = [], []
    with serving(answering([*waits, (DATA,)], agents)) as address:
        download(address, tmp_path / "file", events.append)
    assert (tmp_path / "file").read_bytes() == DATA
    assert [event.values["seconds"] for event in events[:2]] == ["1", "0"]
    assert [agent.partition("/")[0] for agent in agents] == ["vanthu"] * 3


@pytest.mark.parametrize(("wait", "requests"), [(0, 6), (86_400, 1)])
def test_a_server_that_stays_busy_is_left_alone(tmp_path, wait, requests):
    agents = []
    busy = answering([(b"", 429, [("Retry-After", wait)])], agents)
    with serving(busy) as address, pytest.raises(UserError, match="429"):
        download(address, tmp_path / "file", print)
    assert len(agents) == requests


@pytest.mark.parametrize(
    "bad",
    [
        (DATA[::-1], 200, [("OC-Checksum", f"MD5:{hashlib.md5(DATA).hexdigest()}")]),
        (DATA[::-1], 200, [("ETag", f'"md5:{hashlib.md5(DATA).hexdigest()}"')]),
        (DATA[:10], 206, [("Content-Range", "bytes 0-9/1000")]),
        (b"", 200, []),
    ],
)
def test_a_file_of_the_wrong_checksum_or_size_is_fetched_again(tmp_path, bad):
    with serving(answering([bad, (DATA, 200, bad[2])], [])) as address:
        download(address, tmp_path / "file", print)
    assert (tmp_path / "file").read_bytes() == DATA


@pytest.mark.skipif(sys.platform != "linux", reason="only there does a variable name the system's certificates")
def test_a_server_is_trusted_only_once_the_system_knows_its_certificate(tmp_path, monkeypatch):
    key, name = ec.generate_private_key(ec.SECP256R1()), x509.Name.from_rfc4514_string("CN=may-chu")
    builder = x509.CertificateBuilder(name, name, key.public_key(), 1, datetime(2020, 1, 1), datetime(2060, 1, 1))
    builder = builder.add_extension(x509.SubjectAlternativeName([x509.IPAddress(ip_address("127.0.0.1"))]), False)
    pem, file = serialization.Encoding.PEM, tmp_path / "server.pem"
    secret = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    file.write_bytes(builder.sign(key, hashes.SHA256()).public_bytes(pem) + secret)
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(file)
    with serving(answering([(DATA,)], []), tls) as address:
        with pytest.raises(UserError, match="CERTIFICATE_VERIFY_FAILED"):
            download(address, tmp_path / "file", print)
        monkeypatch.setenv("SSL_CERT_FILE", str(file))
        download(address, tmp_path / "file", print)
    assert (tmp_path / "file").read_bytes() == DATA


@pytest.fixture
def from_hub(tmp_path, monkeypatch):
    def from_hub(name, report=print, **habits):
        requests = []
        with serving(hub_server({"owner/model/weights": DATA}, requests, **habits)) as address:
            template = constants.HUGGINGFACE_CO_URL_TEMPLATE.replace(constants.ENDPOINT, address)
            monkeypatch.setattr(constants, "HUGGINGFACE_CO_URL_TEMPLATE", template)
            download_from_hub("owner/model", name, tmp_path, report)
        return requests

    monkeypatch.setenv("HF_TOKEN", "someone's own")
    return from_hub


def test_the_hub_is_asked_in_our_name_with_no_token_and_only_once(from_hub, tmp_path):
    (tmp_path / "stopped.incomplete").touch()
    events = []
    requests = from_hub("weights", events.append, busy=1)
    assert (tmp_path / "weights").read_bytes() == DATA
    assert {(each["User-Agent"].partition("/")[0], each["Authorization"]) for *_, each in requests} == {
        ("vanthu", None)
    }
    assert events == ["Đang tải weights: 0/0 MB"]
    assert not list(tmp_path.rglob("*.incomplete"))
    assert from_hub("weights") == []


@pytest.mark.parametrize(("name", "cause"), [("other", r"other \(HTTP 403 Forbidden\)"), ("weights", "size 1000")])
def test_a_file_that_the_hub_refuses_or_cuts_short_is_named(from_hub, tmp_path, name, cause):
    with pytest.raises(UserError, match=cause):
        from_hub(name, lost=1)
    assert not (tmp_path / name).exists()
