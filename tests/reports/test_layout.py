from functools import partial
from io import BytesIO

import pytest
from pypdf import PdfReader

from dealer_console.reports.catalogue import REPORTS
from dealer_console.reports.dispute_sheet import dispute_paper
from dealer_console.reports.printing import PAPERS, print_out
from dealer_console.reports.slip import slip_paper
from tests.reports.extremes import NAME, NOTE, Extremes
from tests.reports.papers import WEEK, build, flaws, pages, printed, text

SINGLE = [name for name in REPORTS if name != "pack"]


@pytest.fixture(scope="module")
def extremes(tmp_path_factory):
    casino = Extremes(str(tmp_path_factory.mktemp("extremes") / "casino.db"))
    yield casino
    casino.service.close()


def squeezed(words):
    return words.replace(" ", "")


@pytest.mark.parametrize("name", REPORTS)
def test_an_empty_day(casino, name):
    pdf = print_out(casino.service, build(name)).pdf

    assert not flaws(pdf)
    assert "Casino del Port" in pages(pdf)[0]
    assert "24 Oct 2026" in pages(pdf)[0]


@pytest.mark.parametrize("name", SINGLE)
def test_nothing_is_clipped_or_overprinted(extremes, week, name):
    assert not flaws(print_out(extremes.service, build(name), "A4").pdf)
    assert not flaws(print_out(week, build(name, WEEK), "Letter").pdf)


@pytest.mark.parametrize("paper", PAPERS)
def test_nor_on_a_slip_or_a_dispute_sheet(extremes, paper):
    slip = print_out(extremes.service, partial(slip_paper, serial=extremes.serial), paper)
    sheet = partial(dispute_paper, table_id=extremes.table, dispute_id=extremes.dispute_id)

    assert len(pages(slip.pdf)) == 1
    assert not flaws(slip.pdf)
    assert not flaws(print_out(extremes.service, sheet, paper).pdf)


@pytest.mark.parametrize("paper", PAPERS)
def test_fifty_tables_are_summed_up_on_one_page(extremes, paper):
    summary, detail, *_ = pages(print_out(extremes.service, build("shift"), paper).pdf)

    assert all(f"RD{number} " in summary for number in range(2, 51))
    assert "987,654,321.00" in summary
    assert "Supervisor Manager" in summary
    assert "The float through the shift" in detail


def test_long_words_are_printed_in_full(extremes):
    assert (len(NAME), len(NOTE)) == (60, 2_000)
    register = squeezed(text(extremes.service, build("disputes")))

    assert register.count(squeezed(NOTE)) == 2
    assert squeezed(NAME) in register


def test_headings_are_repeated_and_pages_are_counted(extremes):
    sheet = printed(extremes.service, build("day"))

    with_tables = [page for page in sheet if "RD" in page]
    assert len(with_tables) > 2
    assert all("Table" in page and "Drop" in page and "Hold" in page for page in with_tables)
    for number, page in enumerate(sheet, start=1):
        assert f"Page {number} of {len(sheet)}" in page
        assert "Master game sheet" in page


def test_the_figures_of_a_column_end_on_one_line(extremes):
    summary = print_out(extremes.service, build("shift")).spots[0]

    openers = [spot for spot in summary if spot.text == "4,000.00"]
    (total,) = [spot for spot in summary if spot.text == "200,000.00"]
    assert len(openers) == 50
    assert {round(spot.left + spot.width, 2) for spot in openers} == {
        round(total.left + total.width, 2)
    }


def test_the_paper_is_the_venues_unless_another_is_asked_for(casino):
    def size(paper=None):
        read = PdfReader(BytesIO(print_out(casino.service, build("day"), paper).pdf))
        return [round(side) for side in read.pages[0].mediabox[2:]]

    assert size() == [595, 842]
    casino.change_settings(paper="Letter")
    assert size() == [612, 792]
    assert size("A4") == [595, 842]


def test_the_same_books_at_the_same_time_give_the_same_file(extremes):
    first, second = (print_out(extremes.service, build("day")).pdf for _ in range(2))

    assert first == second


def test_progress_only_goes_forward(extremes):
    told = []
    print_out(extremes.service, build("pack"), progress=lambda n, total: told.append(n / total))

    assert told == sorted(told)
    assert (told[0], told[-1]) == (0, 1)
    assert len(set(told)) > 50
