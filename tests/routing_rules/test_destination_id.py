import pytest

from routing_rules.destination_id import DestinationId

parse = DestinationId.parse


@pytest.mark.parametrize(
    ("written", "parts"),
    [
        ("so-y-te", ("so-y-te", "", "")),
        ("ubnd-xa@02905", ("ubnd-xa", "02905", "")),
        ("so-y-te@15/van-phong", ("so-y-te", "15", "van-phong")),
        ("bo-y-te/van-phong", ("bo-y-te", "", "van-phong")),
        ("unknown:to-mau", ("unknown:to-mau", "", "")),
    ],
)
def test_an_id_keeps_its_stored_form(written, parts):
    assert parse(written) == DestinationId(*parts)
    assert str(parse(written)) == written


def test_a_kind_of_body_covers_that_body_anywhere_but_not_its_units():
    assert parse("so-y-te").covers(parse("so-y-te@15"))
    assert not parse("so-y-te@15").covers(parse("so-y-te"))
    assert not parse("so-y-te@15").covers(parse("so-y-te@19"))
    assert not parse("so-y-te").covers(parse("so-y-te@15/van-phong"))


def test_a_unit_belongs_to_one_office():
    unit = parse("so-y-te@15").with_unit("Văn phòng")
    assert str(unit) == "so-y-te@15/van-phong"
    assert unit.is_unit_of(parse("so-y-te@15"))
    assert not unit.is_unit_of(parse("so-y-te@19"))
