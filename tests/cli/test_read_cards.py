import json
import sys

import cv2
import pytest

from dealer_console.cli import main
from tests.camera.drawn import lay, photographed, table


def save(path, *names):
    picture = table()
    for index, name in enumerate(names):
        lay(picture, name, 150 + 200 * index, 180, 160)
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(cv2.imencode(".jpg", photographed(picture))[1].tobytes())
    return str(path)


def test_each_photograph_gets_one_line_in_order_even_one_that_is_broken(tmp_path, capsys):
    (tmp_path / "broken.jpg").write_text("no picture")
    photos = [save(tmp_path / "Núria.jpg", "10c", "Qh"), str(tmp_path / "broken.jpg")]
    photos.append(save(tmp_path / "empty.jpg"))
    save(tmp_path / "deck" / "10C.JPG", "10c")
    assert main(["read-cards", *photos, "--deck", str(tmp_path / "deck"), "--json"]) == 2
    two, broken, empty = map(json.loads, capsys.readouterr().out.splitlines())
    assert [(one["card"], one["rank"]) for one in two["cards"]] == [("10c", "10"), ("Qh", "Q")]
    assert min(two["cards"][0]["corners"], key=sum) == pytest.approx([93, 100], abs=3)
    assert (broken["cards"], "damaged" in broken["error"], empty["cards"]) == ([], True, [])


def test_people_get_the_cards_on_one_line(tmp_path, capsys):
    assert main(["read-cards", save(tmp_path / "a.jpg", "As", "7d")]) == 0
    assert capsys.readouterr().out.endswith("a.jpg: As 7d\n")


@pytest.mark.parametrize(
    ("files", "why"),
    [
        ({}, "not a folder with photographs"),
        ({"ten.jpg": ["10c"]}, "ten.jpg is not named after a card"),
        ({"10c.jpg": ["10c"], "Tc.jpg": ["10c"]}, "second photograph of 10♣"),
        ({"10c.jpg": ["10c", "2h"]}, "Cards found in it: 2"),
    ],
)
def test_a_deck_that_cannot_be_taught_says_why(tmp_path, capsys, files, why):
    for name, cards in files.items():
        save(tmp_path / "deck" / name, *cards)
    assert main(["read-cards", save(tmp_path / "a.jpg"), "--deck", str(tmp_path / "deck")]) == 2
    assert why in capsys.readouterr().err


def test_without_the_extra_it_says_how_to_get_it(monkeypatch, capsys):
    monkeypatch.setitem(sys.modules, "cv2", None)
    assert main(["read-cards", "a.jpg"]) == 2
    assert 'pip install ".[camera]"' in capsys.readouterr().err
