"""A desk against a real PostgreSQL on the loopback address, whose certificate and settings change under it."""

import os
import shutil
import socket
import time
from contextlib import closing
from datetime import datetime

import pytest
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec

from app.cli.main import main
from app.store.database import Database
from app.store.files import StorageError
from app.store.postgresql import pinning, server
from app.store.postgresql.pinning import PLAIN_TEXT, UntrustedServer
from benchmarks import postgres
from nlp.messages import UserError


class Machine:
    """The server, as its admin handles it."""

    def __init__(self, running):
        self.running = running
        self.address = running.new_database()

    def new_certificate(self):
        key, name = ec.generate_private_key(ec.SECP256R1()), x509.Name.from_rfc4514_string("CN=may-chu")
        builder = x509.CertificateBuilder(name, name, key.public_key(), 1, datetime(2020, 1, 1), datetime(2040, 1, 1))
        certificate, pem = builder.sign(key, hashes.SHA256()), serialization.Encoding.PEM
        self.put("server.crt", certificate.public_bytes(pem))
        self.put("server.key", key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()))
        fingerprint = certificate.fingerprint(hashes.SHA256()).hex(":").upper()
        self.reload("on", fingerprint)
        return fingerprint

    def put(self, name, data):
        path = self.running.data / name
        path.write_bytes(data)
        path.chmod(0o600)
        if os.name == "posix":
            shutil.chown(path, path.parent.stat().st_uid)

    def reload(self, ssl, shown):
        self.running.execute(f"ALTER SYSTEM SET ssl = {ssl}")
        self.running.execute("SELECT pg_reload_conf()")
        for _ in range(200):
            channel, now = server.known_server(self.address, self.running.data).reach()
            channel.close()
            if now == shown:
                return
            time.sleep(0.02)
        pytest.fail("the server did not take its new settings")

    def stop_encrypting(self):
        self.reload("off", PLAIN_TEXT)

    def logins(self):
        """How often anyone has named our database to it."""
        return (self.running.data.parent / "log").read_text().count(self.address.rpartition("/")[2])


@pytest.fixture(scope="module")
def running():
    if not postgres.binaries() and not os.environ.get("CI"):
        pytest.skip("PostgreSQL is not installed")
    with postgres.running("fsync=off", "log_connections=on") as running:
        yield running


@pytest.fixture
def machine(running, home, monkeypatch):
    monkeypatch.setenv("PGPASSFILE", str(running.password_file))
    home.mkdir()
    return Machine(running)


def is_encrypted(address, home):
    with closing(Database.postgresql(address, home)) as database, database.reading() as connection:
        return connection.exec_driver_sql("SELECT ssl FROM pg_stat_ssl WHERE pid = pg_backend_pid()").scalar()


def test_a_desk_without_a_pin_takes_one_and_then_refuses_another_certificate(machine, home):
    first = machine.new_certificate()
    assert is_encrypted(machine.address, home)
    assert server.known_server(machine.address, home).pinned() == first

    renewed, logins = machine.new_certificate(), machine.logins()
    with pytest.raises(UntrustedServer, match="--fingerprint"):
        is_encrypted(machine.address, home)
    for accepted in (None, PLAIN_TEXT, first):
        with pytest.raises(UntrustedServer):
            server.trust(machine.address, home, accepted)
    assert machine.logins() == logins > 0

    server.trust(machine.address, home, f"sha256 Fingerprint={renewed.lower()}")
    assert is_encrypted(machine.address, home)


def test_a_desk_goes_up_to_tls_by_itself_and_down_only_when_told(machine, home):
    machine.stop_encrypting()
    assert not is_encrypted(machine.address, home)
    machine.new_certificate()
    assert is_encrypted(machine.address, home)

    machine.stop_encrypting()
    with pytest.raises(UntrustedServer, match="--plain-text"):
        is_encrypted(machine.address, home)
    with pytest.raises(UntrustedServer):
        server.trust(machine.address, home)
    server.trust(machine.address, home, PLAIN_TEXT)
    assert not is_encrypted(machine.address, home)


def test_the_commands_use_plain_text_to_another_machine_only_when_told(machine, tmp_path, monkeypatch, capsys):
    machine.stop_encrypting()
    monkeypatch.setattr(pinning, "_is_loopback", lambda host: False)
    place = [machine.address, str(tmp_path / "chung")]

    assert main(["move", *place]) != 0
    assert "--plain-text" in capsys.readouterr().err
    assert machine.logins() == 0
    for command in (["move", *place, "--plain-text"], ["check"], ["worker", "--until-empty"]):
        assert main(command) == 0
        assert "không được mã hóa" in "".join(capsys.readouterr())

    fingerprint = machine.new_certificate()
    assert main(["connect", *place]) == 0
    assert fingerprint in capsys.readouterr().out
    renewed = machine.new_certificate()
    assert main(["connect", *place]) != 0
    assert main(["connect", *place, "--fingerprint", renewed]) == 0
    assert main(["check"]) == 0


def test_a_mistyped_fingerprint_is_named(machine, home):
    with pytest.raises(UserError, match="SHA-256"):
        server.trust(machine.address, home, "3F:A0")


def test_each_refusal_has_its_own_cause(machine, home, tmp_path, monkeypatch):
    with pytest.raises(StorageError, match="không có cơ sở dữ liệu"):
        is_encrypted(machine.address + "x", home)

    rules = (machine.running.data / "pg_hba.conf").read_bytes()
    machine.put("pg_hba.conf", b"host postgres all 127.0.0.1/32 md5\n")
    machine.new_certificate()
    (home / pinning.PINS).unlink(missing_ok=True)
    with pytest.raises(StorageError, match="không phải lỗi mật khẩu") as refusal:
        is_encrypted(machine.address, home)
    assert not isinstance(refusal.value, server.WrongPassword)

    machine.put("pg_hba.conf", rules)
    machine.new_certificate()
    monkeypatch.setenv("PGPASSFILE", str(tmp_path / "none"))
    with pytest.raises(server.WrongPassword):
        is_encrypted(machine.address, home)


def test_a_server_that_goes_silent_is_given_up_unless_the_work_is_slow(machine, home, monkeypatch):
    monkeypatch.setattr(server, "SILENCE", 0.5)
    with closing(Database.postgresql(machine.address, home)) as database:
        with database.transaction(slow=True) as connection:
            connection.exec_driver_sql("SELECT pg_sleep(0.8)")
        with pytest.raises(StorageError, match="Không kết nối được"), database.transaction() as connection:
            connection.exec_driver_sql("SELECT pg_sleep(20)")
        with database.reading() as connection:
            assert connection.exec_driver_sql("SELECT 1").scalar() == 1


def test_a_port_that_never_answers_is_given_up(tmp_path, monkeypatch):
    monkeypatch.setattr(pinning, "CONNECT_TIMEOUT", 0.1)
    with socket.create_server(("127.0.0.1", 0)) as mute, pytest.raises(StorageError, match="Không kết nối được"):
        is_encrypted(f"postgresql://vanthu@127.0.0.1:{mute.getsockname()[1]}/vanthu", tmp_path)
