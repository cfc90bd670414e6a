"""A table's camera during play: it hands each sight to the parts that its mode has."""

from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

from dealer_console.camera import require_camera_extra
from dealer_console.camera.follower import HandFollower
from dealer_console.camera.plan import plan_for
from dealer_console.camera.setup import CameraSetup
from dealer_console.camera.shots import Shot, Shutter
from dealer_console.camera.sights import TableSight
from dealer_console.engine.phrase import Refusal
from dealer_console.floor.hands.pictures import KeepPicture
from dealer_console.text.say import say, tr
from dealer_console.ui.camera.checking import CardChecking
from dealer_console.ui.camera.entering import CardEntering
from dealer_console.ui.camera.looking import Looker, Looking
from dealer_console.ui.camera.side import CameraWords, DealersSide
from dealer_console.ui.dealer.link import TableLink
from dealer_console.ui.felt.view import TableView

_WAIT_MILLISECONDS = 5


def _eye(setup: CameraSetup) -> Looker[TableSight]:
    require_camera_extra()
    from dealer_console.camera.eye import Eye

    return Eye(setup)


class TableCamera(QObject):
    """It keeps each hand's picture itself. In the mode `picture` it is shown no cards to check."""

    changed = Signal()

    def __init__(self, link: TableLink, side: DealersSide, setup: CameraSetup) -> None:
        super().__init__(link)
        self._link, self._side, plan = link, side, plan_for(link.table.game)
        self.follower, self._shutter = HandFollower(plan), Shutter(plan)
        self.checking = CardChecking(link, side, self.follower)
        self.entering: CardEntering | None = None
        if setup.mode == "enter":
            self.entering = CardEntering(link, side, self.follower, self.checking.doubts)
        self._shown = CameraWords()
        self._soon = QTimer(self, singleShot=True, interval=_WAIT_MILLISECONDS)
        self._soon.timeout.connect(self._look_again)
        self._looking = Looking(self, partial(_eye, setup), self._seen, self._failed)

    def stop(self) -> None:
        self._soon.stop()
        self._looking.stop()
        self.checking.stop()
        self.deleteLater()

    def follow(self) -> None:
        """Catch up with what is stored."""
        link = self._link
        self.follower.follow(link.now.played, ready=link.ready)
        self._shutter.follow(link.now.played)
        self.checking.follow()
        if self.entering:
            self.entering.follow()

    def _failed(self, refusal: Refusal) -> None:
        self.follower.see(TableSight(self.follower.sight.at, {}, refusal.phrase))
        self.changed.emit()

    def _seen(self, sight: TableSight) -> None:
        self._soon.start()
        self.follower.see(sight)
        self._shutter.see(sight)
        self.follow()
        for shot in self._shutter.take():
            self._keep(shot)
        if self._link.pending or (self.entering and self.entering.enter()):
            return
        if self._shown != self.words(self._side.view()):
            self.changed.emit()

    def _look_again(self) -> None:
        """The next frame waits for an entry to be stored, and is seen against what that left."""
        if self._link.pending:
            self._soon.start()
        else:
            self._looking.again()

    def _keep(self, shot: Shot) -> None:
        link, seen = self._link, shot.places
        names = [one for one in self.follower.plan.places if one.name in seen]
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
        """A doubt is said even once the camera can no longer see."""
        trouble, words = self.follower.sight.trouble, self.checking.words()
        if trouble and not words:
            words = CameraWords("", tr("{why} Play goes on by keys.", why=say(trouble)), "warn")
        words = words or (self.entering.words(view) if self.entering else CameraWords())
        self._shown = words._replace(state=("⚠ " if trouble else "◉ ") + tr("Camera"))
        return self._shown
