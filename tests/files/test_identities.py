from datetime import date, datetime

import pytest

from dealer_console.files.imports import carry_out
from dealer_console.floor.people.exclusion import ExcludePlayer
from dealer_console.floor.people.players import ErasePlayer
from dealer_console.service import queries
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


def test_what_cannot_be_known_is_an_error(plan):
    rows = ["A,02/03/1980,,,", "B,2/3/80,,,", "C,2099-01-01,,,", "D,,maybe,,", "E,,,Nobody,"]
    rows += ["F,,,Marta,", "G,1980-02-30,,,", "H,29221,,,"]
    found = plan("players", "\n".join(["name,born,barred,checked_by,document", *rows]))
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
