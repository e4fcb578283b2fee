"""The office's database, originals and models, as one desk sees them."""

import socket
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

from sqlalchemy import Connection

from app.office import knowledge, remembering
from app.office.people import permit, recognise, system_login
from app.office.workflow import TABLE, Action, Person
from app.store import schema, settings
from app.store.ledger import Ledger
from app.store.location import BACKUPS, MODELS, ORIGINALS, Location, default_home
from app.store.originals import Originals
from app.store.rows.entries import check_unchanged, status_of
from app.store.rows.entry import Entry
from app.store.rows.history import record
from nlp.messages import say
from nlp.records import replace
from routing_rules.context import Context
from routing_rules.office.units import find_office

if TYPE_CHECKING:
    from nlp.tagging.tagger import Tagger

ACTIVE_MODEL = "active_model"


class Workspace:
    """Any thread may use it. The use cases of this package take it as their first argument."""

    def __init__(self, location: Location, login: str, host: str) -> None:
        self.location = location
        self.login = login
        self.host = host
        self.folder = location.folder
        self.models = self.folder / MODELS
        self.originals = Originals(self.folder / ORIGINALS)
        self.database = location.connect()
        self.knowledge = knowledge.Cache(self.database)
        self._tagger: Tagger | None = None
        self._loading = threading.Lock()

    @classmethod
    def open(cls, home: Path | None = None, *, login: str | None = None, host: str | None = None) -> Self:
        """Makes the workspace on first use, and brings an older one up to date after a backup."""
        location = Location.of(home.absolute() if home else default_home())
        login = login or system_login()
        # Two users of one machine see different files and drives, so they count as two hosts.
        workspace = cls(location, login, host or f"{login}@{socket.gethostname()}")
        try:
            workspace._upgrade()
            workspace.database.before_writing = schema.refuse_newer
            workspace.database.before_commit = Ledger(workspace.folder).note
            knowledge.seed(workspace.database)
            if workspace.setting(remembering.OLD_CORRECTIONS):
                with workspace.database.writing(slow=True) as connection:
                    remembering.remember_old_corrections(connection)
            recognise(workspace.database, workspace.login)
        except BaseException:
            workspace.close()
            raise
        return workspace

    def close(self) -> None:
        self.database.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @property
    def person(self) -> Person:
        return recognise(self.database, self.login)

    @contextmanager
    def acting(self, action: Action, entry: Entry | None = None, *, slow: bool = False) -> Iterator[Connection]:
        """The writing transaction of what a person asks for.

        Raises Conflict where the entry has changed since it was shown, and NotAllowed where the workflow says no.
        """
        with self.database.writing(slow=slow) as connection:
            permit(connection, self.login, action, entry)
            if entry:
                check_unchanged(connection, entry)
            yield connection
            if entry and status_of(connection, entry.id) not in (None, entry.status, *TABLE[action].ends):
                raise AssertionError(f"{action} led to a status that the workflow does not list")

    def require(self, action: Action, entry: Entry | None = None) -> None:
        """Raises NotAllowed before slow work, or work outside the database. A write still goes through `acting`."""
        with self.database.reading() as connection:
            permit(connection, self.login, action, entry)

    def changes(self) -> int:
        """Grows whenever any desk writes, so a window that polls it knows when to refresh."""
        return self.database.changes()

    def setting(self, key: str) -> Any:
        """None where it was never set."""
        with self.database.reading() as connection:
            return settings.get(connection, key)

    def set_setting(self, action: Action, key: str, value: object) -> None:
        with self.acting(action) as connection:
            settings.put(connection, key, value)

    def office_name(self) -> str | None:
        name: str | None = self.setting(knowledge.OFFICE)
        return name

    def set_office(self, name: str | None) -> str | None:
        """Returns the office's full name of today. `setup.office.choose_office` also renews the suggestions."""
        office = find_office(name) if name is not None else None
        with self.acting(Action.SET_OFFICE) as connection:
            knowledge.set_office(connection, self.login, office)
        return office.name if office else None

    def context(self) -> Context:
        return self.knowledge.current()

    def context_as(self, name: str) -> Context:
        """For routing as the named office: with our own settings if that is us, and else with the usual ones."""
        office, ours = find_office(name), self.context()
        if office == ours.office:
            return ours
        usual = knowledge.usual_context(office)
        return replace(usual, calendar=ours.calendar, catalogue=ours.catalogue, remembered=ours.remembered)

    def active_model(self) -> str | None:
        """The name of a folder in `models`, or None for the bundled model."""
        name: str | None = self.setting(ACTIVE_MODEL)
        return name

    def model_folder(self) -> Path | None:
        name = self.active_model()
        return self.models / name if name else None

    def activate_model(self, name: str | None) -> None:
        """A damaged folder is refused. Follow it with `intake.reconsider`."""
        from nlp.tagging.card import BUNDLED, verify

        card = verify(self.models / name if name else BUNDLED)
        with self.acting(Action.CHANGE_MODELS) as connection:
            settings.put(connection, ACTIVE_MODEL, name)
            record(connection, None, self.login, "model", say("Dùng mô hình {name}", name=card.name), model=card.id)

    def tagger(self) -> "Tagger":
        """The active model, loaded once."""
        from nlp.tagging.card import BUNDLED
        from nlp.tagging.tagger import Tagger

        folder = self.model_folder() or BUNDLED
        with self._loading:
            if self._tagger is None or self._tagger.folder != folder:
                self._tagger = Tagger(folder)
            return self._tagger

    def _upgrade(self) -> None:
        revision = schema.revision_of(self.database)
        if revision == schema.REVISIONS[-1]:
            return
        if revision:
            from app.store.copies.archive import timestamp, write_archive

            # A migration changes no original and no model.
            backup = self.folder / BACKUPS / f"before-upgrade-from-{revision}-{timestamp()}.zip"
            write_archive(self.database, self.folder, backup, with_files=False)
        schema.upgrade(self.database)
