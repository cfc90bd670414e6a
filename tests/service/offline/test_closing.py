"""Closing a console whose server is silent, or only busy."""

import threading

import pytest

from dealer_console.floor.people.players import AddPlayer
from dealer_console.floor.tables.payments import Tip
from dealer_console.service import queries
from dealer_console.store import limits, server_link
from dealer_console.ui.background.session import Session
from tests.outpost import CONSOLE


@pytest.fixture
def session(qapp, post, monkeypatch):
    """Outside a hurry, it would wait for its server longer than any test runs."""
    monkeypatch.setattr(server_link, "ANSWER_SECONDS", 3_600)
    monkeypatch.setattr(limits, "LONG_ANSWER_SECONDS", 3_600)
    post.db += "?connect_timeout=3600"
    post.restart()
    post.ask(post.service.keep_up)
    return Session(post.service, CONSOLE)


@pytest.mark.parametrize("connected", [True, False])
def test_a_silent_server_is_given_up_and_the_last_entries_are_kept(
    casino, table, post, session, connected
):
    post.relay.silence()
    if not connected:
        post.service.database.engine.dispose()
    way_out = threading.Timer(30, post.relay.heal)
    way_out.start()
    session.ask(session, queries.venue, print)
    for cents in (1_00, 2_00):
        session.execute(session, Tip(table, cents), post.actor("dealer"))
    session.close()
    way_out.cancel()
    assert post.service.alone and casino.shift(table).tips == 0
    post.relay.heal()
    post.restart()
    assert post.reconnect() is None and casino.shift(table).tips == 3_00


def test_a_server_that_answers_is_waited_for(casino, post, session, monkeypatch):
    monkeypatch.setattr(server_link, "CLOSING_SECONDS", 2)

    def slow():
        with post.service.reading() as repository:
            repository.connection.exec_driver_sql("SELECT pg_sleep(2.3)")

    session.in_turn(session, slow)
    session.execute(session, AddPlayer("Anna Puig"), post.actor("dealer"))
    session.close()
    assert len(casino.ask(queries.people)) == 1
