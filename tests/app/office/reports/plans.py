"""A plan whose three tasks two units have, and an invitation."""

from datetime import date, timedelta

from app.office.dispatch import orders
from app.office.dispatch.division import Order, Share, TaskShare
from app.store.rows.pieces import pieces_of
from tests.app.office.desks import CULTURE, ECONOMY, draw_slip, letter

TODAY = date.today()
TASKS = ("=rà soát; lập danh sách, <b>hộ</b> & cá nhân", "phun hóa chất", "bố trí kinh phí")


def day(ahead):
    return TODAY + timedelta(ahead)


def give_plan(desk, number=1, **arrival):
    """Returns its pieces: Culture's are due three days ago and in two, and Economy's in ten."""
    culture, economy = (desk.destination(name).id for name in (CULTURE, ECONOMY))
    shares = Share(culture, CULTURE, day(-3)), Share(culture, CULTURE, day(2)), Share(economy, ECONOMY, day(10))
    tasks = tuple(TaskShare(TASKS[place], f"{place}:{place + 1}:", share) for place, share in enumerate(shares))
    entry = desk.receive(letter(number), **arrival)
    orders.confirm(desk.workspace, entry, draw_slip, Order(shares[0], (), tasks))
    return pieces(desk, entry.id)


def pieces(desk, entry_id):
    with desk.workspace.database.reading() as connection:
        return pieces_of(connection, entry_id)


def invitation(on):
    return f"""UBND TỈNH LÀO CAI
SỞ XÂY DỰNG
Số: 56/GM-SXD
CỘNG HÒA XÃ HỘI CHỦ NGHĨA VIỆT NAM
Độc lập - Tự do - Hạnh phúc
Lào Cai, ngày {TODAY:%d} tháng {TODAY:%m} năm {TODAY.year}
GIẤY MỜI
Họp về quản lý trật tự xây dựng
Kính gửi: Ủy ban nhân dân các xã, phường.
Sở Xây dựng mời đại diện Ủy ban nhân dân các xã, phường dự họp.
1. Thời gian: 08 giờ 30, ngày {on:%d} tháng {on:%m} năm {on.year}.
2. Địa điểm: Hội trường tầng 3, trụ sở Sở Xây dựng.
"""
