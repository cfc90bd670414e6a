"""Qt's own words, in its file and print dialogs and its context menus."""

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QObject, QTranslator, Slot
from PySide6.QtWidgets import QApplication

from dealer_console.text.language import language


class QtWords(QTranslator):
    """Translates the words of Qt's own dialogs."""

    def __init__(self, owner: QObject) -> None:
        super().__init__(owner)
        self._code = "en"
        # A table takes each dealer's language without a change of screen.
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        app.focusChanged.connect(self.follow_language)

    @Slot()
    def follow_language(self) -> None:
        if self._code != language():
            self._code = language()
            folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
            QCoreApplication.removeTranslator(self)
            if self._code != "en" and self.load(f"qtbase_{self._code}", folder):
                QCoreApplication.installTranslator(self)
