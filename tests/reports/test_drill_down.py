from collections import Counter
from functools import partial
from typing import get_args

from dealer_console.floor.tables.shifts import BeginCount
from dealer_console.reports.catalogue import REPORTS
from dealer_console.reports.document import Facts, Grid, LinkKind, as_cell
from dealer_console.reports.drill_down import drill_down
from dealer_console.reports.printing import print_out
from tests.disputed import RED_DOG
from tests.reports.papers import WEEK, blocks, build, document, flaws, rows, text, tiles


def behind(link):
    return partial(drill_down, link=link)


def links(paper):
    cells = [cell for grid in blocks(paper, Grid) for row in grid.rows for cell in row.cells]
    cells += [value for facts in blocks(paper, Facts) for _, value in facts.pairs]
    return [cell.link for cell in map(as_cell, cells) if cell.link]


def test_from_the_days_win_down_to_a_hand(demo):
    shift = document(demo, behind(tiles(document(demo, build("day")))["Win"].link))
    hands = rows(document(demo, behind(tiles(shift)["Hands"].link)), "")

    nets = [hand["Net of the hands"].text.removesuffix(".00") for hand in hands]
    assert nets == ["−45", "0", "−385", "300", "−220", "160", "0", "−150", "−340"]
    assert "Hand 5 RD1 · Red Dog" in text(demo, behind(hands[4]["Wagered"].link))


def test_a_variance_opens_onto_its_leads_and_a_fill_onto_its_slips(demo):
    summary = document(demo, build("shift"))
    sheet = document(demo, behind(tiles(summary)["Variance"].link))
    fills = rows(sheet, "The float")[1][""]

    leads = text(demo, behind(tiles(sheet)["Variance"].link))
    assert "These are leads, not findings." in leads
    assert "5 to 1 in place of 4 to 1" in leads
    assert "Total 1,000.00 500.00" in text(demo, behind(fills.link))


def test_every_kind_of_figure_opens(week):
    waiting = [link for name in REPORTS for link in links(document(week, build(name, WEEK)))]
    seen, opened = set(), Counter()
    for link in waiting:
        if link not in seen and opened[link.kind] < 12:
            seen.add(link)
            opened[link.kind] += 1
            waiting += links(document(week, behind(link)))
            if opened[link.kind] == 1:
                assert not flaws(print_out(week, behind(link)).pdf)

    assert set(opened) == set(get_args(LinkKind))


def test_nothing_behind_a_figure_gives_a_blind_count_away(casino):
    table = RED_DOG.played(casino)
    found = links(document(casino.service, build("shift")))
    casino.do(BeginCount(table))

    assert found
    for link in set(found):
        assert "75.00" not in text(casino.service, behind(link))
