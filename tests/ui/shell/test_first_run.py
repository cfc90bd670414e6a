import subprocess
import sys
from pathlib import Path

from dealer_console.paths import user_folder
from dealer_console.service import queries
from dealer_console.service.pins import authenticate, recover
from dealer_console.service.preferences import default_db, load_preferences
from dealer_console.service.startup import open_venue
from dealer_console.text import local
from dealer_console.text.language import set_language
from dealer_console.ui.shell.home import Home
from dealer_console.ui.shell.welcome import Problem, Welcome
from tests.casino import Casino
from tests.systems import is_private

FORM = {
    "Venue's name": "<b>R&D",
    "Time zone": "europe/madrid",
    "Currency": "eur",
    "Manager's name": "Ольга",
    "New PIN": "4711",
    "New PIN again": "4711",
    "Table's name": "RD1",
}


def test_set_up_makes_the_venue_its_manager_and_a_table(start_console):
    console = start_console()
    assert isinstance(console.view, Welcome)
    assert not Path(default_db()).exists()

    console.press("Set up a venue").fill(FORM | {"Preset": "1 – 50"}).submit()
    code = console.sheet.code.text()
    console.keys("\n")
    assert console.sheet, "one stray Enter must not lose the code"
    console.press("I have written it down")

    service, venue = console.session.service, console.session.venue
    assert (venue.name, venue.zone, venue.currency) == ("<b>R&D", "Europe/Madrid", "EUR")
    assert not venue.practice
    assert "<b>R&D" in console.text()
    assert [tile.words for tile in console.view.tiles.values()] == [
        ("RD1", "Red Dog", "1 – 50", "Closed")
    ]
    assert authenticate(service, "1", "4711").name == "Ольга"
    assert console.keys("1\n4711\n").rows("Staff")[0][1] == "Ольга"
    assert recover(service, "1", code, "1234") != code


def test_a_refused_set_up_leaves_no_venue_and_can_be_put_right(start_console):
    console = start_console().press("Set up a venue").submit()
    assert console.error == "Venue's name: This cannot be left empty."
    assert "differ" in console.fill(FORM | {"New PIN again": "1"}).submit().error
    assert "not a time zone" in console.fill(FORM | {"Time zone": "Mars"}).submit().error
    assert "above the maximum" in console.fill(FORM | {"Minimum bet": "500"}).submit().error
    assert open_venue(default_db()) is None

    console.press("Remove").fill({"Minimum bet": "5"}).submit()
    assert console.error.startswith("Smallest chip: ")
    console.fill({"Smallest chip": "1"}).submit()

    assert console.session.venue.denominations == (500_00, 100_00, 25_00, 5_00, 1_00)


def test_the_language_chosen_at_the_welcome_is_the_venues(start_console):
    console = start_console().press("Italiano")
    console.view.findChildren(type(console.view.focusProxy()))[1].click()
    fields = [one for one in console.sheet.inputs() if hasattr(one, "insert")]
    for field, typed in zip(fields, list(FORM.values())[:-1], strict=False):
        console.enter(field, typed)

    assert console.submit().session.venue.language == "it"


def test_the_practice_floor_is_marked_kept_apart_and_remembered(casino, floor, start_console):
    before = casino.ask(lambda repository: repository.heads())
    console = start_console(casino)
    assert not console.window.practice_band.isVisible()

    console.press("Practice floor")
    assert console.session.service.database.location.path.parent == user_folder("data")
    assert "No. 4, PIN 4444" in console.text()
    assert console.window.practice_band.isVisible()
    assert console.keys("4\n4444\n").session.user.number == 4
    assert console.window.practice_band.isVisible()

    assert not start_console(casino, name="desk 2").session.venue.practice
    assert not start_console(casino, kiosk=True, name="desk 3").session.venue.practice
    again = start_console(db=casino.db)
    assert again.session.venue.practice
    assert not again.press("Leave practice").session.venue.practice
    assert load_preferences().practising == {}
    assert casino.ask(lambda repository: repository.heads()) == before


def test_a_file_that_is_no_database_is_named_and_left_alone(tmp_path, casino, start_console):
    path = tmp_path / "notes.db"
    path.write_text("Not a database. " * 100)

    console = start_console(db=str(path))

    assert isinstance(console.view, Problem)
    assert f"{path} is not a database" in console.text()
    assert path.read_text() == "Not a database. " * 100
    console.press("Another database").fill({"File": casino.db}).submit()
    assert console.session.venue.name == "Casino del Port"
    assert default_db() == casino.db


def test_connecting_to_a_server_losing_it_and_starting_before_it(postgres, start_console, caplog):
    url = postgres.new_database()
    Casino(url).service.close()
    form = {"Server": "127.0.0.1", "Port": str(postgres.port), "User": "postgres"}
    console = start_console().press("Connect to a server")

    console.fill(form | {"Password": "p@ss/w:rd", "Database name": "absent"}).submit()
    assert "no such database" in console.error
    assert "w:rd" not in console.text()
    assert load_preferences().db is None
    console.fill({"Database name": url.rpartition("/")[2]}).submit()
    assert console.session.service.query(queries.venue).name == "Casino del Port"
    home = user_folder("data").parent
    holders = [one for one in home.rglob("*") if one.is_file() and b"p%40ss" in one.read_bytes()]
    assert [(one.name, is_private(one)) for one in holders] == [("settings.json", True)]

    postgres.stop()
    try:
        console.until(console.window.link_band.isVisible)
        early = start_console(name="desk 2")
        assert "cannot be reached" in early.text()
    finally:
        postgres.start()
    console.until(console.window.link_band.isHidden)
    early.until(lambda: isinstance(early.view, Home))
    assert "Traceback" not in caplog.text


def test_the_practice_floor_speaks_the_language_that_it_is_entered_in(tmp_path, start_console):
    db = str(tmp_path / "none.db")
    venue = start_console(db=db).press("Русский").press("Учебный зал").session.venue
    assert (venue.language, venue.periods[1].name) == ("ru", "Вечер")

    set_language("en")
    again = start_console(db=db)
    assert again.session.venue.language == "ru"
    again.shell.go_live()
    assert again.settle().press("English").press("Practice floor").session.venue.language == "en"


def test_a_venue_in_yen_is_set_up_without_the_half_chip(start_console):
    console = start_console().press("Set up a venue").fill(FORM | {"Currency": "jpy"}).submit()
    assert console.error == "JPY has no decimals. Remove or change the chip of 0.50."
    console.press("Remove").fill({"Smallest chip": "1"}).submit()
    assert local.money(console.session.venue.denominations[0]) == "500"


FIRST_SCREEN = """
import os, sys
from dealer_console.cli import main

def paint(tile, event):
    tile.paint_unwatched(event)
    print(tile.accessibleName(), "qtawesome" in sys.modules, flush=True)
    os._exit(0)

# Importing the tile to watch it would change the order of the console's own imports.
def build_class(*parts, build=__builtins__.__build_class__, **named):
    made = build(*parts, **named)
    if made.__name__ == "WayIn":
        made.paint_unwatched, made.paintEvent = made.paintEvent, paint
    return made

__builtins__.__build_class__ = build_class
main([])
"""


def test_a_new_process_paints_the_first_screen_with_its_icons():
    said = subprocess.check_output([sys.executable, "-c", FIRST_SCREEN], text=True, timeout=120)
    assert said == "Practice floor True\n"
