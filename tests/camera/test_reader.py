from random import Random

import cv2
import numpy as np
import pytest

from dealer_console.camera.deck import TaughtDeck
from dealer_console.camera.reader import CardReader
from dealer_console.engine.cards import packs, read_card
from tests.camera.drawn import face, lay, photographed, table

NAMES = [str(card) for card in packs(1)]


def taught(names=NAMES):
    faces = {read_card(name): cv2.resize(face(name), (112, 160), None, 0, 0, 3) for name in names}
    return CardReader(TaughtDeck(faces))


@pytest.fixture(scope="module", params=["plain", "taught"])
def reader(request):
    return CardReader() if request.param == "plain" else taught()


def said(reader, picture):
    return [str(one.card) for one in reader.read(photographed(picture))]


def test_every_card_is_read_at_any_angle(reader):
    rng = Random(1)
    for first in range(0, 52, 4):
        picture, names = table(900, 260), NAMES[first : first + 4]
        for index, name in enumerate(names):
            lay(picture, name, 120 + 220 * index, 130, 160, rng.uniform(0, 360))
        assert said(reader, picture) == names


def test_a_card_too_small_or_too_soft_is_unsure_and_never_wrong(reader):
    rng, unsure = Random(2), 0
    for name in rng.sample(NAMES, 30):
        picture = lay(table(200, 200), name, 100, 100, rng.uniform(50, 110), rng.uniform(0, 360))
        for one in reader.read(photographed(picture, blur=rng.uniform(0.6, 2))):
            assert one.rank in (None, read_card(name).rank) and one.suit in ("", name[-1])
            unsure += one.card is None
    assert unsure


def test_a_back_a_blank_and_an_empty_table_are_no_cards(reader):
    picture = lay(table(), None, 150, 180)
    cv2.rectangle(picture, (400, 100), (507, 250), (240, 240, 240), -1)
    assert said(reader, picture) == said(reader, table()) == []
    assert reader.read(np.zeros((1, 1, 3), np.uint8)) == []


def test_two_cards_that_lie_as_one_are_not_read_as_a_third(reader):
    picture = lay(lay(table(), "9s", 300, 180), "4h", 316, 184)
    assert set(said(reader, picture)) <= {"9s", "4h", "None"}


@pytest.mark.parametrize(("across", "down"), [(40, 30), (-35, 45), (30, -50)])
def test_the_top_card_of_a_fan_is_read_though_white_on_white_shows_no_edge(reader, across, down):
    picture = table()
    for at, name in enumerate(("5c", "6s", "4h"), -1):
        lay(picture, name, 300 + at * across, 180 + at * down, angle=2 * at)
    assert set(said(reader, picture)) - {"5c"} == {"4h"}, "the lowest may show both its corners"


def test_a_card_that_was_not_taught_is_not_taken_for_its_nearest():
    assert said(taught(["8c", "7s", "9s"]), lay(table(), "8s", 300, 180)) == ["8s"]


def test_a_wrongly_named_photograph_does_not_make_a_wrong_reading():
    faces = taught(["6h", "9h"]).deck.faces
    swapped = CardReader(TaughtDeck(dict(zip(faces, reversed(faces.values()), strict=True))))
    assert said(swapped, lay(table(), "6h", 300, 180)) == ["None"]
