from PySide6.QtWidgets import QPlainTextEdit

from dealer_console import __version__
from dealer_console.ui.shell import about


def test_before_there_is_a_venue_it_gives_the_version(start_console):
    shown = start_console().press("About").text()
    assert f"Dealer Console {__version__}" in shown and "installed separately" in shown


def test_a_bundles_notices_are_shown_as_they_are(office, tmp_path, monkeypatch):
    notices = "<b>psycopg</b>: LGPL-3.0-only\nby Ольга"
    (tmp_path / "third-party-notices.txt").write_text(notices, encoding="utf-8")
    monkeypatch.setattr(about, "bundled", tmp_path.joinpath)
    assert (
        office.press("About").find("Third-party notices", QPlainTextEdit).toPlainText() == notices
    )
