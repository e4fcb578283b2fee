"""A throw-away PostgreSQL on the loopback address, for the tests and the benchmarks."""

import os
import shutil
import socket
import subprocess
import tempfile
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from sqlalchemy import NullPool, create_engine

USER, PASSWORD = "vanthu", "mật:khẩu\\thử"


@dataclass(frozen=True)
class Server:
    port: int
    password_file: Path  # for PGPASSFILE
    data: Path  # holds its settings, and its certificate if it has one

    def new_database(self, like: str = "") -> str:
        """Returns its address. `like` is the address of one to copy."""
        name = f"office_{uuid.uuid4().hex}"
        self.execute(f"CREATE DATABASE {name} TEMPLATE {like.rpartition('/')[2] or 'template0'}")
        return f"postgresql://{USER}@127.0.0.1:{self.port}/{name}"

    def execute(self, statement: str) -> None:
        address = f"postgresql+pg8000://{USER}@127.0.0.1:{self.port}/postgres"
        options = {"connect_args": {"password": PASSWORD}, "isolation_level": "AUTOCOMMIT", "poolclass": NullPool}
        with create_engine(address, **options).connect() as connection:
            connection.exec_driver_sql(statement)


def binaries() -> Path | None:
    found = shutil.which("initdb") or max(Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None)
    return Path(found).parent if found else None


@contextmanager
def running(*settings: str) -> Iterator[Server]:
    programs = binaries()
    if not programs:
        raise RuntimeError("PostgreSQL's initdb was not found")
    user = "postgres" if os.name == "posix" and os.getuid() == 0 else None  # it refuses to run as root
    with tempfile.TemporaryDirectory(prefix="vanthu-postgres-") as name, socket.socket() as probe:
        folder = Path(name)
        if user:
            shutil.chown(folder, user)

        def run(program: str, *arguments: str) -> None:
            command = [str(programs / program), "-D", "data", *arguments]
            subprocess.run(command, cwd=folder, user=user, check=True, stdout=subprocess.DEVNULL)

        (folder / "password").write_text(PASSWORD, encoding="utf-8")
        (folder / "pgpass").write_text("127.0.0.1:*:*:*:" + PASSWORD.replace("\\", "\\\\").replace(":", "\\:"), "utf-8")
        run("initdb", "-U", USER, "--pwfile=password", "--auth=md5", "--encoding=UTF8", "--locale=C", "--no-sync")
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
        probe.close()
        with (folder / "data" / "postgresql.conf").open("a") as file:
            print(
                f"port={port}",
                "listen_addresses='127.0.0.1'",
                "unix_socket_directories=''",
                *settings,
                sep="\n",
                file=file,
            )
        run("pg_ctl", "-l", "log", "--wait", "start")
        try:
            yield Server(port, folder / "pgpass", folder / "data")
        finally:
            run("pg_ctl", "--mode=immediate", "--wait", "stop")
