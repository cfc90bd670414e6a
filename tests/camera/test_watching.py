import cv2
import numpy as np
import pytest

from dealer_console.camera.evidence import hand_picture
from dealer_console.camera.plan import plan_for
from dealer_console.camera.setup import first_regions
from dealer_console.camera.watching import PlaceWatcher
from dealer_console.engine.cards import read_card
from dealer_console.engine.games import GAME_NAMES, game_named
from dealer_console.floor.hands.pictures import MAX_PICTURE_BYTES
from dealer_console.text.say import say
from tests.camera.filmed import STILL, FilmedTable, timed


def last_sight(film, pictures):
    watcher = PlaceWatcher(film.setup("enter"))
    return [watcher.look(frame) for frame in timed(pictures)][-1]


@pytest.mark.parametrize("light", [0.6, 1, 1.3])
def test_a_change_of_light_leaves_bare_places_bare_and_cards_read(light):
    film = FilmedTable("red-dog")
    film.lay("1", "8h")
    film.lay("3", None)
    sight = last_sight(film, [cv2.convertScaleAbs(one, alpha=light) for one in film.frames(10)])
    assert [one.kind for one in sight.places.values()] == ["cards", "other", "bare"]
    assert sight.places["1"].cards == (read_card("8h"),)


def test_a_dark_sleeve_is_not_a_bare_place():
    film = FilmedTable("red-dog")
    picture, (x, y) = film.picture(), np.int32(film.middles["3"])
    cv2.rectangle(picture, (x - 80, y - 100), (x + 80, y + 100), (30, 30, 30), -1)
    assert last_sight(film, [picture] * STILL).places["3"].kind == "other"


def test_a_card_that_is_still_sliding_is_not_read():
    film = FilmedTable("red-dog")
    pictures = []
    for step in range(6):
        film.lay("1", "8h", angle=3 * step)
        pictures += film.frames(1)
    assert last_sight(film, pictures).places["1"][1:3] == (False, ())


def test_even_pure_noise_fits_in_a_hands_picture():
    noise = np.random.default_rng(1).integers(0, 256, (300, 400, 3), np.uint8)
    assert len(hand_picture([("Место", noise)] * 8)) <= MAX_PICTURE_BYTES


@pytest.mark.parametrize("game", GAME_NAMES)
def test_every_game_has_named_places_that_start_apart(game):
    plan = plan_for(game)
    regions = list(first_regions(plan).values())
    assert len({say(place.label) for place in plan.places}) == len(regions) == len(plan.places)
    assert sum(one.meets(other) for one in regions for other in regions) == len(regions)
    assert plan.entered(game_named(game).start("")) == {}
