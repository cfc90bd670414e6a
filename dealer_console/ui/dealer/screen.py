"""The dealer's screen: it takes keys and touches in order, and shows what is stored."""

from collections import deque
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QChildEvent, QEvent, Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent, QShowEvent
from PySide6.QtWidgets import QApplication, QWidget

from dealer_console.engine.phrase import Illegal, Refusal
from dealer_console.floor.hands.play import TakeBack
from dealer_console.logs import record_crash
from dealer_console.service.dealing import progress_of
from dealer_console.text.language import set_language
from dealer_console.text.say import say, tr, trn
from dealer_console.ui.background.session import Session
from dealer_console.ui.camera.side import DealersSide
from dealer_console.ui.camera.switch import CameraSwitch
from dealer_console.ui.dealer import table_keys, wording
from dealer_console.ui.dealer.boards import CallLine, Heading, LastHands
from dealer_console.ui.dealer.changing import HandChanging
from dealer_console.ui.dealer.doubling import DoubledKeys
from dealer_console.ui.dealer.handover import HandoverLine
from dealer_console.ui.dealer.link import TableLink
from dealer_console.ui.display.switch import DisplaySwitch
from dealer_console.ui.entry.actions import AskWord, Choose, Done, Prompt
from dealer_console.ui.entry.buttons import KeyButtons
from dealer_console.ui.entry.game_screen import screen_for
from dealer_console.ui.entry.keys import PAUSE, PAUSE_MILLISECONDS, Keys
from dealer_console.ui.felt.pieces import Piece
from dealer_console.ui.felt.view import TableView
from dealer_console.ui.felt.widget import Felt
from dealer_console.ui.widgets.basic import column, row
from dealer_console.ui.widgets.positions import copy_of, key_name
from dealer_console.ui.widgets.sheet import Sheet
from dealer_console.ui.widgets.swipes import Swipe
from dealer_console.ui.widgets.theme import Tone


class _Press(NamedTuple):
    key: str
    event: QKeyEvent | None = None
    piece: Piece | None = None
    swipe: Swipe | None = None


class DealerScreen(QWidget):
    """The screen of one table. Keys wait their turn, and it shows only what is stored."""

    left = Signal()

    def __init__(self, session: Session, table_id: str) -> None:
        super().__init__()
        self._doubles = DoubledKeys(self)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.keys = Keys(screen_for)
        self.pause = QTimer(self, singleShot=True, interval=PAUSE_MILLISECONDS)
        self.pause.timeout.connect(self._paused)
        self.link = link = TableLink(session, table_id, self)
        self.changing = HandChanging(link, self.keys)
        self.display = DisplaySwitch(link)
        carry_out = partial(table_keys.carry_out, link)
        side_of_camera = self.keys, self.view, self._busy, carry_out, self.changing.put_right
        self.camera = CameraSwitch(link, DealersSide(*side_of_camera))
        self.camera.changed.connect(self._show)
        self.heading, self.call_line, self.last_hands = Heading(), CallLine(), LastHands()
        self.felt, self.game_buttons, self.table_buttons = Felt(), KeyButtons(2), KeyButtons(5)
        self._typed_ahead: deque[_Press] = deque()
        self._notice: tuple[str, Tone] | None = None
        self._enter_posted = False
        self._progress: object = None
        self._last_key = (-1, 0)
        """When the last key was pressed, and the hand's version before it."""
        self.table_buttons.setFixedWidth(252)
        self.handover = HandoverLine(link)
        self.last_hands.opened.connect(partial(table_keys.last_hands, link))
        play = column((self.call_line, 1), self.handover, (self.felt, 6), self.game_buttons, gap=6)
        side = column(self.table_buttons, (self.last_hands, 1), gap=8)
        self.setLayout(column(self.heading, (row((play, 1), side), 1), gap=4, margin=8))
        self.felt.touched.connect(lambda key: self._touched(key, self.felt.pointed))
        for source in (self.game_buttons.pressed, self.table_buttons.pressed):
            source.connect(self._touched)
        link.changed.connect(self._go_on)
        link.refused.connect(self._refused)
        link.told.connect(self._told)
        link.prompted.connect(self._prompted)
        link.left.connect(self.left)
        session.linked.connect(self._show)
        session.venue_changed.connect(self._show)
        link.take(self._welcome)

    @property
    def sheet(self) -> Sheet | None:
        """The form that lies on top, if any."""
        sheets = [one for one in self.children() if isinstance(one, Sheet) and not one.dismissed]
        return sheets[-1] if sheets else None

    def view(self) -> TableView:
        now = self.link.now
        return TableView(
            now.table.game,
            now.on_felt,
            now.table.seating,
            now.table.terms,
            self.link.chips,
            {seat: person.label for seat, person in now.people.items()},
            self.keys.typing,
            next((hand.bets for hand in now.recent if hand.bets), ()),
            earlier_bets=tuple(hand.bets for hand in now.recent),
            gone=now.gone,
            rewound=bool(now.played and now.played.rewound),
        )

    def _busy(self) -> bool:
        """The dealer is in a phrase or a form, or keyed something a moment ago."""
        prompt, tail = self.keys.prompt, self.keys.tail
        asking = prompt and not (isinstance(prompt, Choose) and prompt.yields)
        keying = self.keys.held or self._typed_ahead or self.pause.isActive()
        return bool(asking or keying or self.sheet or (tail and tail.has_swallowed))

    def showEvent(self, event: QShowEvent) -> None:
        if not self.sheet:
            self.setFocus()

    def childEvent(self, event: QChildEvent) -> None:
        if event.polished() and isinstance(event.child(), Sheet):
            event.child().installEventFilter(self._doubles)
            self._enter_posted = True

    def focusNextPrevChild(self, forwards: bool) -> bool:
        return False

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not event.isAutoRepeat() and (key_name(event) or event.text()):
            self._typed_ahead.append(_Press(key_name(event), copy_of(event)))
            self.pause.start()
            self._go_on()

    def take_swipe(self, swipe: Swipe) -> bool:
        if self.sheet:
            return False
        self._typed_ahead.append(_Press("swipe:", swipe=swipe))
        self._go_on()
        return True

    def _swiped(self, swipe: Swipe) -> None:
        """It is never part of a phrase. If its first key got through, what that did is undone."""
        from dealer_console.ui.dealer.swiping import swiped

        link, (pressed, version) = self.link, self._last_key
        self.keys.cancel()
        self._notice = None
        if pressed == swipe.began and version != link.now.version:
            link.send(TakeBack(link.table_id), partial(swiped, link, swipe))
        else:
            swiped(link, swipe)

    def _paused(self) -> None:
        """A pause takes its turn among the keys, so a slow database does not change their sense."""
        if self.keys.awaits_pause or self._typed_ahead:
            self._typed_ahead.append(_Press(PAUSE))
            self._go_on()

    def _touched(self, key: str, piece: Piece | None = None) -> None:
        self._typed_ahead.append(_Press(key, piece=piece))
        if self.camera.running:
            self.pause.start()
        self._go_on()

    def _welcome(self) -> None:
        if self.link.holds_table and self.link.table.dealer_id is None:
            self._typed_ahead.appendleft(_Press("enter"))

    def _go_on(self) -> None:
        """Take the keys that are waiting. Each is read against what the one before it stored."""
        link = self.link
        if link.known is None:
            return
        progress = progress_of(link.now.played)
        if progress != self._progress and self.keys.typing.spot:
            self.keys.cancel()
        self._progress = progress
        while self._typed_ahead and not link.pending:
            press = self._typed_ahead.popleft()
            if sheet := self.sheet:
                if press.event:
                    QApplication.sendEvent(sheet.focusWidget() or sheet, press.event)
            elif press.key:
                try:
                    self._press(press)
                except Refusal as refusal:
                    self._refused(refusal)
                except Exception as error:
                    self.keys.cancel()
                    self._interrupt(record_crash(error))
        # Nothing is shown of an entry until it is stored, and painting would only delay that.
        if not link.pending or not link.session.link_up or link.session.held_up:
            self._show()

    def _press(self, press: _Press) -> None:
        link, key, view = self.link, press.key, self.view()
        if press.swipe:
            self._swiped(press.swipe)
            return
        if press.event:
            self._last_key = (press.event.timestamp(), link.now.version)
        if self._doubled(press, view):
            return
        if self.keys.swallows(key, touched=press.event is None):
            return
        self._notice = None
        self.camera.ask_if_answered(key)
        if self.changing.takes(key, press.piece, view):
            return
        if key in table_keys.TABLE_KEYS and not self.keys.prompt_takes(key, view):
            self.keys.cancel()
            if key in table_keys.OPENERS and (obstacle := link.obstacle):
                self.keys.refuse(obstacle)
            table_keys.act(link, key)
            return
        if self.keys.prompt is None and (gate := self._gate()):
            self.keys.cancel()
            if not any(key in action.keys for action in gate.actions):
                self.keys.dropped([key], view)
                raise link.obstacle or Illegal("key-unused")
            self.keys.prompt = gate
        if self.camera.takes(key, view):
            return
        done = self.camera.amended(self.keys.press(key, view))
        if self.keys.unread:
            self._typed_ahead.appendleft(press)
        table_keys.carry_out(link, done)
        self._enter_posted = bool(link.pending) and not view.in_play
        self._ask_for_word()

    def _doubled(self, press: _Press, view: TableView) -> bool:
        """A key that ends a stage of the hand does not act in the next one too.

        Nor does a second Enter start a hand, or act in one just started.
        """
        keys, key = self.keys, press.key != PAUSE and self._doubles.doubled(press.event)
        if key and key == keys.final_key:
            return True
        begins = key == "enter" and not (keys.prompt or keys.tail)
        return begins and (self._enter_posted or not view.in_play)

    def _ask_for_word(self) -> None:
        if isinstance(self.keys.prompt, AskWord):
            from dealer_console.ui.dealer.moves import ask_word

            ask_word(self.link, self.keys, self._word_given)

    def _word_given(self, intent: Done | None) -> None:
        table_keys.carry_out(self.link, intent)
        self._ask_for_word()

    def _gate(self) -> Choose | None:
        if self.link.ready:
            return None
        from dealer_console.ui.dealer.gates import gate

        return gate(self.link)

    def _refused(self, refusal: Refusal) -> None:
        if self.link.known is None:
            self.link.session.trouble.emit(refusal)
            self.left.emit()
        else:
            self._interrupt(say(refusal.phrase))

    def _prompted(self, prompt: Prompt) -> None:
        self.keys.prompt = prompt
        self._show()

    def _told(self, message: str, tone: Tone) -> None:
        if tone == "bad":
            self._interrupt(message)
        else:
            self._notice = (message, tone) if message else None
            self._show()

    def _interrupt(self, message: str) -> None:
        """Keys typed ahead were meant for a table on which the refused one had been accepted."""
        dropped = [press.key for press in self._typed_ahead if press.key != PAUSE]
        if count := len(dropped):
            self.keys.dropped(dropped, self.view())
            one = trn("{count} later key was dropped.", "{count} later keys were dropped.", count)
            message = f"{message} {one}".strip()
        self._typed_ahead.clear()
        self._notice = (message, "bad") if message else None
        self._show()

    def _show(self) -> None:
        link, session = self.link, self.link.session
        if link.known is None:
            return
        dealer = session.staff.get(link.table.dealer_id or "")
        set_language((dealer and dealer.language) or session.venue.language)
        view, gate = self.view(), None if self.keys.prompt else self._gate()
        shown, marks = self.changing.on_felt(view)
        camera = self.camera.words(view)
        asked = gate or camera.question
        call = asked.prompt if asked else wording.call(shown, self.keys)
        own = self.changing.notice(self._notice) or wording.standing_notice(link)
        notice = camera.notice_with(*own)
        if not session.link_up:
            notice = tr("The database is out of reach. Keys wait, and nothing is lost."), "bad"
        self.heading.show_words(*wording.heading(link, camera.state))
        self.call_line.show_words(call, *notice)
        self.felt.show_table(self.camera.on_felt(shown), camera.marks if shown is view else marks)
        # The dealer is waiting for the call and the payouts, so they are painted before the rest.
        QApplication.sendPostedEvents(self.window(), QEvent.Type.UpdateRequest)
        actions = gate.actions if gate else camera.buttons_with(self.keys.actions(view))
        self.game_buttons.show_actions(actions)
        self.table_buttons.show_rows(table_keys.buttons(link))
        self.handover.show_state(link.now)
        self.last_hands.show_hands(link.table, link.shown.recent)
