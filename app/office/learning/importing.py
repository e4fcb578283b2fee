"""Learning from a past register or tracking sheet, after a trial of how well that would have gone."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass

from app.office.arrival import intake
from app.office.learning.past_sheet import PastSheet, Places
from app.office.learning.unit_names import UnitNames
from app.office.workflow import Action
from app.office.workspace import Workspace
from app.store.rows import precedents
from app.store.rows.history import record
from nlp.messages import UserError, joined, say
from nlp.records import replace
from nlp.text.spelling import fold
from routing_rules.context import Context, Precedent
from routing_rules.letters.review import Trial, cross_validate


@dataclass(frozen=True, slots=True)
class Written:
    """One way in which the file writes a leading unit."""

    name: str
    rows: int
    unit: str | None  # its id; None for the rows that are left out


@dataclass(frozen=True, slots=True)
class Matched:
    """A file's rows with our units' ids, not yet saved."""

    name: str
    rows: tuple[Precedent, ...]
    names: tuple[Written, ...]  # the unknown ones first, and then the commonest
    unassigned: int
    secret: int
    untitled: int
    unread: Mapping[str, int]  # the rows of each sheet that lacks the columns, by its name
    why_secret: tuple[str, ...]  # of whole sheets

    def notes(self) -> list[str]:
        """Returns what was found and what is left out, in words."""
        units = len({row.destination for row in self.rows})
        notes: list[str] = [say("Đọc được {count} dòng của {units} đơn vị.", count=len(self.rows), units=units)]
        if unknown := sum(each.rows for each in self.names if each.unit is None):
            notes.append(say("Bỏ qua {count} dòng ghi tên chưa khớp với đơn vị nào.", count=unknown))
        if self.unassigned:
            notes.append(say("Bỏ qua {count} dòng không ghi đơn vị.", count=self.unassigned))
        if self.secret:
            notes += [say("Bỏ qua {count} dòng ghi độ mật.", count=self.secret), *self.why_secret]
        if self.untitled:
            notes.append(say("Bỏ qua {count} dòng không ghi trích yếu.", count=self.untitled))
        if self.unread:
            notes.append(
                say(
                    "Bỏ qua {count} dòng ở trang tính {names}. Để học cả các dòng ấy, hãy đặt tiêu đề cột trích yếu và "
                    "cột đơn vị chủ trì giống trang đã đọc.",
                    count=sum(self.unread.values()),
                    names=", ".join(f"“{name}”" for name in self.unread),
                )
            )
        return notes


def unit_names(context: Context) -> UnitNames:
    """Returns the reader of this office's units. Raises UserError until the office is set."""
    if context.office is None:
        raise UserError(say("Hãy đặt tên cơ quan trước, để chương trình biết cơ quan có những đơn vị nào."))
    return UnitNames(context.office, context)


def match(sheet: PastSheet, places: Places, names: UnitNames, chosen: Mapping[str, str | None]) -> Matched:
    """Gives each row its unit. `chosen` has a person's word on a name as written: a unit's id, or None to skip it."""
    if len(set(places.values())) < len(places):
        raise UserError(say("Trích yếu, đơn vị chủ trì và nơi gửi phải là các cột khác nhau."))
    chosen = {fold(name): unit for name, unit in chosen.items()}
    rows, unassigned, secret, untitled = [], 0, 0, 0
    counts = Counter[tuple[str, str | None]]()
    spellings: dict[str, str] = {}
    for row in sheet.rows(places):
        name, unit = names.lead(row.unit, row.subject)
        key = fold(name)
        if row.secret:
            secret += 1
        elif not row.subject:
            untitled += 1
        elif not key:
            unassigned += 1
        else:
            unit = chosen.get(key, unit)
            counts[spellings.setdefault(key, name), unit] += 1
            if unit:
                rows.append(Precedent(destination=unit, subject=row.subject, issuer=row.issuer))
    written = [Written(name, count, unit) for (name, unit), count in counts.most_common()]
    written.sort(key=lambda each: each.unit is not None)
    unread, why_secret = sheet.unread(places), sheet.why_secret(places)
    return Matched(sheet.name, tuple(rows), tuple(written), unassigned, secret, untitled, unread, why_secret)


def try_out(matched: Matched, context: Context) -> Trial:
    """Routes the file's rows, each without itself and its twins, beside what is known already."""
    subjects = {precedents.subject_key(row.subject) for row in matched.rows} if context.precedents else set()
    others = tuple(each for each in context.precedents if precedents.subject_key(each.subject) not in subjects)
    return cross_validate(tuple(dict.fromkeys(matched.rows)), replace(context, precedents=others))


def trial_notes(trial: Trial) -> list[str]:
    """Returns a trial's counts in words."""
    if not trial.tried:
        return []
    notes: list[str] = [
        say(
            "Thử {tried} dòng, mỗi dòng chỉ học từ các dòng khác: đúng ngay {right}%, đúng trong ba gợi ý đầu {top3}%.",
            tried=trial.tried,
            right=100 * trial.right // trial.tried,
            top3=100 * trial.top3 // trial.tried,
        )
    ]
    if trial.sure:
        notes.append(
            say("Chắc chắn ở {sure} dòng, trong đó đúng {right} dòng.", sure=trial.sure, right=trial.right_when_sure)
        )
    else:
        notes.append(say("Chỉ với trích yếu, chưa dòng nào đạt mức chắc chắn."))
    return notes


def learn(workspace: Workspace, matched: Matched) -> str:
    """Stores the rows that are new, has undecided entries looked at again, and returns what was done in words."""
    if matched.secret and not matched.rows and not matched.names:
        refusal = say("Chương trình không học và không lưu dòng nào, vì các dòng của tệp này ghi độ mật.")
        raise UserError(joined(" ", [refusal, *matched.why_secret]))
    if not matched.rows:
        raise UserError(say("Chưa học được dòng nào, vì không dòng nào có cả trích yếu và một đơn vị của cơ quan."))
    name = matched.name.encode(errors="replace").decode()  # a file's name need not be valid Unicode
    with workspace.acting(Action.EDIT_TABLES, slow=True) as connection:
        added, corrected = precedents.add_past_file(connection, name, matched.rows)
        if not added and not corrected:
            return say("Mọi dòng của tệp này đều đã được học từ trước.")
        said = [say("Đã học {count} dòng mới từ {name}.", count=added, name=name)]
        if repeated := len(matched.rows) - added:
            said.append(say("Bỏ qua {count} dòng trùng.", count=repeated))
        if corrected:
            said.append(say("Thay {count} dòng cũ ghi đơn vị khác.", count=corrected))
        text = joined(" ", said)
        record(connection, None, workspace.login, "learned", text)
    intake.reconsider(workspace)
    return text
