import pypdfium2
import pytest

from dealer_console.floor.tables.payments import BuyIn
from dealer_console.floor.tables.seats import SeatPlayer
from dealer_console.reports.pdf import scripts, system_fonts
from dealer_console.reports.pdf.scripts import PLAIN, runs
from dealer_console.reports.printing import print_out
from dealer_console.text.say import dotted
from tests.reports.papers import build, figures, flaws, pages

NAMES = ("王小明", "山田 はなこ", "محمد علي", "שרה לוי", "अर्जुन")


@pytest.fixture
def rated(casino):
    table = casino.open_table()
    for seat, name in enumerate(NAMES, start=1):
        casino.do(SeatPlayer(table, str(seat), casino.add_player(name, card=f"70{seat}")))
        casino.do(BuyIn(table, str(seat), 100_00))
    return casino.service


def test_names_print_in_a_font_that_has_them(rated):
    pdf = print_out(rated, build("players")).pdf
    page = pages(pdf)[0]

    assert ["王小明" in page, "はなこ" in page, "Player 5 · 705" in page] == [True] * 3
    assert [number for number in range(1, 5) if f"Player {number}" in page] == []
    assert flaws(pdf) == []
    with pypdfium2.PdfDocument(pdf) as read:
        words = read[0].get_textpage()
        boxes = [words.get_charbox(words.get_text_range().index(letter)) for letter in "王小"]
    assert all(right - left > 5 for left, _, right, _ in boxes)


def test_without_a_font_a_player_prints_as_their_number(rated, monkeypatch):
    monkeypatch.setattr(system_fonts, "font_with", lambda letter: None)
    page = pages(print_out(rated, build("players")).pdf)[0]

    assert ("Player 1 · 701" in page, "Player 2 · 702" in page, "?" in page) == (True, True, False)
    assert figures(rated, "players")["players"][0]["player"] == NAMES[0]
    assert [run.text for run in scripts.runs.__wrapped__("a 王", PLAIN)] == ["a ", "?"]


@pytest.mark.parametrize(
    ("name", "drawn"),
    [("שרה לוי", "יול הרש"), ("محمد", "\ufeaa\ufee4\ufea4\ufee3"), ("\u202eEva\u200b", "Eva")],
)
def test_a_name_runs_its_own_way_and_leaves_the_rest_in_order(name, drawn):
    line = "".join(run.text for run in runs(dotted(name, "703", "Barred"), PLAIN))
    assert line == f"{drawn} · 703 · Barred"
