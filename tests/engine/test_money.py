import pytest
from hypothesis import given
from hypothesis import strategies as st

from dealer_console.engine.money import MAX_AMOUNT, brief, cut, percent_of, plain, read_amount
from dealer_console.engine.phrase import Refusal


@pytest.mark.parametrize(
    ("word", "cents"),
    [("10", 10_00), ("2.5", 2_50), ("2,50", 2_50), ("0", 0), ("007.05", 7_05), ("0" * 5000, 0)],
    ids=lambda value: str(value)[:8],
)
def test_amounts(word, cents):
    assert read_amount(word) == cents


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("amount-ambiguous", ["1,000", "1.000", "12.345"]),
        (
            "amount-unreadable",
            ["", ".5", "5.", "-5", "+5", "1e3", "1_0", "٥", "²", "1,000.00", "5\n"],
        ),
        ("amount-too-large", ["1" + "0" * 12, "9" * 5000]),
        ("amount-not-chips", ["0.25", "10.01"]),
    ],
)
def test_refused_amounts(code, words):
    for word in words:
        with pytest.raises(Refusal, match=code):
            read_amount(word, chip=50)


@given(st.integers(0, MAX_AMOUNT))
def test_what_is_written_reads_back(cents):
    assert read_amount(plain(cents)) == read_amount(brief(cents)) == cents


def test_a_loss_under_one_unit_keeps_its_sign():
    assert plain(-50) == "-0.50"


@pytest.mark.parametrize(
    ("cents", "percent", "chip", "share"),
    [
        (100_00, 29_00, 1, 29_00),
        (99_50, 2_50, 50, 2_00),
        (9_50, 5_00, 50, 0),
        (7_00, 100_00, 50, 7_00),
    ],
)
def test_a_percentage_is_exact_and_rounded_down(cents, percent, chip, share):
    assert percent_of(cents, percent, chip) == share


@pytest.mark.parametrize(
    ("cents", "denominations", "chips"),
    [
        (131_50, [50, 1_00, 5_00, 25_00, 100_00], {100_00: 1, 25_00: 1, 5_00: 1, 1_00: 1, 50: 1}),
        (30_00, [25_00, 10_00], {10_00: 3}),
        (-10_00, [5_00], {5_00: 2}),
        (7_00, [5_00], {}),
    ],
)
def test_the_chips_to_cut(cents, denominations, chips):
    assert cut(cents, denominations) == chips


@given(st.dictionaries(st.sampled_from([50, 1_00, 2_50, 20_00, 25_00, 100_00]), st.integers(0, 30)))
def test_an_amount_made_of_chips_can_be_cut(held):
    cents = sum(value * count for value, count in held.items())
    assert sum(value * count for value, count in cut(cents, held).items()) == cents
