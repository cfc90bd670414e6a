"""The steps of `docs/first-day.md`, in the window."""

from datetime import UTC, datetime, timedelta

from pypdf import PdfReader

from dealer_console.ui.reports.viewer import Viewer
from tests.ui.keyboard import send_keys
from tests.ui.shell.test_first_run import FORM

ROLES = {"2": "Dealer", "3": "Cashier", "4": "Count team", "5": "Count team"}
GIVEN, OWN = "9090", FORM["New PIN"]


def new_pin(pin):
    return {"New PIN": pin, "New PIN again": pin}


def sign(console, number, pin=OWN):
    console.fill({"Staff number": number, "PIN": pin})
    return console.submit() if console.sheet else console.press("Sign in")


def sign_for_the_first_time(console, number):
    return sign(console, number, GIVEN).fill(new_pin(OWN)).submit()


def run_the_table(console):
    """It sells 100 in chips, and loses one bet of 25."""
    next(iter(console.view.tiles.values())).click()
    if not console.settle().sheet:
        console.keys("\n")
    sign_for_the_first_time(console, "2").keys("\n").fill({"Chips of 25": "40"})
    sign(console, "1")
    for keys in ("b 1 1 0 0 enter", "f1 2 5 enter", "4 j 9", "m 1 4"):
        send_keys(console.window, keys)
        console.settle()
    sign(console.fill({"Chips of 25": "35"}), "1")
    sign(console, "1").press("Close").keys("m43")


def test_a_venue_goes_from_nothing_to_its_first_morning_pack(start_console, tmp_path):
    console = start_console()
    console.press("Set up a venue").fill(FORM).submit().press("I have written it down")
    service, now = console.session.service, datetime.now(UTC)
    service.providers = service.providers._replace(now=lambda: now)
    sign(console, "1")
    for number, role in ROLES.items():
        console.press("New member of staff", "Dealer", role)
        console.fill({"Name": f"Person {number}"} | new_pin(GIVEN)).submit()

    sign_for_the_first_time(console.press("Sign out"), "3").press("Count the opener")
    sign(console.fill({"Cash": "5000", "Chips of 25": "400"}), "1").press("Sign out")
    run_the_table(console)
    sign_for_the_first_time(console, "4").press("Count the boxes")
    console.fill({"Cash in the drop box": "100", "Rake box": "0", "Tip box": "0"})
    sign_for_the_first_time(console, "5").press("Sign out")
    sign(console, "3").press("Count the closer").fill({"Cash": "5000", "Chips of 25": "360"})
    sign(sign(console, "1"), "1").press("Sign out")

    now += timedelta(hours=25)
    (viewer,) = sign(console, "1").press("Reports").all(None, Viewer)
    console.until(lambda: viewer.pages.printout)
    viewer.pages.printout.save(tmp_path / "pack.pdf")
    pack = "".join(page.extract_text() for page in PdfReader(tmp_path / "pack.pdf").pages)
    assert "= Win −25.00" in pack and "Cage sheet" in pack and "INTERIM" not in pack
