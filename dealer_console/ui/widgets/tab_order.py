"""Tab follows the layout. Qt's own order is that of creation, which screens that change upset."""

from collections.abc import Iterator

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLayout, QWidget

_DIRECT = Qt.FindChildOption.FindDirectChildrenOnly


def tab_stops(widget: QWidget) -> list[QWidget]:
    """What can take the focus within a widget, in the order in which it was laid out."""
    if widget.isHidden() or not widget.isEnabled():
        return []
    if widget.focusPolicy() & Qt.FocusPolicy.TabFocus and widget.focusProxy() is None:
        return [widget]
    children = widget.findChildren(QWidget, options=_DIRECT)
    laid = list(_laid_out(widget.layout(), children))
    loose = [child for child in children if child not in laid and not child.isWindow()]
    loose.sort(key=lambda child: (child.y(), child.x()))
    return [stop for child in laid + loose for stop in tab_stops(child)]


def place_of_focus(within: QWidget, stops: list[QWidget]) -> int | None:
    focus = within.focusWidget()
    return next((n for n, stop in enumerate(stops) if focus and stop.isAncestorOf(focus)), None)


def step_focus(within: QWidget, forwards: bool) -> QWidget | None:
    """Move the focus to the next stop or the one before, round and round, and return it."""
    stops = tab_stops(within)
    if not stops:
        return None
    place = place_of_focus(within, stops)
    if place is None:
        # A whole screen has the focus, or a button that has just gone. It stays close by.
        near = within.focusWidget() or within
        while not (close := [stop for stop in stops if near.isAncestorOf(stop)]):
            near = near.parentWidget() or within
        stop = close[0]
    else:
        stop = stops[(place + (1 if forwards else -1)) % len(stops)]
    stop.setFocus(Qt.FocusReason.TabFocusReason)
    return stop


class Tabbed(QWidget):
    """A screen in which Tab follows the layout."""

    def focusNextPrevChild(self, forwards: bool) -> bool:
        return step_focus(self, forwards) is not None


def _laid_out(layout: QLayout | None, children: list[QWidget]) -> Iterator[QWidget]:
    """Never by `itemAt`: PySide keeps an item's wrapper after Qt frees it, and later crashes."""
    if layout is None:
        return
    parts: list[QWidget | QLayout] = [*children, *layout.findChildren(QLayout, options=_DIRECT)]
    placed = {layout.indexOf(part): part for part in parts}
    for index in range(layout.count()):
        if isinstance(part := placed.get(index), QWidget):
            yield part
        else:
            yield from _laid_out(part, children)
