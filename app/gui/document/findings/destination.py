"""The card that says where the document goes, and why. Each reason jumps to the words that it rests on."""

from collections.abc import Callable, Iterator
from datetime import date
from functools import partial

from PySide6.QtCore import QLocale
from PySide6.QtWidgets import QLayout

from app.gui.language import tr, translated
from app.gui.widgets.basic import Item, Label, LabelKind, Link, Tone, caption, column, row
from nlp.messages import Reason
from routing_rules.decision import Deadline, Decision, Offer

PointAt = Callable[[int, int], object]


def destination_card(decision: Decision, warnings: tuple[str, ...], point_at: PointAt) -> Iterator[Item]:
    """Doubts and deadlines come before the reasons, as a small screen shows only the top of the card."""
    sure = decision.status == "routed"
    status = Label(tr("✓ Chắc chắn") if sure else tr("? Cần xem lại"), "badge", "good" if sure else "warning")
    duties = {"act": tr("Phải xử lý"), "informed": tr("Để biết")}
    duty = [Label(duties[decision.duty], "badge", "accent")] if decision.duty else []
    yield row(Label(tr("NƠI XỬ LÝ"), "caption"), None, *duty, status, spacing=4)
    if lead := decision.lead:
        yield row(Label(lead.name, "heading", wrap=True), _percent(lead))
    else:
        yield Label(tr("Chưa xác định được nơi xử lý"), "heading", wrap=True)
    for doubt in decision.doubts:
        yield _sentence(doubt, point_at, "notice", "warning")
    asked = {doubt.text for doubt in decision.doubts}
    if others := [translated(warning) for warning in dict.fromkeys(warnings) if warning not in asked]:
        yield Label("\n".join(others), "notice", "warning")
    for title, items in (
        (tr("THỜI HẠN"), [_deadline(deadline, point_at) for deadline in decision.deadlines]),
        (tr("LÝ DO"), [_sentence(reason, point_at) for reason in lead.reasons] if lead else []),
        (tr("NƠI NHẬN HỒ SƠ"), [_offer(decision.desk, point_at)] if decision.desk else []),
        (tr("PHỐI HỢP"), [_offer(offer, point_at) for offer in decision.supporting]),
        (tr("PHƯƠNG ÁN KHÁC"), [row(_offer(offer, point_at), _percent(offer)) for offer in decision.alternatives]),
    ):
        if items:
            yield caption(title)
            yield from items


def confidence(offer: Offer) -> str:
    """Rounded down, so that nothing short of certainty reads as 100%."""
    return f"{int(offer.confidence * 100) or '<1'}%"


def _sentence(reason: Reason, point_at: PointAt, kind: LabelKind = "", tone: Tone = "") -> Label:
    text = translated(reason.text)
    if reason.start is None or reason.end is None:
        return Label(text, kind, tone, wrap=True)
    link = Link(f"{text}\xa0↗", partial(point_at, reason.start, reason.end), kind, tone)
    link.setToolTip(tr("Xem trong văn bản"))
    return link


def _offer(offer: Offer, point_at: PointAt) -> QLayout:
    reasons = (_sentence(reason, point_at, "muted") for reason in offer.reasons[:1])
    return column(Label(offer.name, "strong", wrap=True), *reasons, spacing=0)


def _percent(offer: Offer) -> Label:
    label = Label(confidence(offer), "badge", "muted")
    label.setToolTip(tr("Độ tin cậy"))
    return label


def _deadline(deadline: Deadline, point_at: PointAt) -> QLayout:
    day = deadline.day
    when = f"{QLocale().dayName(day.isoweekday())}, {day:%d/%m/%Y}" + (f", {deadline.at:%H:%M}" if deadline.at else "")
    labels = {"due": tr("Hạn: {when}"), "meeting": tr("Họp: {when}"), "limit": tr("Nếu có hồ sơ, hạn là {when}")}
    what = labels[deadline.kind]
    past = [Label(tr("Đã qua"), "badge", "danger")] if day < date.today() and deadline.kind != "limit" else []
    heading = row(Label(what.format(when=when), "strong", wrap=True), *past)
    return column(heading, _sentence(deadline.reason, point_at, "muted"), spacing=0)
