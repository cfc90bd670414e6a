"""A table's camera during play: it enters and checks cards, and keeps each hand's picture."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QObject, QTimer, Signal

from dealer_console.camera import require_camera_extra
from dealer_console.camera.confirming import Highlight
from dealer_console.camera.follower import HandFollower
from dealer_console.camera.plan import plan_for
from dealer_console.camera.setup import CameraSetup
from dealer_console.camera.shots import Shot, Shutter
from dealer_console.camera.sights import TableSight
from dealer_console.engine.cards import Card
from dealer_console.engine.phrase import Refusal
from dealer_console.floor.hands.pictures import KeepPicture
from dealer_console.text.say import say, tr
from dealer_console.ui.camera.card_keys import CardKeys, open_hand
from dealer_console.ui.camera.looking import Looker, Looking
from dealer_console.ui.dealer.link import TableLink
from dealer_console.ui.entry.actions import Done, EnterIntent
from dealer_console.ui.entry.keys import Keys
from dealer_console.ui.felt.pieces import Piece
from dealer_console.ui.felt.view import TableView
from dealer_console.ui.widgets.theme import Tone

_WAIT_MILLISECONDS = 5


class CameraWords(NamedTuple):
    """What the screen shows for the camera. An `urgent` notice goes before any other."""

    state: str = ""
    notice: str = ""
    tone: Tone = "info"
    urgent: bool = False
    marks: Sequence[Piece] = ()

    def notice_with(self, other: str, tone: Tone) -> tuple[str, Tone]:
        """The line to show, given the screen's own. A refusal is never hidden."""
        if self.urgent and other and tone == "bad":
            return f"{self.notice} {other}", tone
        return (self.notice, self.tone) if self.urgent or not other else (other, tone)


class DealersSide(NamedTuple):
    """What a camera needs of the dealer's screen. It is `busy` during a phrase or a form."""

    keys: Keys
    view: Callable[[], TableView]
    busy: Callable[[], bool]
    carry_out: Callable[[Done], object]


def _eye(setup: CameraSetup) -> Looker[TableSight]:
    require_camera_extra()
    from dealer_console.camera.eye import Eye

    return Eye(setup)


def _named(cards: Iterable[Card]) -> str:
    return " ".join(tr("{card:card}", card=card) for card in cards)


class TableCamera(QObject):
    """It enters nothing while the dealer is busy."""

    changed = Signal()

    def __init__(self, link: TableLink, side: DealersSide, setup: CameraSetup) -> None:
        super().__init__(link)
        self._link, self._side, self._mode = link, side, setup.mode
        self._plan = plan = plan_for(link.table.game)
        self.follower, self._shutter = HandFollower(plan), Shutter(plan)
        self.card_keys = CardKeys(link, side.keys, self.follower)
        self.enters = setup.mode == "enter"
        self._shown = CameraWords()
        self._marked: tuple[object, Sequence[Piece]] = None, ()
        self._soon = QTimer(self, singleShot=True, interval=_WAIT_MILLISECONDS)
        self._soon.timeout.connect(self._look_again)
        self._looking = Looking(self, partial(_eye, setup), self._seen, self._failed)

    def stop(self) -> None:
        self._soon.stop()
        self._looking.stop()
        self.deleteLater()

    def follow(self) -> None:
        """Catch up with what is stored."""
        link = self._link
        self.follower.follow(link.now.played, ready=link.ready)
        self._shutter.follow(link.now.played)
        if not link.pending:
            self.card_keys.readings.follow(link.now.played)

    def _failed(self, refusal: Refusal) -> None:
        self.follower.see(TableSight(self.follower.sight.at, {}, refusal.phrase))
        self.changed.emit()

    def _seen(self, sight: TableSight) -> None:
        link = self._link
        self._soon.start()
        self.follow()
        self.follower.see(sight)
        self._shutter.see(sight)
        for shot in self._shutter.take():
            self._keep(shot)
        if link.pending:
            return
        self.follow()
        if not self._enter() and self._shown != self.words(self._side.view()):
            self.changed.emit()

    def _look_again(self) -> None:
        """The next frame waits for an entry to be stored, and is seen against what that left."""
        if self._link.pending:
            self._soon.start()
        else:
            self._looking.again()

    def _enter(self) -> bool:
        may = self.enters and self._link.ready and not self._side.busy()
        hand = open_hand(self._side.view()) if may else None
        reading = self.follower.take_reading(hand) if hand else None
        if reading:
            self._link.tell("")
            self.card_keys.readings.sent(reading)
            entry = reading.place.entry_of(reading.cards)
            self._side.carry_out(EnterIntent((entry,), camera=True))
        return bool(reading)

    def _keep(self, shot: Shot) -> None:
        link, seen = self._link, shot.places
        names = [one for one in self._plan.places if one.name in seen]
        crops = [
            (say(one.label), crop) for one in names if (crop := seen[one.name].crop) is not None
        ]

        def work() -> KeepPicture:
            from dealer_console.camera.evidence import hand_picture

            return KeepPicture.of(link.table_id, shot.hand, hand_picture(crops))

        def failed(refusal: Refusal) -> None:
            link.tell(tr("The hand's picture was not kept. {why}", why=say(refusal.phrase)), "warn")

        def made(command: KeepPicture) -> None:
            link.session.execute(link, command, link.dealer, failed=failed)

        if crops and link.holds_table:
            self._looking.worker.submit(self, work, made, failed)

    def words(self, view: TableView) -> CameraWords:
        self._shown = self._words(view)
        return self._shown

    def _words(self, view: TableView) -> CameraWords:
        follower = self.follower
        if trouble := follower.sight.trouble:
            notice = tr("{why} Play goes on by keys.", why=say(trouble))
            return CameraWords("⚠ " + tr("Camera"), notice, "warn")
        hand = open_hand(view) if self.enters and self._link.ready else None
        highlight = self.card_keys.readings.highlight(hand) if self._link.ready else None
        words = CameraWords("◉ " + tr("Camera"), marks=self._marks(highlight, view))
        for place, seen, entered in follower.disagreements() if self._mode != "picture" else ():
            notice = tr(
                "{place}: the camera sees {seen}, but {entered} was entered.",
                place=say(place.label),
                seen=_named(seen),
                entered=_named(entered),
            )
            return words._replace(notice=notice, tone="bad", urgent=True)
        if highlight and highlight.stored:
            read = _named(highlight.stored.reading.cards)
            notice = tr("The camera read {cards}. A card key confirms or replaces it.", cards=read)
            return words._replace(notice=notice)
        if highlight:
            notice = tr("{place}: the camera is unsure. Key it.", place=say(highlight.place.label))
            return words._replace(notice=notice, tone="warn", urgent=True)
        if hand and follower.blocked(hand):
            return words._replace(notice=tr("Clear the last hand's cards away."), tone="warn")
        return words

    def _marks(self, highlight: Highlight | None, view: TableView) -> Sequence[Piece]:
        """They take two drawings of the felt, so they are kept."""
        wanted = highlight, self._link.now.version
        if wanted != self._marked[0]:
            self._marked = wanted, self.card_keys.marks(highlight, view) if highlight else ()
        return () if view.typing.spot else self._marked[1]
