from datetime import date, timedelta

import pytest

from dealer_console.floor.alerts.records import Alert
from dealer_console.floor.cage.counter import ServePlayer
from dealer_console.floor.cage.shifts import OpenCage
from dealer_console.floor.core.incidents import Incident
from dealer_console.floor.core.records import VENUE
from dealer_console.floor.people.exclusion import ExcludePlayer, UndoExclusion
from dealer_console.floor.people.player_records import Player
from dealer_console.floor.people.players import (
    AddPlayer,
    BarPlayer,
    DescribePlayer,
    ErasePlayer,
    MergePlayers,
)
from dealer_console.floor.people.staff_records import Role
from dealer_console.floor.tables.payments import BuyIn
from dealer_console.floor.tables.seats import SeatPlayer
from dealer_console.floor.venue.payloads import Thresholds
from dealer_console.reports.source import ReportOptions
from dealer_console.service import queries, upkeep
from dealer_console.text.say import say
from tests.back_office import hire
from tests.reports.papers import DAY, build, figures, printed, text

PAPERS = {"born": "1980-02-29", "address": "Mar 5, Roses", "document": "DNI 4455X"}
WEEK_ON = DAY + timedelta(days=7)


@pytest.fixture
def table(casino):
    casino.do(OpenCage(50_000_00, {100_00: 500}), "cashier", "pit_boss")
    return casino.open_table()


def details(casino, player):
    return casino.ask(queries.people, [player])[player].details


def describe(casino, player, checked=False, **changes):
    typed = details(casino, player)._replace(checked_by="", **changes)
    return DescribePlayer(typed, checked=checked)


def test_from_the_set_amount_in_a_day_a_checked_and_valid_document_is_needed(casino, table):
    anna = casino.add_player(**PAPERS, expires=str(DAY))
    casino.do(SeatPlayer(table, "1", anna))
    casino.do(BuyIn(table, "1", 1_500_00))
    casino.change_settings(thresholds=Thresholds(identity_from=2_000_00))
    by_card = ServePlayer("buy-in", 500_00, anna, tender="card", reference="A1")

    assert casino.refused(BuyIn(table, "2", 2_000_00)) == "player-needed"
    assert casino.refused(BuyIn(table, "1", 500_00)) == "identity-needed"
    assert casino.refused(by_card, "cashier") == "identity-needed"
    casino.do(ServePlayer("cash-out", 1_999_00, anna), "cashier")
    assert casino.refused(ServePlayer("cash-out", 1_00, anna), "cashier") == "identity-needed"

    assert casino.refused(describe(casino, anna, checked=True)) == "not-allowed"
    casino.do(describe(casino, anna, checked=True), "cashier")
    casino.do(by_card, "cashier")
    assert details(casino, anna).checked_by == casino.ids["cashier"]

    casino.wait(days=1)
    assert casino.refused(ServePlayer("cash-out", 2_000_00, anna), "cashier") == "identity-expired"
    assert casino.refused(describe(casino, anna, checked=True), "cashier") == "document-expired"


def test_a_check_is_of_one_document_and_cannot_be_put_in_anothers_name(casino):
    assert casino.refused(AddPlayer("Anna", checked=True), "cashier") == "identity-incomplete"
    forged = AddPlayer("Anna", **PAPERS, checked_by=casino.ids["manager"])
    assert casino.refused(forged, "cashier") == "not-allowed"
    assert casino.refused(AddPlayer("Anna", born="2030-01-01")) == "born-impossible"
    anna = casino.add_player(**PAPERS, checked=True)

    casino.do(describe(casino, anna, address="Elsewhere"))
    assert details(casino, anna).checked_on == str(DAY)
    casino.do(describe(casino, anna, document="Passport 1"))
    assert details(casino, anna).checked_by == ""


def test_someone_under_age_is_refused_until_their_birthday(casino, table):
    young, twin = casino.add_player("Pau", born="2008-10-25"), casino.add_player("Pau V.")
    casino.do(MergePlayers(twin, young), "pit_boss")
    sale, paid = ServePlayer("buy-in", 5_00, twin), ServePlayer("cash-out", 5_00, twin)

    assert casino.refused(SeatPlayer(table, "1", young)) == "player-under-age"
    assert (
        casino.refused(sale.but(reason="Looks older"), "cashier", "manager") == "player-under-age"
    )
    assert casino.refused(describe(casino, twin, born="2000-10-25"), "cashier") == "not-allowed"
    assert casino.refused(paid, "cashier") == "approval-reason-needed"
    casino.do(paid.but(reason="Stake returned"), "cashier", "manager")

    casino.wait(days=1)
    casino.do(sale, "cashier")


def test_identity_stays_out_of_the_journal_and_is_erased(either_casino):
    casino = either_casino
    anna = casino.add_player(**PAPERS, checked=True)
    assert details(casino, anna).document == "DNI 4455X"
    bodies = casino.ask(lambda books: " ".join(row["body"] for row, _ in books.event_rows(VENUE)))
    assert [value for value in PAPERS.values() if value in bodies] == []

    casino.do(ErasePlayer(anna), "manager")

    assert not any(details(casino, anna)[1:])


def test_nothing_overrides_a_self_exclusion_but_their_own_money_is_paid(casino, table):
    anna = casino.add_player(card="77")
    casino.do(SeatPlayer(table, "1", anna))
    casino.do(ServePlayer("deposit", 300_00, anna), "cashier")
    casino.change_settings(small_venue=True)
    casino.do(ExcludePlayer(anna, DAY + timedelta(days=1), WEEK_ON, "Asked"), "cashier")
    casino.do(BuyIn(table, "1", 100_00))
    casino.wait(days=1)
    casino.do(ExcludePlayer(anna, DAY, DAY + timedelta(days=2), "Shorter"), "cashier")
    casino.do(BarPlayer(anna), "manager")
    casino.do(BarPlayer(anna, False, "Trying"), "manager")

    for command, who in (
        (BuyIn(table, "1", 100_00, reason="Please"), "dealer"),
        (ServePlayer("buy-in", 100_00, anna, reason="Please", tender="front_money"), "cashier"),
        (ServePlayer("deposit", 100_00, anna, reason="Please"), "cashier"),
    ):
        assert casino.refused(command, who, "manager") == "player-excluded-until"
    casino.do(ServePlayer("cash-out", 100_00, anna), "cashier")
    casino.do(ServePlayer("return", 300_00, anna), "cashier")

    casino.wait(days=6)
    assert casino.refused(BuyIn(table, "1", 100_00)) == "player-excluded-until"
    casino.wait(days=1)
    casino.do(BuyIn(table, "1", 100_00))


def test_a_self_exclusion_survives_merging_a_new_card_and_erasure(casino, table):
    anna, other = casino.add_player(card="77", **PAPERS), casino.add_player("Eva Roig", card="78")
    casino.do(ExcludePlayer(anna, DAY, None, "Asked"), "pit_boss")
    casino.do(MergePlayers(other, anna), "pit_boss")
    casino.do(describe(casino, other, card="79"), "pit_boss")
    casino.do(ErasePlayer(other), "manager")

    for card in ("77", "78", "79"):
        [found] = casino.ask(queries.search_players, card)
        assert (found.label, found.player.id) == ("Player 2", other)
        assert casino.refused(AddPlayer("New", card)) == "card-taken"
    for again in (AddPlayer("puig, ANNA"), AddPlayer("New", document="dni 4455-x")):
        assert casino.refused(again) == "player-like-barred"
    assert casino.refused(ServePlayer("buy-in", 5_00, anna), "cashier") == "player-excluded"
    casino.do(SeatPlayer(table, "1", anna))
    assert [one.what.code for one in casino.find(Alert)] == ["alert-barred-seated"]
    assert not upkeep.verify(casino.service.database).faults


def test_only_two_managers_undo_one_and_the_report_says_who_and_why(casino):
    hire(casino, "deputy", Role.MANAGER)
    casino.change_settings(small_venue=True)
    anna, eva, tom = map(casino.add_player, ("Anna Puig", "Eva Roig", "Tom Brandt"))
    for player in (anna, eva):
        casino.do(ExcludePlayer(player, DAY, WEEK_ON, "Asked"), "cashier")
    casino.do(BarPlayer(tom, reason="Past posting"), "inspector")
    undo = UndoExclusion(eva, casino.get(Player, VENUE, eva).exclusions[0].bar, "Wrong Eva")

    assert casino.refused(undo, "manager") == "not-allowed"
    assert casino.refused(undo, "manager", "pit_boss") == "not-allowed"
    casino.wait(days=1)
    casino.do(undo, "manager", "deputy")

    assert "was undone as a mistake" in say(casino.find(Incident)[-1].what)
    assert {one["state"] for one in figures(casino.service, "barred")["bars"]} == {"in-force"}
    bars = figures(casino.service, "barred", ReportOptions())["bars"]
    assert [(one["player"], one["kind"], one["state"], one["signers"]) for one in bars] == [
        ("Anna Puig", "self-exclusion", "in-force", ["<b>R&D"]),
        ("Eva Roig", "self-exclusion", "lifted", ["<b>R&D"]),
        ("Tom Brandt", "bar", "in-force", ["Ivo"]),
    ]
    page = text(casino.service, build("barred", ReportOptions()))
    assert "Tom Brandt — 24 Oct 2026 No end Ivo Past posting" in page
    assert "Lifted by Marta, Deputy: Wrong Eva" in page


def test_a_reportable_day_is_one_sheet_with_the_details_and_every_payment(casino, table):
    anna, logged = casino.add_player(**PAPERS, checked=True), casino.add_player("Tom")
    stranger = casino.add_player("", description="grey coat")
    casino.do(SeatPlayer(table, "1", stranger))
    casino.do(BuyIn(table, "1", 3_000_00))
    casino.do(ServePlayer("buy-in", 7_500_00, anna), "cashier")
    casino.do(ServePlayer("buy-in", 400_00, anna, tender="cheque", reference="C9"), "cashier")
    casino.do(ServePlayer("buy-in", 9_000_00, logged), "cashier")
    casino.do(MergePlayers(anna, stranger), "pit_boss")

    [page] = printed(casino.service, build("reportable"))
    [sheet] = figures(casino.service, "reportable")["players"]

    wanted = ["Anna Puig", "29 Feb 1980", "Mar 5, Roses", "DNI 4455X", "checked by Núria", "C9"]
    assert [
        words for words in [*wanted, "Cash in 10,500.00", "Total 10,900.00"] if words not in page
    ] == []
    assert (sheet["cash_in"], sheet["born"], len(sheet["payments"])) == (
        "10500.00",
        "1980-02-29",
        3,
    )
    assert date.fromisoformat(sheet["checked_on"]) == DAY
