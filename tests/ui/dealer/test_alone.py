"""The dealer's screen while its server is away."""

import copy

import pytest

from dealer_console.floor.hands.play import VoidHand
from dealer_console.service.service import Service
from tests.faults.relay import Relay
from tests.ui.driver import Driver


@pytest.fixture
def casino(server_casino):
    return server_casino


@pytest.fixture
def relay(postgres):
    with Relay(postgres.port) as made:
        yield made


@pytest.fixture
def dealer(casino, table, relay):
    far = copy.copy(casino)
    far.service = Service.open(relay.url(casino.db), providers=casino.service.providers)
    with far.service, Driver(far, table) as driver:
        driver.casino = casino
        yield driver


def back_again(dealer, relay):
    relay.heal()
    return dealer.until(lambda: not dealer.session.alone).settle()


def test_play_goes_on_and_a_half_typed_bet_outlasts_the_servers_return(dealer, relay):
    dealer.press("f1 10 enter 8")
    relay.break_link()
    assert dealer.press("8 8").call == "Three of a kind: pay 11 to 1"
    assert dealer.session.alone and not dealer.notice and dealer.tray == 4000
    assert "on paper" in dealer.press("m 21").notice and not dealer.sheet
    for needs_server in ("m 11", "m 33", "m 43"):
        assert dealer.press(needs_server).notice == "That waits until the server is back."
    assert "aloud" in dealer.press("x").notice
    dealer.press("f1 2")
    back_again(dealer, relay).press("5 enter 4 j 9")
    assert dealer.net["1"] == 25 and dealer.tray == 3865


def test_a_silent_link_delays_one_key_and_loses_none(dealer, relay):
    dealer.press("f1 10 enter 4")
    relay.silence()
    assert dealer.press("j 9", ahead=True).screen.link.now.hand.settlement
    assert back_again(dealer, relay).state.played.entries[1:] == ("deal 4", "deal j", "deal 9")


def test_the_dealer_is_told_when_play_is_held(casino, dealer, relay):
    said = []
    dealer.session.trouble.connect(said.append)
    dealer.press("f1 10 enter 4")
    relay.break_link()
    dealer.press("j 9")
    casino.do(VoidHand(dealer.table, "Misdeal"), "pit_boss")
    back_again(dealer, relay)
    assert [one.code for one in said] == ["outbox-held"]
    assert dealer.screen.link.now.played.status == "void"
