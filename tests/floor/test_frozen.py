from dataclasses import FrozenInstanceError, field, replace

import pytest

from dealer_console.floor.core.frozen import Frozen


class Bet(Frozen):
    seat: str
    cents: int = 5


class Noted(Bet):
    notes: list = field(default_factory=list)


def test_fields_are_given_by_place_or_name_and_kept_in_order():
    assert list(vars(Noted(cents=7, seat="1")).items()) == [
        ("seat", "1"),
        ("cents", 7),
        ("notes", []),
    ]
    assert Noted("1") == Noted("1", 5, []) == replace(Noted("2"), seat="1")
    assert Noted("1").notes is not Noted("1").notes


@pytest.mark.parametrize(
    ("args", "named"),
    [((), {}), (("1", 5, 6), {}), (("1",), {"seat": "2"}), (("1",), {"colour": "red"})],
)
def test_a_field_that_is_missing_unknown_or_doubled_is_an_error(args, named):
    with pytest.raises(TypeError):
        Bet(*args, **named)


def test_a_value_cannot_be_changed():
    with pytest.raises(FrozenInstanceError):
        Bet("1").cents = 6
    with pytest.raises(FrozenInstanceError):
        del Bet("1").cents
