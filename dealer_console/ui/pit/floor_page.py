"""The whole floor on one screen."""

from datetime import datetime
from math import ceil

from PySide6.QtCore import QEvent, QObject, QRect, QTimer
from PySide6.QtWidgets import QWidget

from dealer_console.service import pit
from dealer_console.service.pit import Call, TableSummary
from dealer_console.text.say import tr
from dealer_console.ui.background.live_query import LiveQuery
from dealer_console.ui.background.session import Session
from dealer_console.ui.pit.calls import CallQueue
from dealer_console.ui.pit.dispute_view import open_dispute
from dealer_console.ui.pit.facts import TICK, facts_of
from dealer_console.ui.pit.felt import live_view
from dealer_console.ui.pit.table_view import open_table
from dealer_console.ui.pit.tile import Size, Tile
from dealer_console.ui.widgets.basic import Button, Label, column, discard, row
from dealer_console.ui.widgets.cover import OfficePage
from dealer_console.ui.widgets.form import scrolled

_GAP = 8
_REST = 40
"""Milliseconds. On a busy floor, one reading then serves several entries."""
_LEAST: dict[Size, tuple[int, int]] = {"felt": (236, 260), "full": (300, 124), "brief": (160, 62)}
_TALLEST: dict[Size, int] = {"full": 132, "brief": 72}


def arrange(count: int, width: int, height: int, brief: bool | None) -> tuple[Size, list[QRect]]:
    """The largest tiles that show every table at once. `brief` overrules that, and may scroll."""
    forms: dict[bool | None, list[Size]] = {
        None: list(_LEAST),
        False: ["felt", "full"],
        True: ["brief"],
    }
    for form in forms[brief]:
        least_width, least_height = _LEAST[form]
        columns = max((width + _GAP) // (least_width + _GAP), 1)
        if form == "felt":
            most_rows = max((height + _GAP) // (least_height + _GAP), 1)
            columns = min(columns, max(ceil(count**0.5), ceil(count / most_rows), 1))
        rows = ceil(count / columns) or 1
        if rows * (least_height + _GAP) <= height + _GAP:
            break
    across = (width + _GAP) // columns
    tallest = _TALLEST.get(form, across * 52 // 100 + 134)
    down = max(min((height + _GAP) // rows, tallest + _GAP), least_height + _GAP)
    places = (divmod(index, columns) for index in range(count))
    return form, [QRect(x * across, y * down, across - _GAP, down - _GAP) for y, x in places]


class FloorPage(OfficePage):
    """The pit's page: a tile for each table, under the queue of calls."""

    def __init__(self, session: Session) -> None:
        super().__init__(tr("Floor"))
        self._session = session
        self.glances: dict[str, TableSummary] = {}
        self.tiles: dict[str, Tile] = {}
        self.queue = CallQueue(self._answer)
        self._drawn: dict[str, int] = {}
        self._brief: bool | None = None
        self.summary = Label(role="muted")
        self.empty = Label(tr("There are no tables yet. A manager adds them."), "muted")
        self.brief_button = Button(tr("Compact"), self._toggle)
        self.brief_button.setCheckable(True)
        self._grid = QWidget()
        self._scroll = scrolled(column(self._grid))
        self._scroll.viewport().installEventFilter(self)
        title = column(Label(tr("Floor"), "title"), self.summary, gap=0)
        heading = row(title, (self.queue, 1), self.brief_button, gap=16)
        self.body.setLayout(column(heading, self.empty, (self._scroll, 1)))
        self.empty.hide()
        self._live = LiveQuery(
            session,
            self.body,
            lambda repository: pit.floor(repository, self.glances),
            self._show,
            rest=_REST,
        )
        self._clock = QTimer(self, interval=TICK)
        self._clock.timeout.connect(self.tick)
        self._clock.start()

    def tick(self) -> None:
        if self.body.isVisible():
            self._drawn.clear()
            self._live.refresh()

    def _show(self, glances: dict[str, TableSummary]) -> None:
        self.glances, now = glances, self._session.service.now()
        shown = {key: glance for key, glance in glances.items() if not glance.table.retired}
        if list(shown) != list(self.tiles):
            discard([tile for key, tile in self.tiles.items() if key not in shown])
            self.tiles = {key: self.tiles.get(key) or self._tile(key) for key in shown}
            self._arrange()
        self._draw(now)
        opened = sum(glance.shift is not None for glance in shown.values())
        self.summary.setText(tr("Open: {open} of {tables}", open=opened, tables=len(shown)))
        self.empty.setVisible(not shown)
        self.queue.show_calls(shown, now)

    def _draw(self, now: datetime) -> None:
        for key, tile in self.tiles.items():
            glance = self.glances[key]
            if self._drawn.get(key) != glance.head:
                self._drawn[key] = glance.head
                view = live_view(self._session, glance, {}) if tile.form == "felt" else None
                tile.show_facts(facts_of(self._session, glance, now), view)

    def _tile(self, table_id: str) -> Tile:
        tile = Tile(self._grid)
        tile.clicked.connect(lambda: open_table(self._session, self, table_id))
        tile.show()
        return tile

    def _arrange(self) -> None:
        width, height = self._scroll.viewport().width(), self._scroll.viewport().height()
        form, places = arrange(len(self.tiles), width, height, self._brief)
        for tile, place in zip(self.tiles.values(), places, strict=True):
            tile.set_form(form)
            tile.setGeometry(place)
        self._grid.setMinimumHeight(places[-1].bottom() if places else 0)
        self.brief_button.setChecked(form == "brief")
        self._drawn.clear()
        self._draw(self._session.service.now())

    def _toggle(self) -> None:
        self._brief = self.brief_button.isChecked()
        self._arrange()

    def _answer(self, call: Call) -> None:
        """A dispute's call leads straight to the dispute, with its table behind it."""
        glance = self.glances[call.table_id]
        view = open_table(self._session, self, call.table_id)
        called = [one for one in glance.disputes if one.at >= call.at]
        if call.kind == "dispute" and called and not glance.frozen_by:
            open_dispute(self._session, view, call.table_id, called[0].id)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self._arrange()
        return False
