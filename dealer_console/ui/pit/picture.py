"""The camera's picture of a hand, beside its entries."""

from collections.abc import Sequence

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QIcon, QPixmap
from PySide6.QtWidgets import QWidget

from dealer_console.service.pictures import HandPicture
from dealer_console.text.say import say, tr
from dealer_console.ui.widgets.basic import Button, Label, column, wrapped
from dealer_console.ui.widgets.sheet import Sheet

_SMALL, _LARGE = QSize(330, 120), QSize(1000, 520)


def _pixmap(picture: HandPicture) -> QPixmap:
    pixmap = QPixmap()
    pixmap.loadFromData(picture.jpeg)
    return pixmap


class PicturePanel(QWidget):
    """The last picture, small. A touch opens them all. It is hidden for a hand that has none."""

    def __init__(self) -> None:
        super().__init__()
        self._pictures: Sequence[HandPicture] = ()
        self.button, self.caption = Button("", self._enlarge), wrapped(role="muted")
        self.button.setAccessibleName(tr("Enlarge the picture"))
        self.button.setIconSize(_SMALL)
        self.button.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # The arrows stay with the replay.
        self.setLayout(column(self.button, self.caption, None, gap=4))
        self.hide()

    def show_pictures(self, pictures: Sequence[HandPicture]) -> None:
        self._pictures = pictures
        self.setVisible(bool(pictures))
        if pictures:
            self.button.setIcon(QIcon(_pixmap(pictures[-1])))
            self.button.setVisible(bool(pictures[-1].jpeg))
            self.caption.setText(say(pictures[-1].caption))

    def _enlarge(self) -> None:
        sheet = Sheet(tr("The camera's picture"), keypad=False)
        for picture in self._pictures:
            shown = Label("" if picture.jpeg else say(picture.caption))
            if picture.jpeg:
                whole = Qt.AspectRatioMode.KeepAspectRatio
                smooth = Qt.TransformationMode.SmoothTransformation
                shown.setPixmap(_pixmap(picture).scaled(_LARGE, whole, smooth))
            sheet.add(shown, Label(f"SHA-256 {picture.sha256}", "muted"))
        sheet.open_over(self.window())
