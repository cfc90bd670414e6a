"""The dealer's screen when the database, the program or the keys go wrong."""

from random import Random

import pytest
from sqlalchemy import event

from dealer_console.paths import user_folder
from dealer_console.service import upkeep
from dealer_console.service.service import Service
from dealer_console.ui.entry import keys
from dealer_console.ui.widgets.positions import SCAN_CODES
from tests.ui.driver import Driver

ANY_KEY = sorted(
    {*SCAN_CODES.values(), *"*/", "enter", "space", "backspace", "escape", "tab"}
    | {"left", "right", "up", "down", *(f"f{number}" for number in range(1, 13))}
)
SEED, STEPS = 1, 300
GAMES = {
    "red-dog": "",
    "brag": "1 2 50 enter 3 2 50 enter 5 2 20 enter",
    "set-i-mig": "",
    "baccarat-banque": "1 enter 900 enter space",
}


def crash_log():
    return "".join(path.read_text() for path in user_folder("log").glob("*.log"))


def test_an_entry_that_cannot_be_stored_is_not_shown_as_accepted(casino, dealer):
    def read_only(connection, *_):
        connection.execute("PRAGMA query_only = ON")

    engine = casino.service.database.engine
    felt = dealer.press("f1 10 enter 4").screen.felt.pieces
    event.listen(engine, "checkout", read_only)
    dealer.press("j 9", ahead=True)
    assert (dealer.call, dealer.screen.felt.pieces) == ("Second card", felt)
    assert dealer.screen.call_line.tone == "bad" and "1 later key was dropped" in dealer.notice
    event.remove(engine, "checkout", read_only)
    engine.dispose()
    assert dealer.press("j 9").tray == 3990


@pytest.mark.parametrize(("owner", "name"), [(Service, "execute"), (keys.Keys, "press")])
def test_an_unexpected_exception_is_logged_and_play_goes_on(dealer, monkeypatch, owner, name):
    dealer.press("f1 10 enter 4")
    with monkeypatch.context() as broken:
        broken.setattr(owner, name, lambda *_: 1 / 0)
        dealer.press("j")
    assert dealer.notice.startswith("Something went wrong in the program.")
    assert "ZeroDivisionError" in crash_log()
    assert dealer.press("j 9").tray == 3990


def _next_keys(dealer, rng):
    """Mostly what the screen offers, so that hands get played, and otherwise any key at all."""
    if dealer.sheet:
        return rng.choice(ANY_KEY) if rng.random() < 0.6 else "escape"
    if dealer.screen.link.now.frozen:
        return "escape escape enter =3 enter 3333 enter"
    if rng.random() < 0.25:
        return rng.choice(ANY_KEY)
    if isinstance(dealer.screen.keys.prompt, keys.AskAmount):
        return f"{rng.choice([10, 20, 20, 50, 400])} enter"
    actions = dealer.screen.keys.actions(dealer.screen.view())
    offered = [one.keys[0] for one in actions if one.offered and one.keys[0] != "escape"]
    return rng.choice(offered or ANY_KEY) if dealer.screen.link.ready else "enter"


@pytest.mark.parametrize("game", GAMES)
def test_random_keys_meet_nothing_but_clean_refusals(casino, qapp, game):
    rng, notices = Random(SEED), set()
    with Driver(casino, casino.open_table("T1", game, "")) as dealer:
        dealer.press(GAMES[game])
        for _ in range(STEPS):
            notices.add(dealer.press(_next_keys(dealer, rng), ahead=True).notice)
        assert dealer.screen.last_hands.lines
    assert crash_log() == ""
    assert not [notice for notice in notices if "{" in notice or (notice and " " not in notice)]
    assert upkeep.verify(casino.service.database).faults == []
