"""A console's session without its window, dealing its table's game until it is told to stop."""

import json
import os
import random
import time

from PySide6.QtCore import QCoreApplication, QTimer

from dealer_console.engine.games import game_named
from dealer_console.engine.play import replay
from dealer_console.floor.core.commands import Actor
from dealer_console.floor.hands.play import Enter, HandCommand, TakeBack, VoidHand
from dealer_console.floor.tables.dealers import SignIn, TakeTable
from dealer_console.floor.tables.payments import BuyIn, Tip
from dealer_console.floor.tables.seats import MoveSeating, SeatPlayer
from dealer_console.practice.players import habits_for
from dealer_console.service.dealing import dealing
from dealer_console.service.offline.opening import open_or_resume
from dealer_console.store.errors import Unavailable
from dealer_console.ui.background.session import Session
from tests.games.random_play import fill_in

_PACE_MILLISECONDS = 100
_CHIPS = dict.fromkeys("123", 500_00)


def run_console(db, name, table, ids, seed, folder):
    """Writes a line to its log for each command that it has been told is durable."""
    app, session = QCoreApplication([]), None
    while session is None:
        try:
            session = Session(open_or_resume(db, name), name)
        except Unavailable:
            time.sleep(0.2)
    log = os.open(folder / f"{name}.log", os.O_WRONLY | os.O_APPEND | os.O_CREAT)
    dealer = _Dealer(session, table, ids, random.Random(seed), log)

    def note(refusal):
        os.write(log, f"{json.dumps({'said': refusal.code})}\n".encode())

    def refused(refusal):
        note(refusal)
        go_on()

    def go_on(_=None):
        QTimer.singleShot(_PACE_MILLISECONDS, turn)

    def turn():
        if not (folder / "stop").exists():
            session.in_turn(session, dealer.step, go_on, refused)
        elif session.outbox.apart:
            go_on()
        else:
            app.exit()

    session.trouble.connect(note)
    session.in_turn(session, lambda: session.outbox.attend(table), go_on)
    app.exec()
    session.close()


class _Dealer:
    def __init__(self, session, table, ids, rng, log):
        self.session, self.table, self.ids, self.rng, self.log = session, table, ids, rng, log

    def step(self):
        session = self.session
        now = session.patiently(lambda: session.service.query(self._read))
        command, who = self._choose(now)
        version = now.version if isinstance(command, HandCommand) else None
        result = session.store(command, Actor(who, None, session.console), version)
        if own := [one for one in result.recorded if one.stream == self.table]:
            shown = [transfer for one in own for transfer in one.transfers]
            line = {"id": own[0].command_id, "shown": shown, "alone": session.outbox.alone}
            os.write(self.log, f"{json.dumps(line)}\n".encode())

    def _read(self, repository):
        self.session.outbox.keep_up(repository)
        return dealing(repository, self.table)

    def _choose(self, now):
        table, rng, dealer = self.table, self.rng, now.table.dealer_id
        if now.holder != self.session.console:
            return TakeTable(table), self.ids["pit_boss"]
        chance, seat = rng.random(), rng.choice("123")
        if chance < 0.02:
            return SignIn(table), self.ids[rng.choice(["dealer", "dealer2"])]
        if chance < 0.03 and now.in_play:
            return VoidHand(table, "Misdeal"), self.ids["pit_boss"]
        if chance < 0.2:
            paid = [BuyIn(table, seat, 20_00), Tip(table, 1_00), SeatPlayer(table, seat, None)]
            return rng.choice([*paid, TakeBack(table)]), dealer
        return self._play(now), dealer

    def _play(self, now):
        """Whatever the game offers next, with cards that come from no shoe."""
        table, rng = now.table, self.rng
        if now.in_play:
            return Enter(table.id, (self._entry(table, now.hand),), insist=True)
        if move := habits_for(table.game).next_move(table.seating, table.rules, _CHIPS, rng):
            return MoveSeating(table.id, move.words)
        hand = replay(table.game, table.terms.rules, table.seating.opening(table.terms))
        return Enter(table.id, (self._entry(table, hand),), new_shoe=True)

    def _entry(self, table, hand):
        """Betting is kept short, so that many hands settle."""
        options = hand.options()
        [option] = self.rng.choices(options, [1 if one.amounts else 10 for one in options])
        cards = self.rng.sample(game_named(table.game).shoe(table.rules), option.cards)
        return " ".join(fill_in(option, self.rng, cards))
