from datetime import timedelta

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from dealer_console.floor.alerts.records import Alert
from dealer_console.service import upkeep
from dealer_console.service.daily_backup import backups, this_computer
from dealer_console.service.local_clock import LocalClock
from dealer_console.service.witness import Witness
from dealer_console.store.location import Location
from tests.casino import Casino


def look(console):
    console.settle().shell.lookout.look()
    return console.settle()


def test_a_clock_that_jumps_is_put_to_a_supervisor(casino, office):
    service, jump = office.session.service, []
    service.watch_clock(casino.ask(LocalClock, lambda: sum(jump, casino.now), lambda: 0))
    assert look(office).shell.lookout.band is None
    jump.append(timedelta(days=1))
    said = "This computer's clock has jumped to 25 Oct 2026 21:00. It should be about 24 Oct 2026"
    assert said in look(office).text()
    assert [(alert.kind, alert.at) for alert in casino.find(Alert)] == [("clock", casino.now)]
    office.window.activateWindow()
    office.until(office.window.isActiveWindow)
    QTest.keyClick(office.window, Qt.Key.Key_T, Qt.KeyboardModifier.ControlModifier)
    office.until(lambda: office.sheet).sign("dealer")
    assert "supervisor" in office.error
    assert look(office.sign("inspector")).shell.lookout.band is None
    assert service.now() == casino.now + timedelta(days=1)


def test_a_console_that_starts_on_an_older_copy_says_so(casino, start_console, tmp_path):
    upkeep.back_up(casino.service.database, tmp_path / "backup.db")
    casino.add_table()
    Witness(casino.service, "desk 1").look()
    upkeep.restore(tmp_path / "backup.db", Location.of(restored := str(tmp_path / "restored.db")))
    assert "gone back to an older copy" in look(start_console(db=restored)).window.toast.message


def test_a_manager_names_the_computer_that_takes_the_backups(postgres, start_console):
    casino = Casino(postgres.new_database())
    with casino.service:
        office = start_console(casino).sign_in("manager", "Data").press("Back up daily here")
        assert casino.ask(backups).named == this_computer()
        assert f"{this_computer()} takes them." in office.text()
        assert not office.all("Back up daily here")
