import queue
from contextlib import ExitStack

import pytest

from dealer_console.camera import eye, feeds
from dealer_console.camera.setup import save_setup
from dealer_console.engine.phrase import Refusal
from dealer_console.floor.core.incidents import Incident
from dealer_console.floor.hands.events import Entered
from dealer_console.floor.hands.play import Enter
from dealer_console.floor.tables.dealers import SignIn
from dealer_console.floor.tables.seats import MoveSeating
from dealer_console.floor.tables.shifts import OpenShift
from dealer_console.text.say import say
from tests.camera.filmed import RATE, STILL, FilmedTable
from tests.casino import OPENER
from tests.ui.driver import Driver


@pytest.fixture
def unpaced(monkeypatch):
    """A video plays as fast as it is watched."""
    monkeypatch.setattr(feeds.VideoFeed, "_wait", lambda *_: None)


def open_table(casino, game, recording="cards", rules="min=5 max=200"):
    table = casino.add_table("T1", game, rules)
    casino.do(SignIn(table))
    casino.do(OpenShift(table, OPENER, recording), cosigner="pit_boss")
    return table


def entered(casino, table):
    """Every step in the journal, with whether the camera read it."""
    events = casino.ask(lambda repository: [one.event for one in repository.events(table)])
    return [(*one.entries, one.camera) for one in events if isinstance(one, Entered)]


def cards(dealer):
    return " ".join(map(str, dealer.hand.cards))


def doubts(dealer):
    """The camera's lines of the exception list."""
    return [say(one.what) for one in dealer.settle().casino.find(Incident) if one.kind == "camera"]


class HandFed:
    """A feed whose frames the test gives, so that it can press keys between them."""

    def __init__(self):
        self.frames, self.at = queue.SimpleQueue(), 0

    def read(self):
        if (pixels := self.frames.get()) is None:
            raise Refusal("camera-lost")
        self.at += 1 / RATE
        return feeds.CameraFrame(self.at, pixels)

    def close(self):
        self.frames.put(None)


class Filming(Driver):
    def __init__(self, casino, table, film, monkeypatch):
        self.film, self.feed = film, HandFed()
        monkeypatch.setattr(eye, "open_feed", lambda _: self.feed)
        super().__init__(casino, table)
        self.show()

    @property
    def entered(self):
        return entered(self.casino, self.table)

    def feed_frames(self, frames):
        follower = self.screen.camera.running.follower
        for frame in frames:
            before = follower.sight
            self.feed.frames.put(frame)
            self.until(lambda before=before: follower.sight is not before).settle()
        return self

    def show(self, count=STILL, hand_over=None):
        return self.feed_frames(self.film.frames(count, hand_over))

    def lay(self, place, *cards):
        self.film.lay(place, *cards)
        return self.show()

    def sweep(self):
        self.film.lying.clear()
        return self.show()


@pytest.fixture
def filming(casino, qapp, monkeypatch):
    """Starts a console under a camera. Given the one `before`, it restarts that."""
    with ExitStack() as stack:

        def start(mode="enter", game="red-dog", before=None, **table):
            if before:
                stack.close()
                film, table_id = before.film, before.table
            else:
                film, table_id = FilmedTable(game), open_table(casino, game, **table)
                save_setup(table_id, film.setup(mode))
            return stack.enter_context(Filming(casino, table_id, film, monkeypatch))

        yield start


def at_showdown(filming, mode):
    """Two seats have played a hand of Brag to its end."""
    dealer = filming(mode, game="brag", recording="bets", rules="")
    for seat in "12":
        dealer.casino.do(MoveSeating(dealer.table, f"sit {seat} 100"), console="table 1")
    dealer.catch_up().press("enter").lay("1", None, None, None)
    while ("show", "1") not in dealer.screen.view().options:
        offered = [words for words in dealer.screen.view().options if words[0] != "look"]
        words = next(one for one in offered if one[0] in ("check", "call", "draw"))
        dealer.casino.do(Enter(dealer.table, (" ".join(words),)), console="table 1")
        dealer.catch_up()
    return dealer
