from datetime import date, datetime

import pytest

from dealer_console.files.imports import carry_out, plan_import
from dealer_console.files.matching import Matching
from dealer_console.floor.people.exclusion import ExcludePlayer
from dealer_console.floor.people.players import ErasePlayer
from dealer_console.service import queries
from dealer_console.text.say import say
from tests.files.sheets import workbook
from tests.reports.papers import DAY, figures

LIST = """Nombre;Tarjeta;Fecha de nacimiento;Dirección;DNI;Caducidad;Checked by;Vetado;Motivo;\
Self-excluded from;Self-excluded until
Anna Puig;1;02/03/1980;"Mar 5\nRoses";4455X;31/12/2030;Núria;no;;;
Tom Brandt;2;;;;;;Sí;Past posting;;
Eva Roig;;1990-07-01;;;;;;;01/10/2026;1.4.2027
"""


def test_identities_bars_and_exclusions_import_once(casino, plan):
    casino.add_player("Eva Roig", card="3", notes="Tea")
    carry_out(casino.service, plan("players", LIST), casino.actor("manager"))

    eva, anna, _ = sorted(casino.ask(queries.people).values(), key=lambda one: one.player.number)
    checker = casino.ids["pit_boss"]
    assert anna.details[5:10] == ("1980-03-02", "Mar 5, Roses", "4455X", "2030-12-31", checker)
    assert (eva.details.card, eva.details.notes, eva.details.born) == ("3", "Tea", "1990-07-01")
    bars = figures(casino.service, "barred")["bars"]
    assert [(one["player"], one["from"], one["to"], one["reason"]) for one in bars] == [
        ("Eva Roig", "2026-10-01", "2027-04-01", "From an imported list."),
        ("Tom Brandt", "2026-10-24", None, "Past posting"),
    ]
    for again in (LIST, "name,card,barred\nTom Brandt,2,no\nAnna Puig,1,"):
        assert (plan("players", again).changes, plan("players", again).faults) == ([], [])


@pytest.mark.parametrize(
    ("cells", "born"),
    [
        (["02/03/1980", "12/31/1975"], "1980-02-03"),
        (["02.03.1980"], "1980-03-02"),
        (["1980-03-02 00:00:00"], "1980-03-02"),
        ([date(1980, 3, 2)], "1980-03-02"),
        ([datetime.fromisoformat("1980-03-02")], "1980-03-02"),
    ],
)
def test_a_date_is_read_only_the_way_that_the_list_shows(plan, cells, born):
    rows = [("name", "DOB"), *((f"P{n}", cell) for n, cell in enumerate(cells))]
    assert plan("players", workbook(rows)).changes[0].command.born == born


def test_what_cannot_be_known_is_an_error_in_a_column_matched_on_purpose(casino, tmp_path):
    rows = ["A,02/03/1980,,,", "B,2/3/80,,,", "C,2099-01-01,,,", "D,,maybe,,", "E,,,Nobody,"]
    rows += ["F,,,Marta,", "G,1980-02-30,,,", "H,29221,,,"]
    path = tmp_path / "list.csv"
    path.write_text("\n".join(["name,born,barred,checked_by,document", *rows]))
    chosen = Matching({field: field for field in ("born", "barred", "checked_by")})
    found = plan_import(casino.service, "players", path, None, chosen)
    assert [fault.why.code for fault in found.faults] == [
        *("day-ambiguous", "day-form", "born-impossible", "cell-yes-or-no", "cell-checker"),
        *("identity-incomplete", "day-form", "day-form"),
    ]


def test_a_list_neither_brings_back_the_erased_nor_bars_a_double_unnoticed(casino, plan):
    erased = casino.add_player("Eva Roig", card="3")
    casino.do(ExcludePlayer(erased, DAY, None, "Asked"), "cashier")
    casino.do(ErasePlayer(erased), "manager")
    casino.add_player("Núria Solà")

    found = plan("players", 'name,card,Self-excluded\nEva Roig,3,\n"Sola, Nuria",,yes')

    assert [(one.name, one.like_another) for one in found.changes] == [("Sola, Nuria", True)]


def test_a_column_known_only_by_its_heading_is_left_out_if_it_cannot_be_read(casino, plan):
    found = plan("players", "name,DOB,passport\nAnna,1980-01-31,X1\nTom,2/3/80,X2")
    assert [say(notice) for notice in found.listing.notices] == [
        (
            "Not imported: B (DOB). Row 3 has “2/3/80”. Write a date like 1990-12-31 or "
            "31.12.1990. Put it right, and import the file again."
        )
    ]
    carry_out(casino.service, found, casino.actor("manager"))
    details = [one.details for one in casino.ask(queries.people).values()]
    assert sorted((one.born, one.document) for one in details) == [("", "X1"), ("", "X2")]


@pytest.mark.parametrize(
    ("listed", "kept"),
    [
        ("name,excluded_from,excluded_until\nA,2026-10-01,June", {"name"}),
        (
            "name,born,document,expires,checked_by\nA,1980-01-31,X,soon,Marta",
            {"name", "born", "document"},
        ),
        ("name,born,document,checked_by\nA,?,X,Marta", {"name", "document"}),
        ("name,DOB,birthday\nA,1980-01-31,31 January", {"name"}),
    ],
)
def test_what_would_mislead_without_a_left_out_column_goes_with_it(plan, listed, kept):
    found = plan("players", listed)
    assert (set(found.listing.columns), found.faults, found.added) == (kept, [], 1)
    assert found.listing.notices
