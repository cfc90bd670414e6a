import threading

from PySide6.QtCore import QEvent, QObject


class Gone(QObject):
    def __init__(self, window):
        super().__init__(window)
        self.seen = threading.Event()
        window.installEventFilter(self)

    def eventFilter(self, watched, event):
        if event.type() == QEvent.Type.Hide:
            self.seen.set()
        return False


def test_the_window_goes_before_work_that_is_still_waiting(casino, start_console):
    shell = start_console(casino).shell
    gone, finished = Gone(shell.window), []
    shell.session.in_turn(gone, lambda: finished.append(gone.seen.wait(10)), print, print)
    shell.stop()
    assert finished == [True]
