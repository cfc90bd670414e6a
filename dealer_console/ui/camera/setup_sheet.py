"""Setting a table's camera up: its source, the card places, the empty table, the deck, the mode."""

from dataclasses import replace
from functools import partial
from itertools import combinations
from pathlib import Path
from typing import get_args

from PySide6.QtGui import QHideEvent, QKeyEvent

from dealer_console.camera.bare_table import BareTable
from dealer_console.camera.pixels import as_png, from_png, shrunk
from dealer_console.camera.plan import plan_for
from dealer_console.camera.preview import Glimpse, Viewfinder
from dealer_console.camera.setup import CameraSetup, first_regions, save_setup
from dealer_console.camera.teaching import teach_suit
from dealer_console.engine.cards import SUITS
from dealer_console.engine.phrase import Phrase, Refusal, phrase
from dealer_console.floor.tables.camera import CameraMode, SetCamera
from dealer_console.text.say import SUIT_SIGNS, name_of, say, tr
from dealer_console.ui.camera.live_picture import LivePicture
from dealer_console.ui.camera.looking import Looking
from dealer_console.ui.dealer.forms import TableSheet
from dealer_console.ui.dealer.link import TableLink
from dealer_console.ui.widgets.basic import Button, Label, Notice, column, row, wrapped
from dealer_console.ui.widgets.fields import TextField
from dealer_console.ui.widgets.files import choose_file
from dealer_console.ui.widgets.positions import key_name
from dealer_console.ui.widgets.segments import Segments
from dealer_console.ui.widgets.sheet import Sheet

_TWO_LINES = 66


class CameraSheet(Sheet):
    """Nothing is kept until a supervisor has signed."""

    def __init__(self, link: TableLink, setup: CameraSetup) -> None:
        super().__init__(tr("Camera"), tr("Save"), keypad=False, width=1160)
        self._link, self._setup, plan = link, setup, plan_for(link.table.game)
        self._labels = {place.name: say(place.label) for place in plan.places}
        known = setup.regions.keys() == self._labels.keys()
        self.picture = LivePicture(self._labels, setup.regions if known else first_regions(plan))
        self.glimpse = Glimpse(phrase("camera-opening"))
        self._looking: Looking[Glimpse] | None = None
        self.verdict = Notice()
        for notice in (self.verdict, self.error):
            notice.keep_room()
        self.verdict.setFixedHeight(_TWO_LINES)
        self.source = TextField(tr("Camera number, stream or video"), setup.source)
        self.source.selectAll()
        self.source.editingFinished.connect(self._source_given)
        self._empty = Button("", self._remember_empty)
        self._suits = {suit: Button("", partial(self._teach, suit), "key") for suit in SUITS}
        modes = [mode for mode in get_args(CameraMode) if mode != "enter" or plan.enters]
        labels = {mode: name_of("camera-mode", mode) for mode in modes}
        self.mode: Segments[CameraMode] = Segments(labels, per_row=2)
        self.mode.set_value(setup.mode if setup.bare else "check")
        self._given_up = self._work()
        self._arrange()
        self._show_progress()
        if setup.bare:
            self._watch()
        else:
            self.verdict.say(tr("Choose a camera, a stream or a video."), "info")

    def _arrange(self) -> None:
        def step(number: int, words: str) -> Label:
            return wrapped(f"{number}. {words}", "caption")

        show, browse = (
            Button(tr("Show the picture"), self._watch),
            Button(tr("Video file…"), self._browse),
        )
        steps = column(
            step(1, self.source.accessibleName()),
            self.source,
            row(show, browse, gap=6),
            step(3, tr("Clear the table")),
            self._empty,
            step(4, tr("Teach the deck: lay out ace to king, touch the suit")),
            row(*self._suits.values(), gap=6),
            Button(tr("Forget the deck"), lambda: self._change(replace(self._setup, deck={}))),
            step(5, tr("What the camera does")),
            self.mode,
            None,
            gap=6,
        )
        drag = step(2, tr("Drag each place to where its cards lie. Its corner sizes it."))
        self.add(row((steps, 1), column(drag, self.picture, self.verdict, None, gap=6), gap=20))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter in the source shows its picture, and leaves the focus there to try another."""
        if key_name(event) != "enter" or self.focusWidget() is not self.source:
            super().keyPressEvent(event)
        elif not self._looking:
            self._watch()

    def _work(self) -> object:
        """What would take minutes to do again."""
        return dict(self.picture.regions), self._setup.deck

    def cancel(self) -> None:
        warning = tr("Your changes are not saved. Cancel again to lose them.")
        if self._may_lose(self._work(), warning):
            super().cancel()

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous():
            self._stop()

    def _stop(self) -> None:
        if self._looking:
            self._looking.stop()
        self._looking = None

    def _browse(self) -> None:
        def chosen(path: Path) -> None:
            self.source.setText(str(path))
            self._watch()

        choose_file(self, tr("Video file…"), "*.mp4 *.avi *.mkv *.mov *.webm", chosen)

    def _source_given(self) -> None:
        if self.isVisible() and self.source.text().strip() != self._setup.source:
            self._watch()

    def _watch(self) -> None:
        self._stop()
        if (source := self.source.text().strip()) != self._setup.source:
            self._change(replace(self._setup, source=source, bare=b""))
        self._show_glimpse(Glimpse(phrase("camera-opening")))
        self._looking = Looking(self, partial(Viewfinder, source), self._seen, self.refuse)

    def _seen(self, glimpse: Glimpse) -> None:
        self._show_glimpse(glimpse)
        if self._looking:
            self._looking.again()

    def _show_glimpse(self, glimpse: Glimpse) -> None:
        searched, self.glimpse = glimpse.read is not self.glimpse.read, glimpse
        self.picture.show_glimpse(glimpse)
        if searched or glimpse.read is None:
            self._show_verdict(self._not_as_empty() or glimpse.verdict)

    def _not_as_empty(self) -> Phrase | None:
        """An arm that was in the picture of the empty table would keep a place from being bare."""
        if self.glimpse.read is None or self.glimpse.readings or not self._setup.bare:
            return None
        regions, small = self.picture.regions, shrunk(self.glimpse.read)
        bare = BareTable(from_png(self._setup.bare), regions.values())
        if not bare.fits(small):
            return None
        small = bare.levelled(small)
        name = next((one for one in regions if bare.lying_in(small, regions[one]) != "bare"), None)
        return phrase("camera-not-as-empty", place=self._labels[name]) if name else None

    def _show_verdict(self, verdict: Phrase) -> None:
        code = verdict.code
        if (words := say(verdict)) != self.verdict.message:
            waiting = code in ("camera-opening", "camera-no-cards")
            self.verdict.say(
                words, "good" if code == "camera-good" else "info" if waiting else "warn"
            )

    def _change(self, setup: CameraSetup) -> None:
        self._setup = setup
        self.error.clear()
        self._show_progress()

    def _show_progress(self) -> None:
        self._empty.setText(("✓ " if self._setup.bare else "") + tr("The table is empty now"))
        for suit, button in self._suits.items():
            button.setText(("✓ " if f"A{suit}" in self._setup.deck else "") + SUIT_SIGNS[suit])

    def _remember_empty(self) -> None:
        if self.glimpse.read is None:
            self.refuse(Refusal("camera-no-picture"))
        elif self.glimpse.readings:
            self.refuse(Refusal("camera-not-empty"))
        else:
            small = shrunk(self.glimpse.read)
            self._change(replace(self._setup, bare=as_png(small)))
            if not BareTable(small, self.picture.regions.values()).has_landmarks:
                self.error.say(say(phrase("camera-plain-cloth")), "warn")

    def _teach(self, suit: str) -> None:
        try:
            deck = self._setup.deck | teach_suit(self.glimpse.readings, suit)
            self._change(replace(self._setup, deck=deck))
        except Refusal as refusal:
            self.refuse(refusal)

    def submit(self) -> None:
        self._source_given()
        link, regions, mode = self._link, self.picture.regions, self.mode.value or "off"
        if mode != "off" and not self._setup.bare:
            raise Refusal("camera-needs-empty")
        for one, other in combinations(regions, 2) if mode != "off" else ():
            if regions[one].meets(regions[other]):
                names = {"one": self._labels[one], "other": self._labels[other]}
                raise Refusal("camera-places-meet", **names)
        signing = TableSheet(link, tr("Camera"), tr("Sign"), about=name_of("camera-mode", mode))
        signing.supervisor()
        setup = replace(self._setup, mode=mode, regions=dict(regions))
        signing.present(partial(SetCamera, link.table_id, mode), partial(self._save, setup))

    def _save(self, setup: CameraSetup) -> None:
        try:
            save_setup(self._link.table_id, setup)
        except Refusal as refusal:
            self.refuse(refusal)
        else:
            self.dismiss()
