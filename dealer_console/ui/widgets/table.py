"""A table of records, for any screen."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPaintEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QTableView

from dealer_console.ui.widgets.basic import ENTER_KEYS
from dealer_console.ui.widgets.theme import TOUCH, Tone, colours, font, tone_colours

Row = TypeVar("Row")
_Index = QModelIndex | QPersistentModelIndex
_LEAST_WIDE, _AROUND_TEXT = 140, 12
_ROOT = QModelIndex()
_Role = Qt.ItemDataRole


@dataclass(frozen=True)
class DataColumn(Generic[Row]):
    """One column of a `DataTable`: its heading, and the text of a row's cell.

    `right` is for amounts. The `wide` columns, or else the first, share the spare room.
    """

    heading: str
    text: Callable[[Row], str]
    right: bool = False
    wide: bool = False
    tone: Callable[[Row], Tone | None] | None = None

    @property
    def alignment(self) -> Qt.AlignmentFlag:
        side = Qt.AlignmentFlag.AlignRight if self.right else Qt.AlignmentFlag.AlignLeft
        return side | Qt.AlignmentFlag.AlignVCenter


class _Model(QAbstractTableModel, Generic[Row]):
    def __init__(self, columns: Sequence[DataColumn[Row]], parent: QTableView) -> None:
        super().__init__(parent)
        self.columns = columns
        self.rows: list[Row] = []

    def rowCount(self, parent: _Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def columnCount(self, parent: _Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.columns)

    def data(self, index: _Index, role: int = _Role.DisplayRole) -> Any:
        column = self.columns[index.column()]
        if role == _Role.DisplayRole:
            return column.text(self.rows[index.row()])
        if role == _Role.TextAlignmentRole:
            return column.alignment
        if role == _Role.ForegroundRole and column.tone:
            tone = column.tone(self.rows[index.row()])
            return QColor(tone_colours(tone)[0]) if tone else None
        return None

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = _Role.DisplayRole
    ) -> Any:
        if orientation == Qt.Orientation.Horizontal:
            if role == _Role.DisplayRole:
                return self.columns[section].heading
            if role == _Role.TextAlignmentRole:
                return self.columns[section].alignment
            if role == _Role.FontRole:
                return font(12, bold=True)  # Qt measures with this, and not the style sheet's.
        return None


class DataTable(QTableView, Generic[Row]):
    """A table of records, drawn by its columns.

    `chosen` gives the row that was moved to, and `opened` the one entered or double-clicked.
    A cell has room for two lines. In a `tall` table, rows grow until nothing is cut short.
    """

    chosen = Signal(object)
    opened = Signal(object)

    def __init__(
        self, name: str, columns: Sequence[DataColumn[Row]], empty: str, *, tall: bool = False
    ) -> None:
        super().__init__()
        self._empty, self._tall = empty, tall
        self._awaited: Callable[[Row], bool] | None = None
        self._wide = [index for index, column in enumerate(columns) if column.wide] or [0]
        self._model = _Model(columns, self)
        self.setModel(self._model)
        self.setAccessibleName(name)
        self.setShowGrid(False)
        self.setTabKeyNavigation(False)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(TOUCH)
        self.verticalHeader().setMinimumSectionSize(TOUCH)
        header = self.horizontalHeader()
        header.setHighlightSections(False)
        header.setResizeContentsPrecision(50)
        self.selectionModel().currentRowChanged.connect(lambda: self.chosen.emit(self.current))
        self.doubleClicked.connect(lambda: self.opened.emit(self.current))

    @property
    def rows(self) -> Sequence[Row]:
        return self._model.rows

    @property
    def current(self) -> Row | None:
        index = self.currentIndex()
        return self.rows[index.row()] if index.isValid() else None

    def open_on_touch(self, open_row: Callable[[Row], object]) -> None:
        """One touch opens a row, as Enter does."""
        self.opened.connect(open_row)
        self.clicked.connect(lambda index: open_row(self.rows[index.row()]))

    def show_rows(self, rows: Iterable[Row], key: Callable[[Row], object] | None = None) -> None:
        """Replace the rows. With a `key`, the same record stays chosen and the view stays put."""
        before, top = self.current, self.verticalScrollBar().value()
        self._model.beginResetModel()
        self._model.rows = list(rows)
        self._model.endResetModel()
        self.resizeColumnsToContents()
        self._share_room()
        if key and before is not None and key(before) in (keys := [*map(key, self.rows)]):
            self.selectRow(keys.index(key(before)))
            self.verticalScrollBar().setValue(top)
        elif before is not None:
            self.chosen.emit(None)
        self._choose_awaited()

    def keep_one_chosen(self) -> None:
        if self.current is None:
            self.selectRow(0)

    def choose_when_listed(self, wanted: Callable[[Row], bool]) -> None:
        """For a record that was just added, and may not have been read back yet."""
        self._awaited = wanted
        self._choose_awaited()

    def _choose_awaited(self) -> None:
        if self._awaited and True in (found := [*map(self._awaited, self.rows)]):
            self._awaited = None
            self.selectRow(found.index(True))

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        if not self.rows:
            self.show_rows([])  # Its headings must fit too.

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._share_room()

    def _share_room(self) -> None:
        """The wide columns take what is left. Rather than squeeze them out, the table scrolls."""
        others = (n for n in range(self._model.columnCount()) if n not in self._wide)
        room = self.viewport().width() - sum(map(self.columnWidth, others))
        for index in self._wide:
            wanted = self.horizontalHeader().sectionSizeHint(index), self.sizeHintForColumn(index)
            least = min(max(wanted), _LEAST_WIDE)
            self.setColumnWidth(index, max(room // len(self._wide), least))
        if self._tall:
            for index in range(len(self.rows)):
                self.setRowHeight(index, self.sizeHintForRow(index) + _AROUND_TEXT)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS:
            if self.current is not None and not event.isAutoRepeat():
                self.opened.emit(self.current)
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.rows:
            with QPainter(self.viewport()) as painter:
                painter.setPen(QColor(colours().muted))
                flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
                painter.drawText(self.viewport().rect().adjusted(24, 0, -24, 0), flags, self._empty)
