"""Tenders, markers and front money."""

from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest

from dealer_console.engine.phrase import Refusal
from dealer_console.floor.alerts.records import Alert
from dealer_console.floor.cage.count_room import CountBoxes
from dealer_console.floor.cage.counter import ReverseCagePayment, ServePlayer
from dealer_console.floor.cage.records import Cage
from dealer_console.floor.cage.shifts import OpenCage
from dealer_console.floor.core.incidents import Incident, LooseMoney
from dealer_console.floor.core.records import CAGE, VENUE
from dealer_console.floor.credit.commands import PrintMarker, SetCreditLimit, WriteOffMarker
from dealer_console.floor.credit.records import Marker, standing_of
from dealer_console.floor.people.player_records import Payment, Player, PlayerDay
from dealer_console.floor.people.players import ErasePlayer, MergePlayers
from dealer_console.floor.tables.outages import PaperBuyIn, RecordOutage
from dealer_console.floor.tables.payment_events import Paid
from dealer_console.floor.tables.payments import BuyIn, ReversePayment
from dealer_console.floor.tables.seats import SeatPlayer
from dealer_console.floor.tables.shift_records import Outage
from dealer_console.service import upkeep
from dealer_console.service.service import Service


class Regular:
    """A player with a limit of 5,000, seated at two tables."""

    def __init__(self, casino):
        self.casino, self.id = casino, casino.add_player()
        casino.do(OpenCage(40_000_00, {100_00: 900}), "cashier", "pit_boss")
        self.tables = [casino.open_table("RD1"), casino.open_table("RD2", dealer="dealer2")]
        for table in self.tables:
            casino.do(SeatPlayer(table, "1", self.id), "pit_boss")
        casino.do(SetCreditLimit(self.id, 5_000_00), "manager")

    @property
    def standing(self):
        return self.casino.ask(standing_of, self.casino.get(Player, VENUE, self.id))

    def marker(self, cents, table=0):
        sale = BuyIn(self.tables[table], "1", cents, tender="marker")
        return sale, ("dealer", "dealer2")[table], "pit_boss"

    def at_cage(self, kind, cents, tender="cash", reference="A1"):
        return ServePlayer(kind, cents, self.id, tender=tender, reference=reference), "cashier"

    def owed(self):
        return [(marker.serial, marker.owed) for marker in self.casino.find(Marker)]


@pytest.fixture
def anna(casino):
    yield Regular(casino)
    assert upkeep.verify(casino.service.database).faults == []


def number(result):
    return result.place_of(Paid).number


def test_a_limit_holds_over_the_whole_venue(casino, anna):
    casino.do(*anna.marker(3_000_00))
    assert casino.refused(*anna.marker(2_500_00, 1)) == "credit-exceeded"
    assert (
        casino.refused(*anna.at_cage("buy-in", 2_500_00, "marker"), "pit_boss") == "credit-exceeded"
    )
    casino.do(*anna.at_cage("buy-in", 2_000_00, "marker"), "pit_boss")
    assert (anna.standing, anna.owed()) == ((5_000_00, 5_000_00, 0), [(1, 3_000_00), (2, 2_000_00)])


def test_of_two_consoles_racing_for_the_last_of_a_limit_one_wins(either_casino):
    casino, anna, start = either_casino, Regular(either_casino), Barrier(2)
    casino.do(*anna.marker(3_000_00))

    def race(table):
        sale, *signers = anna.marker(2_000_00, table)
        with Service.open(casino.db, providers=casino.service.providers) as console:
            start.wait()
            try:
                return console.execute(sale, casino.actor(*signers)).the(Paid).reference
            except Refusal as refusal:
                return refusal.code

    with ThreadPoolExecutor(2) as consoles:
        assert sorted(consoles.map(race, (0, 1))) == ["2", "credit-exceeded"]
    assert anna.owed() == [(1, 3_000_00), (2, 2_000_00)]


def test_who_sets_a_limit_signs_a_marker_and_writes_it_off(casino, anna):
    sale, dealer, supervisor = anna.marker(500_00)
    assert casino.refused(SetCreditLimit(anna.id, 9_000_00), "pit_boss") == "not-allowed"
    assert casino.refused(sale, dealer) == "approval-needed"
    assert casino.refused(sale, dealer, "cashier") == "not-allowed"
    assert casino.refused(sale.but(seat="2"), dealer, supervisor) == "tender-player-needed"
    casino.do(sale, dealer, supervisor)
    casino.do(*anna.at_cage("repayment", 200_00))
    assert casino.refused(WriteOffMarker(1, "Gone"), "pit_boss") == "not-allowed"
    assert casino.refused(WriteOffMarker(1, " "), "manager") == "reason-missing"
    casino.do(WriteOffMarker(1, "Gone"), "manager")
    assert casino.refused(WriteOffMarker(1, "Gone"), "manager") == "marker-settled"
    assert (anna.standing, [one.amount for one in casino.find(LooseMoney)]) == (
        (0, 0, 0),
        [-300_00],
    )


def test_markers_are_repaid_oldest_first_in_money_chips_or_front_money(casino, anna):
    for cents in (1_000_00, 500_00, 500_00):
        casino.do(*anna.marker(cents))
    assert casino.refused(*anna.at_cage("repayment", 2_000_01)) == "repayment-too-large"
    assert casino.refused(*anna.at_cage("repayment", 100_00, "marker")) == "tender-unsuitable"
    casino.do(*anna.at_cage("repayment", 1_100_01, "cheque"))
    assert anna.owed() == [(1, 0), (2, 399_99), (3, 500_00)]
    casino.do(*anna.at_cage("cash-out", 500_00, "marker"))
    casino.do(*anna.at_cage("deposit", 400_00))
    casino.do(*anna.at_cage("repayment", 399_99, "front_money"))
    assert (anna.standing, casino.get(Cage, CAGE).cash) == ((5_000_00, 0, 1), 40_400_00)


def test_a_reversed_marker_keeps_its_number_and_a_repaid_one_stays(casino, anna):
    table = anna.tables[0]
    first, second = (number(casino.do(*anna.marker(500_00))) for _ in range(2))
    repayment = number(casino.do(*anna.at_cage("repayment", 100_00)))
    assert casino.refused(ReversePayment(table, first, "x"), "pit_boss") == "marker-part-settled"
    casino.do(ReversePayment(table, second, "Keyed twice"), "pit_boss")
    casino.do(ReverseCagePayment(repayment, "Another player"), "pit_boss")
    casino.do(*anna.marker(50_00))
    assert anna.owed() == [(1, 500_00), (2, 0), (3, 50_00)]
    assert [marker.void for marker in casino.find(Marker)] == [False, True, False]
    for _ in range(2):
        casino.do(PrintMarker(1))
    assert [one.kind for one in casino.find(Incident)].count("reprint") == 1


def test_front_money_is_held_drawn_and_returned(casino, anna):
    draw = BuyIn(anna.tables[0], "1", 600_00, tender="front_money")
    deposit = number(casino.do(*anna.at_cage("deposit", 1_000_00, "transfer")))
    casino.do(draw)
    assert casino.refused(draw) == "front-money-short"
    assert casino.refused(*anna.at_cage("return", 400_01)) == "front-money-short"
    assert casino.refused(ReverseCagePayment(deposit, "x"), "pit_boss") == "front-money-short"
    assert casino.refused(ErasePlayer(anna.id), "manager") == "player-has-account"
    casino.do(*anna.at_cage("cash-out", 100_00, "front_money"))
    casino.do(*anna.at_cage("return", 500_00))
    assert (anna.standing.held, casino.get(Cage, CAGE).cash) == (0, 39_500_00)


def test_a_second_record_gives_no_second_limit_once_merged(casino, anna):
    twin = casino.add_player("Marta Vidal")
    casino.do(SetCreditLimit(twin, 4_000_00), "manager")
    casino.do(ServePlayer("buy-in", 3_500_00, twin, tender="marker"), "cashier", "pit_boss")
    casino.do(MergePlayers(anna.id, twin), "manager")
    assert casino.refused(*anna.marker(1_000_00)) == "credit-exceeded"
    casino.do(*anna.at_cage("repayment", 3_500_00))
    assert (anna.standing, anna.owed()) == ((4_000_00, 0, 0), [(1, 0)])


def test_a_card_on_an_outages_paper_is_booked_as_a_card_and_a_marker_is_not_taken(casino, anna):
    began = casino.now
    casino.wait(hours=1)

    def outage(tender):
        paper = PaperBuyIn(began, "1", 100_00, tender, "A1")
        return RecordOutage(anna.tables[0], Outage(began, casino.now, "Power cut"), (paper,))

    assert casino.refused(outage("marker"), "pit_boss") == "tender-unsuitable"
    casino.do(outage("card"), "pit_boss")
    assert casino.shift(anna.tables[0]).paper == {"card": 100_00}


def test_only_cash_counts_towards_the_cash_thresholds(casino, anna):
    def raised():
        return sorted(one.kind for one in casino.find(Alert))

    casino.do(*anna.at_cage("buy-in", 9_999_00, "card"))
    casino.do(ServePlayer("buy-in", 5_000_00, tender="card", reference="A2"), "cashier")
    assert raised() == []
    casino.do(*anna.at_cage("buy-in", 1_00, "transfer"))
    assert raised() == ["other-tenders"]
    casino.do(*anna.at_cage("deposit", 3_000_00))
    assert raised() == ["cash-logged", "other-tenders"]
    assert [(one.cash_in, one.other_in) for one in casino.find(PlayerDay)] == [
        (3_000_00, 10_000_00)
    ]
    stranger = ServePlayer("buy-in", 10_000_00, tender="card", reference="A3")
    assert casino.refused(stranger, "cashier") == "player-needed"


@pytest.mark.parametrize(
    "typed",
    [
        "4111111111111111",
        "visa 4111 1111 1111 1111 12/27",
        "3782-822463-10005",
        "５５５５５５５５５５５５４４４４",
    ],
)
def test_a_reference_is_needed_and_is_never_a_cards_number(casino, anna, typed):
    assert casino.refused(*anna.at_cage("buy-in", 50_00, "card", " ")) == "reference-missing"
    assert casino.refused(*anna.at_cage("buy-in", 50_00, "card", typed)) == "reference-card-number"
    casino.do(*anna.at_cage("buy-in", 50_00, "card", "1111 / 834201"))
    casino.do(*anna.at_cage("buy-in", 50_00, "cash", typed))
    assert [one.reference for one in casino.find(Payment)] == ["1111 / 834201", ""]


def test_the_count_room_counts_each_kind_and_none_hides_another(casino, anna):
    table = anna.tables[0]
    casino.do(BuyIn(table, "1", 300_00))
    casino.do(BuyIn(table, "1", 200_00, tender="card", reference="A1"))
    casino.do(*anna.marker(500_00))
    casino.close_table(table)
    count = CountBoxes(table, casino.shift(table).id, 1_000_00, 0, 0, "Swapped")
    count = count.but(paper={"card": 300_00, "marker": 500_00}, notes={50_00: 4})
    assert casino.refused(count.but(notes={50_00: 5}), "inspector", "manager") == "notes-differ"
    assert casino.refused(count.but(notes={40_00: 5}), "inspector", "manager") == "notes-unknown"
    casino.do(count, "inspector", "manager")
    shift = casino.shift(table)
    assert (shift.drop, shift.buy_ins) == (1_000_00, 1_000_00)
    assert [*shift.buy_ins_by_tender.values()] == [300_00, 200_00, 0, 0, 500_00, 0]
    assert [*shift.drop_by_tender.values()] == [200_00, 300_00, 0, 0, 500_00, 0]
    found = [one.amount for one in casino.find(Incident) if one.kind == "variance"]
    assert sorted(found) == [-100_00, 100_00]
