from routing_rules.context import Context, Precedent
from routing_rules.letters.review import Trial, cross_validate
from routing_rules.letters.telling_words import telling_words
from routing_rules.office.units import find_office
from tests.routing_rules.letters.cases import PROVINCE

HEALTH, POLICE = "so-y-te@15", "cong-an-tinh@15"
ROWS = (
    Precedent(subject="tiêm chủng cho trẻ sơ sinh", destination=HEALTH),
    Precedent(subject="lịch tiêm chủng mùa đông", destination=HEALTH),
    Precedent(subject="chiến dịch Hoa Ban", destination=POLICE),
)


def test_a_row_is_not_tried_against_itself():
    trial = cross_validate(ROWS, Context(office=find_office(PROVINCE)))
    assert (trial.tried, trial.right, trial.sure) == (3, 2, trial.right_when_sure)


def test_rows_of_unknown_units_are_not_tried():
    rows = [Precedent(subject="tiêm chủng", destination="gone")]
    assert cross_validate(rows, Context(office=find_office(PROVINCE))) == Trial()


def test_the_words_of_a_unit_are_those_that_recur_in_its_letters_alone():
    words = telling_words(Context(office=find_office(PROVINCE), precedents=ROWS))
    assert words == {HEALTH: ("tiêm chủng",), POLICE: ()}


def test_the_words_of_a_unit_are_whole_words_that_say_something():
    subjects = ("V/v báo cáo xây dựng nông thôn mới, bến đò ở Bảo Thắng", "V/v báo cáo kết quả xây dựng nông thôn mới")
    rows = tuple(Precedent(subject=each, destination=HEALTH) for each in (*subjects, "V/v chợ phiên Bảo Thắng"))
    words = telling_words(Context(office=find_office(PROVINCE), precedents=rows))
    assert set(words[HEALTH]) == {"xây dựng", "nông thôn mới", "Bảo Thắng"}
