"""From one desk to a whole office: a PostgreSQL database and a shared folder."""

from contextlib import closing
from pathlib import Path

from sqlalchemy import select

from app.office.workflow import Action
from app.office.workspace import Workspace
from app.store import schema
from app.store.copies import archive, old_copy
from app.store.copies.transfer import copy_files, copy_rows
from app.store.database import Database, retire
from app.store.files import StorageError
from app.store.location import ORIGINALS, Location, default_home, make_private, make_shared
from app.store.originals import Originals
from app.store.postgresql import server
from app.store.postgresql.address import save_password
from app.store.rows.history import record
from app.store.tables import entries
from nlp.messages import UserError, say


def remember_password(address: str, password: str) -> None:
    """In PostgreSQL's own password file, which only this user can read."""
    save_password(address, password)


def trust_server(address: str, accepted: str | None = None, home: Path | None = None) -> str:
    """Pins the server at this desk before any password is sent. Returns its fingerprint, or `PLAIN_TEXT`.

    `accepted` is the fingerprint that a person read on the server, or `PLAIN_TEXT` where they allow no encryption.
    """
    home = home or default_home()
    make_private(home)
    return server.trust(address, home, accepted)


def move(workspace: Workspace, address: str, folder: Path) -> None:
    """Copies everything to an empty database and points this desk there. Open the workspace anew afterwards.

    The old database refuses further writes, and is emptied once the new one and its files have been read back.
    """
    location = Location(workspace.location.home, folder.absolute(), address)
    if location.folder.is_relative_to(workspace.folder) or workspace.folder.is_relative_to(location.folder):
        raise UserError(say("Thư mục dùng chung phải nằm ngoài thư mục dữ liệu hiện tại."))
    workspace.require(Action.MOVE)
    trust_server(address, home=location.home)
    with closing(Database.postgresql(address, location.home)) as target:
        with target.reading() as connection:
            if connection.exec_driver_sql("SHOW server_encoding").scalar() != "UTF8":
                raise UserError(say("Cơ sở dữ liệu này không chứa được tiếng Việt. Hãy tạo lại với bảng mã UTF8."))
        if schema.revision_of(target) != schema.REVISIONS[-1]:
            schema.upgrade(target)
        with target.reading() as connection:
            if connection.scalar(select(entries.c.id).limit(1)):
                raise UserError(say("Cơ sở dữ liệu này đã có văn bản. Để dùng nó, hãy chạy lệnh vanthu connect."))
        make_shared(location.folder)
        copy_files(workspace.folder, location.folder)  # the bulk, while work goes on
        with workspace.acting(Action.MOVE, slow=True) as old:
            copy_files(workspace.folder, location.folder, compare=False)
            with target.writing(slow=True) as new:
                copy_rows(old, new)
                record(new, None, workspace.login, "moved", say("Chuyển dữ liệu lên {address}", address=address))
            location.remember()
            retire(old)
        try:
            old_copy.clear(workspace.database, workspace.folder, target, location.folder)
        except StorageError as error:
            message = say("Đã chuyển xong, nhưng chưa dọn được bản cũ. {cause}", cause=error.args[0])
            raise StorageError(message) from error


def connect(address: str, folder: Path, home: Path | None = None) -> None:
    """Points this desk at an office's workspace. What its own workspace holds stays on this machine."""
    location = Location(home or default_home(), folder.absolute(), address)
    trust_server(address, home=location.home)
    with closing(location.connect()) as database:
        if not schema.revision_of(database):
            raise UserError(say("Cơ sở dữ liệu này còn trống. Hãy chạy lệnh vanthu move ở máy đang giữ dữ liệu."))
        originals, checksums = Originals(location.folder / ORIGINALS), archive.checksums_in(database)
        if checksums and not any(originals.path(checksum).exists() for checksum in checksums[:20]):
            raise UserError(say("{folder} không phải thư mục dùng chung của cơ sở dữ liệu này.", folder=folder))
    location.remember()
