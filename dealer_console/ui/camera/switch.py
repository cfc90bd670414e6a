"""Running a table's camera while its screen is shown, if this computer has one set up for it."""

from dataclasses import replace
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QObject, Signal

from dealer_console.camera import require_camera_extra
from dealer_console.camera.setup import CameraSetup, load_setup
from dealer_console.engine.phrase import Refusal
from dealer_console.text.say import say
from dealer_console.ui.camera.side import CameraWords, DealersSide
from dealer_console.ui.dealer.link import TableLink
from dealer_console.ui.entry.actions import Done
from dealer_console.ui.felt.view import TableView

if TYPE_CHECKING:
    from dealer_console.ui.camera.at_table import TableCamera


class CameraSwitch(QObject):
    """All that the dealer's screen knows of a camera. Without one, it changes nothing."""

    changed = Signal()

    def __init__(self, link: TableLink, side: DealersSide) -> None:
        super().__init__(link)
        self._link, self._side = link, side
        self.running: TableCamera | None = None
        self._due = False
        self._trouble: Refusal | None = None
        link.changed.connect(self._follow)
        link.screen.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Minimising the window hides it spontaneously, and the camera watches on."""
        if event.type() == QEvent.Type.Show and not event.spontaneous():
            self.start()
        elif event.type() == QEvent.Type.Hide and not event.spontaneous():
            self.stop()
        return False

    def start(self) -> None:
        self.stop()
        self._due = True
        self._follow()

    def stop(self) -> None:
        if self.running:
            self.running.stop()
        self.running, self._due, self._trouble = None, False, None

    def _load(self) -> CameraSetup:
        try:
            return load_setup(self._link.table_id)
        except Refusal as refusal:
            self._trouble = refusal
            return CameraSetup()

    def _follow(self) -> None:
        if self._due and self._link.known and self._link.holds_table:
            self._due = False
            if (setup := self._load()).mode != "off":
                from dealer_console.ui.camera.at_table import TableCamera

                self.running = TableCamera(self._link, self._side, setup)
                self.running.changed.connect(self.changed)
        if self.running:
            self.running.follow()

    def words(self, view: TableView) -> CameraWords:
        if self.running:
            self.running.follow()
            return self.running.words(view)
        return (
            CameraWords("", say(self._trouble.phrase), "warn") if self._trouble else CameraWords()
        )

    def on_felt(self, view: TableView) -> TableView:
        """A doubted hand shows its cards, with no result and with the stacks as it found them."""
        played = self._link.now.played
        if not (played and self._link.withholds):
            return view
        seating = view.seating if view.typing.spot else played.seating
        return replace(view, concealed=True, seating=seating)

    def ask_if_answered(self, key: str) -> None:
        """Its question becomes the prompt only for a key that answers it, and so holds up none."""
        asked = self.running.checking.question if self.running else None
        if asked and any(key in action.keys for action in asked.actions):
            self._side.keys.prompt = asked

    def takes(self, key: str, view: TableView) -> bool:
        """Whether the key confirmed or replaced a reading."""
        entering = self.running.entering if self.running else None
        return bool(entering and entering.card_keys.takes(key, view))

    def amended(self, done: Done | None) -> Done | None:
        entering = self.running.entering if self.running else None
        return entering.card_keys.amended(done) if entering else done

    def set_up(self) -> None:
        """The form needs the camera for itself."""
        link = self._link
        try:
            require_camera_extra()
        except Refusal as refusal:
            link.refused.emit(refusal)
            return
        from dealer_console.ui.camera.setup_sheet import CameraSheet

        self.stop()
        sheet = CameraSheet(link, self._load())
        sheet.closed.connect(self.start)
        sheet.closed.connect(self.changed)
        sheet.open_over(link.screen)


def set_up_camera(link: TableLink) -> None:
    switch = link.findChild(CameraSwitch)
    assert switch
    switch.set_up()
