from datetime import date

import pytest

from dealer_console.floor.alerts.records import Alert
from dealer_console.floor.core.incidents import Incident
from dealer_console.floor.core.mutable_state import PlayerDetails
from dealer_console.floor.people.lookalikes import barred_names
from dealer_console.floor.people.players import (
    AddPlayer,
    BarPlayer,
    DescribePlayer,
    ErasePlayer,
    MergePlayers,
)
from dealer_console.floor.people.retention import years_after
from dealer_console.floor.tables.payments import BuyIn
from dealer_console.floor.tables.seats import SeatPlayer
from dealer_console.floor.venue.payloads import Thresholds
from dealer_console.service import queries
from dealer_console.text.say import say


def listed(casino):
    return [(say(one.what), one.reason) for one in casino.find(Incident) if one.kind == "player"]


def test_every_change_of_who_a_player_is_goes_on_the_exception_list(casino):
    anna, stranger = casino.add_player(card="1"), casino.add_player("", description="grey coat")
    casino.do(DescribePlayer(PlayerDetails(stranger, "Pau", "2")))
    casino.do(DescribePlayer(PlayerDetails(anna, "Anna Puig", "1", notes="Tea")))
    assert listed(casino) == []

    casino.do(DescribePlayer(PlayerDetails(anna, "Eva Roig", "3")))
    casino.do(MergePlayers(anna, stranger), "pit_boss")
    casino.do(ErasePlayer(stranger), "manager")

    assert [what for what, _ in listed(casino)] == [
        "Player 1 was renamed",
        "The card of player 1 was changed",
        "Player 2 was merged into player 1",
        "The details of player 1 were erased",
    ]


def test_a_bar_is_lifted_or_dodged_only_by_a_supervisor(casino):
    anna = casino.add_player(card="1")
    casino.do(BarPlayer(anna), "inspector")
    assert casino.refused(BarPlayer(anna, False, "Paid up"), "cashier") == "not-allowed"
    assert casino.refused(BarPlayer(anna, False, " "), "inspector") == "reason-missing"
    for dodge in (PlayerDetails(anna, "Eva", "1"), PlayerDetails(anna, "Anna Puig")):
        assert casino.refused(DescribePlayer(dodge), "cashier") == "not-allowed"

    casino.do(BarPlayer(anna, False, "Paid up"), "inspector")

    assert listed(casino) == [("The bar on player 1 was lifted", "Paid up")]
    casino.add_player("Anna Puig")


def test_nobody_on_the_cash_log_is_erased_within_the_retention_period(casino):
    table, anna, kept = casino.open_table(), casino.add_player(), casino.add_player("A. Puig")
    casino.do(SeatPlayer(table, "1", anna))
    casino.do(BuyIn(table, "1", 3_000_00))
    casino.do(MergePlayers(kept, anna), "pit_boss")
    casino.change_settings(thresholds=Thresholds(cash_logged=9_000_00))
    blanked = DescribePlayer(PlayerDetails(kept, description="nobody"))

    casino.wait(days=5 * 365 + 1)
    assert casino.refused(ErasePlayer(kept), "manager") == "player-retained"
    assert casino.refused(blanked, "manager") == "player-retained"
    casino.wait(days=1)
    casino.do(ErasePlayer(kept), "manager")

    assert casino.ask(queries.people)[anna].label == "Player 2"
    assert years_after(date(2028, 2, 29), 5) == date(2033, 3, 1)


def test_names_like_a_barred_one(casino):
    for name in ("Núria Solà", "Пётр Семёнов", "王小明", "Tom O'Neil"):
        casino.do(BarPlayer(casino.add_player(name)), "pit_boss")
    barred = casino.ask(barred_names, casino.now.date())
    alike = ["nuria sola", "SOLA, Nuria", "Nuria Solla Vidal", "Nurai Sola", "NuriaSola"]
    alike += ["Семенов Петр", "王 小明", "Tom O’Neill", "Nu\u200bria Sola"]
    others = ["Núria", "Núria Puig", "Sola Sola", "Tim O'Neil", "王小红", ""]

    assert [name for name in alike + others if barred.like(name)] == alike


def test_a_like_name_is_refused_until_someone_has_looked(casino):
    barred, other = casino.add_player("Núria Solà"), casino.add_player("", description="red hat")
    casino.do(BarPlayer(barred), "pit_boss")
    assert casino.refused(AddPlayer("Nuria Sola")) == "player-like-barred"
    assert (
        casino.refused(DescribePlayer(PlayerDetails(other, "Sola Nuria"))) == "player-like-barred"
    )

    casino.do(AddPlayer("Nuria Sola", told_from=(barred,)))

    assert [say(one.what) for one in casino.find(Alert)] == [
        "The name is like that of player 1, who is barred"
    ]


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("\u202eEva\u200b Ro\u200dig\u2069", "Eva Roig"),
        ("علی\u200cرضا", "علی\u200cرضا"),
    ],
)
def test_unseen_characters_are_dropped_from_a_name(casino, typed, kept):
    player = casino.add_player(typed)
    assert casino.ask(queries.people)[player].details.name == kept
    assert casino.refused(AddPlayer("\u200b\u200d\u3164")) == "player-unnamed"
