import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Event, Thread

import cv2
import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from dealer_console.camera import feeds, preview
from dealer_console.camera.setup import load_setup
from dealer_console.engine.phrase import Refusal
from dealer_console.text.say import say
from tests.camera import drawn
from tests.camera.filmed import FilmedTable
from tests.ui.camera.conftest import HandFed, open_table
from tests.ui.driver import Driver

RANKS = ["A", *map(str, range(2, 11)), "J", "Q", "K"]


def suit_laid_out(ranks):
    picture = drawn.table(960, 400)
    for at, rank in enumerate(ranks):
        drawn.lay(picture, f"{rank}h", 80 + at % 7 * 130, 105 + at // 7 * 185 + at % 2 * 9)
    return drawn.photographed(picture)


@pytest.fixture
def dealer(casino, qapp):
    with Driver(casino, open_table(casino, "red-dog")) as driver:
        yield driver.press("m").touch("Camera")


def test_a_supervisor_sets_the_camera_up(dealer, monkeypatch, tmp_path):
    feed, sheet, film = HandFed(), dealer.sheet, FilmedTable("red-dog")
    monkeypatch.setattr(preview, "open_feed", lambda *_, **__: feed)

    def show(picture):
        feed.at += 1
        feed.frames.put(picture)
        dealer.until(lambda: sheet.glimpse.read is picture)
        return say(sheet.glimpse.verdict)

    sheet.source.setText(str(film.write(tmp_path / "table.avi", film.frames())))
    dealer.touch("Show the picture", "Enter the cards")
    assert "Bring the camera nearer" in show(drawn.lay(drawn.table(), "8h", 200, 150, height=100))
    assert "blurred" in show(drawn.photographed(drawn.lay(drawn.table(), "8h", 200, 150), blur=2))
    dealer.touch("♥")
    assert "Cards found: 1." in sheet.error.message
    show(suit_laid_out([*RANKS[:3], "5", "4", *RANKS[5:]]))
    dealer.touch("♥")
    assert sheet.error.message == "Card 4 should be 4♥, but looks like 5♥."
    assert "The cards are sharp" in show(suit_laid_out(RANKS))
    dealer.touch("♥", "The table is empty now")
    assert sheet.error.message == "Cards still lie on the table."
    assert "not saved" in dealer.press("escape").sheet.error.message
    show(film.picture(hand_over="3"))
    dealer.touch("The table is empty now")
    show(film.picture())
    assert sheet.verdict.message.startswith("“Card 3” does not look empty.")
    dealer.touch("✓ The table is empty now")
    show(film.picture())
    assert sheet.verdict.message.startswith("Lay a few cards")

    picture, first = sheet.picture, sheet.picture.regions["1"]
    middle = picture.rect_of(first).center().toPoint()
    QTest.mousePress(picture, Qt.MouseButton.LeftButton, pos=middle)
    QTest.mouseMove(picture, middle + QPoint(72, 0))
    QTest.mouseRelease(picture, Qt.MouseButton.LeftButton)
    dealer.touch("Save")
    assert sheet.error.message == "Two places overlap: Card 1 and Card 3."
    dealer.focus("Card places").press("left " * 12).touch("Save").sign("pit_boss")

    dealer.until(lambda: dealer.screen.camera.running)
    kept = load_setup(dealer.table)
    assert (kept.mode, len(kept.deck), dealer.incidents[-1]) == ("enter", 13, "settings")
    assert kept.regions["1"].x == pytest.approx(first.x - 0.02)
    dealer.until(lambda: "The video has ended" in dealer.notice)


def test_a_source_that_is_no_video_is_named_and_cannot_be_saved(dealer, tmp_path):
    (tmp_path / "notes.avi").write_text("no video")
    sheet = dealer.sheet
    sheet.source.insert(str(tmp_path / "notes.avi"))
    where = sheet.picture.mapTo(sheet, QPoint())
    dealer.press("enter enter").until(lambda: "“notes.avi” is not" in dealer.text)
    assert (sheet.source.text(), sheet.mode.value) == (str(tmp_path / "notes.avi"), "check")
    assert "Clear the table, and touch" in dealer.touch("Save").text
    assert dealer.settle().sheet.picture.mapTo(sheet, QPoint()) == where, "notices move nothing"
    dealer.touch("Cancel")
    assert (dealer.screen.camera.running, load_setup(dealer.table).mode) == (None, "off")


def test_a_stream_that_is_lost_is_opened_again():
    plugged, jpeg = Event(), cv2.imencode(".jpg", drawn.table())[1].tobytes()

    class Streaming(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(200)
            self.send_header("Content-Type", "multipart/x-mixed-replace; boundary=frame")
            self.end_headers()
            part = b"--frame\r\nContent-Type: image/jpeg\r\nContent-Length: %d\r\n\r\n%b\r\n"
            while plugged.is_set():
                self.wfile.write(part % (len(jpeg), jpeg))
                time.sleep(0.02)

    def until_read(wanted):
        for _ in range(100):
            try:
                got = feed.read().pixels.shape
            except Refusal as refusal:
                got = refusal.code
            if got == wanted:
                return
        pytest.fail(f"never {wanted}")

    with ThreadingHTTPServer(("127.0.0.1", 0), Streaming) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        plugged.set()
        feed = feeds.open_feed(f"http://127.0.0.1:{server.server_port}/table.mjpg")
        try:
            until_read((360, 640, 3))
            plugged.clear()
            until_read("camera-lost")
            plugged.set()
            until_read((360, 640, 3))
        finally:
            plugged.clear()
            feed.close()
            server.shutdown()
