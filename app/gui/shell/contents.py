"""The window's table of contents: its pages and menu commands, and the action that each is for.

Each entry imports its module late, so that the window appears before any of them is loaded.
"""

from collections.abc import Callable
from dataclasses import dataclass
from importlib import import_module
from typing import TYPE_CHECKING, Literal

from PySide6.QtWidgets import QWidget

from app.gui.language import tr
from app.gui.session import Session
from app.gui.shell.paged import Page, PagedWindow
from app.office.workflow import Action, Person

if TYPE_CHECKING:
    from app.gui.admin.upkeep import Upkeep
    from app.gui.inbox.page import InboxPage
    from app.gui.models.page import ModelsPage
    from app.gui.models.retraining import RetrainingTab
    from app.gui.reports.history import HistoryPage
    from app.gui.reports.overview import OverviewPage
    from app.gui.reports.register import RegisterPage
    from app.gui.reports.week import WeekPage

READING = "reading"
INBOX = "inbox"
LEADER = "leader"
WORK = "work"
ADMIN = "admin"
MODELS = "models"
Menu = Literal["file", "office", "admin"]


@dataclass(frozen=True, slots=True)
class Command:
    menu: Menu
    title: str
    run: Callable[[PagedWindow], object]
    needs: Action = Action.READ
    keys: str = ""


def pages() -> list[Page]:
    return [
        Page(READING, tr("Đọc"), "document", _reading),
        Page(INBOX, tr("Hộp đến"), "inbox", _inbox),
        Page(LEADER, tr("Duyệt"), "sure", _leader, Action.APPROVE, "Alt+0"),
        Page(WORK, tr("Việc"), "person", _work),
        Page("register", tr("Sổ đến"), "register", _register),
        Page("week", tr("Lịch"), "calendar", _week),
        Page("overview", tr("Tổng quan"), "chart", _overview),
        Page("history", tr("Nhật ký"), "clock", _history),
        Page(ADMIN, tr("Quản trị"), "settings", _admin, Action.EDIT_TABLES),
        Page(MODELS, tr("Mô hình"), "model", _models, Action.CHANGE_MODELS),
    ]


def first_page(person: Person) -> str | None:
    """Returns the page on which this role always opens. The others go on where they stopped."""
    return {"officer": WORK, "leader": LEADER}.get(person.role)


def commands() -> list[Command]:
    def at_the_desk(title: str, act: Callable[["InboxPage"], object], needs: Action, keys: str = "") -> Command:
        return Command("office", title, lambda window: act(show_inbox(window)), needs, keys)

    return [
        at_the_desk(tr("Thêm tệp…"), lambda inbox: inbox.adding.choose_files(), Action.ADD, "Ctrl+I"),
        at_the_desk(tr("Thêm cả thư mục…"), lambda inbox: inbox.adding.choose_folder(), Action.ADD),
        at_the_desk(
            tr("Thêm văn bản có tệp đính kèm…"), lambda inbox: inbox.adding.choose_with_attachments(), Action.ADD
        ),
        at_the_desk(tr("Vào sổ văn bản không có tệp…"), lambda inbox: inbox.adding.ask_paper(), Action.ADD, "Ctrl+N"),
        at_the_desk(
            tr("Chuyển mọi văn bản chắc chắn…"), lambda inbox: inbox.deciding.confirm_all_sure(), Action.DISPATCH, "F9"
        ),
        at_the_desk(tr("Cấp số và thư mục theo dõi…"), lambda inbox: inbox.adding.ask_settings(), Action.SET_NUMBERING),
        Command("office", tr("Văn bản nên soát, đã soát…"), _offer_reviewing),
        Command("admin", tr("Chọn cơ quan…"), _ask_office, Action.SET_OFFICE),
        Command(
            "admin", tr("Nơi nhận, quy tắc, người dùng"), lambda window: window.show_page(ADMIN), Action.EDIT_TABLES
        ),
        Command("admin", tr("Học từ sổ cũ…"), _learn_from_file, Action.EDIT_TABLES),
        Command("admin", tr("Sao lưu hằng ngày…"), _ask_daily_backups, Action.KEEP_BACKUPS),
        Command("admin", tr("Sao lưu…"), lambda window: _upkeep(window).back_up(), Action.KEEP_BACKUPS),
        Command("admin", tr("Khôi phục…"), lambda window: _upkeep(window).restore(), Action.RESTORE),
        Command("admin", tr("Kiểm tra dữ liệu"), lambda window: _upkeep(window).check(), Action.KEEP_BACKUPS),
        Command(
            "admin", tr("Huấn luyện lại mô hình"), lambda window: _retraining(window).retrain(), Action.CHANGE_MODELS
        ),
        Command(
            "admin",
            tr("Thiết lập PhoBERT-CRF…"),
            lambda window: _retraining(window).set_up_phobert(),
            Action.CHANGE_MODELS,
        ),
    ]


def on_opened(window: PagedWindow) -> None:
    """Runs once, as soon as the workspace is open."""
    from app.gui.admin.daily import BackupBadge
    from app.gui.admin.office import OfficeQuestion
    from app.gui.inbox.arrivals import Arrivals
    from app.gui.work.badges import Badges

    Badges(window.session, window.page_actions[WORK], window.page_actions[LEADER])
    OfficeQuestion(window, window.session)
    Arrivals.of(window.session)
    window.statusBar().addPermanentWidget(badge := BackupBadge(window.session))
    badge.refresh()


def warm_up() -> None:
    """Runs when the start is over, so that the inbox and the work open at once when they are asked for."""
    import_module("app.gui.inbox.page")
    import_module("app.gui.work.page")


def show_inbox(window: QWidget) -> "InboxPage":
    from app.gui.inbox.page import InboxPage

    assert isinstance(window, PagedWindow)
    page = window.show_page(INBOX)
    assert isinstance(page, InboxPage)
    return page


def _reading(session: Session) -> QWidget:
    from app.gui.reading.page import ReadingPage

    page = ReadingPage(session)
    page.registering_wanted.connect(lambda path: show_inbox(page.window()).take_files([path]))
    page.entry_wanted.connect(lambda entry_id: show_inbox(page.window()).open_entry(entry_id))
    return page


def _inbox(session: Session) -> QWidget:
    from app.gui.inbox.page import InboxPage

    return InboxPage(session)


def _leader(session: Session) -> QWidget:
    from app.gui.work.leader import LeaderPage

    return LeaderPage(session)


def _work(session: Session) -> QWidget:
    from app.gui.work.page import WorkPage

    page = WorkPage(session)
    page.entry_wanted.connect(lambda entry_id: show_inbox(page.window()).open_entry(entry_id))
    return page


def _register(session: Session) -> QWidget:
    from app.gui.reports.register import RegisterPage

    return _opening_entries(RegisterPage(session))


def _week(session: Session) -> QWidget:
    from app.gui.reports.week import WeekPage

    return _opening_entries(WeekPage(session))


def _overview(session: Session) -> QWidget:
    from app.gui.reports.overview import OverviewPage

    return _opening_entries(OverviewPage(session))


def _history(session: Session) -> QWidget:
    from app.gui.reports.history import HistoryPage

    return _opening_entries(HistoryPage(session))


def _opening_entries(page: "RegisterPage | WeekPage | OverviewPage | HistoryPage | ModelsPage") -> QWidget:
    page.entry_wanted.connect(lambda entry_id: show_inbox(page.window()).open_entry(entry_id))
    return page


def _admin(session: Session) -> QWidget:
    from app.gui.admin.page import AdminPage

    return AdminPage(session)


def _ask_office(window: PagedWindow) -> None:
    from app.gui.admin.office import ask_office

    ask_office(window, window.session)


def _learn_from_file(window: PagedWindow) -> None:
    from app.gui.admin.learn import learn_from_file

    learn_from_file(window, window.session)


def _ask_daily_backups(window: PagedWindow) -> None:
    from app.gui.admin.daily import BackupBadge

    if badge := window.findChild(BackupBadge):
        badge.ask()


def _upkeep(window: PagedWindow) -> "Upkeep":
    from app.gui.admin.upkeep import Upkeep

    return Upkeep(window, window.session)


def _models(session: Session) -> QWidget:
    from app.gui.models.page import ModelsPage

    return _opening_entries(ModelsPage(session))


def _offer_reviewing(window: PagedWindow) -> None:
    from app.gui.models.reviewing import ReviewLists
    from app.gui.widgets import dialogs

    lists = ReviewLists(window.session)
    lists.setMinimumSize(960, 520)
    lists.entry_wanted.connect(lambda: lists.window().close())
    lists.entry_wanted.connect(lambda entry_id: show_inbox(window).open_entry(entry_id))
    dialogs.show(window, tr("Soát văn bản"), lists)


def _retraining(window: PagedWindow) -> "RetrainingTab":
    from app.gui.models.page import ModelsPage

    page = window.show_page(MODELS)
    assert isinstance(page, ModelsPage)
    return page.for_admin()
