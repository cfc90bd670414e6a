"""A full table of each game in a real window, and the keys of a hand that can go on all night."""

import gc
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from PySide6.QtCore import QEventLoop
from PySide6.QtWidgets import QApplication

from tests.casino import Casino
from tests.ui.driver import Driver
from tests.ui.keyboard import key_event, send


class Play(NamedTuple):
    rules: str
    first: str
    hand: str


def _each(keys):
    return " ".join(keys.format(seat) for seat in range(1, 7))


PLAYS = {
    "red-dog": Play("min=5 max=200", _each("f{} 25 enter") + " 4 j 9", "n enter 4 j f2 t"),
    "brag": Play(
        "big_blind=2",
        _each("f{} 1 100 enter"),
        "space l r c c c c c 0 1 2 0 1 2 c c c c c c "
        + " ".join(f"enter {rank} c {rank} d {rank} h" for rank in "akqj98"),
    ),
    "set-i-mig": Play(
        "min=2 max=100",
        _each("f{} 10 enter") + " s s s s s s 7 s 6 6 5 5 4 4",
        "n enter s s s s s s 7 s 6 6 5 5 4 4",
    ),
    "baccarat-banque": Play(
        "min=5",
        "f12 enter 5000 enter space " + _each("f{} enter 25 enter") + " f8 enter 50 enter space"
        " enter enter enter 3 3 2 4 a 5",
        "n enter space enter enter enter 3 3 2 4 a 5",
    ),
}


@contextmanager
def seated(game):
    with TemporaryDirectory() as folder:
        casino = Casino(str(Path(folder, "casino.db")))
        with Driver(casino, casino.open_table("T1", game, PLAYS[game].rules)) as dealer:
            dealer.press(PLAYS[game].first)
            gc.freeze()  # As the console does when it has started.
            yield dealer
        casino.service.close()


def press(dealer, key):
    """Run the event loop until the key is stored and painted. Whether it changed the hand."""
    link = dealer.screen.link
    version = link.now.version
    send(dealer.screen, key_event(key))
    while link.pending:
        QApplication.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)
    QApplication.sendPostedEvents()
    assert dealer.screen.call_line.tone != "bad", f"{key}: {dealer.notice}"
    return link.now.version != version
