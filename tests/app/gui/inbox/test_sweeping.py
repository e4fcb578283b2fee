from tests.app.office.desks import letter
from tests.routing_rules.procedures.cases import procedure


def test_f9_sends_our_post_and_our_procedures_but_not_another_bodys(clerk):
    theirs = procedure("Cấp chứng chỉ hành nghề dược", agency="Sở Y tế")
    ours = procedure("Đăng ký khai sinh", sector="Hộ tịch", agency="UBND cấp xã")
    clerk.drop(letter(), theirs, ours)
    remarks = []
    clerk.window.session.notified.connect(remarks.append)

    clerk.press("F9", "Return")

    assert [clerk.entry(number).status for number in (1, 2, 3)] == ["dispatched", "routed", "dispatched"]
    assert clerk.entry(3).lead_name == "Văn phòng Hội đồng nhân dân và Ủy ban nhân dân"
    assert remarks[0].startswith("Để lại 1 thủ tục của cơ quan khác")
