from itertools import product

import pytest

from dealer_console.ui.felt import pieces
from dealer_console.ui.widgets.basic import Label
from dealer_console.ui.widgets.contrast import contrast, ink_on
from dealer_console.ui.widgets.theme import THEMES, apply_theme, font

TONES = ("info", "good", "warn", "bad")


def test_contrast_runs_from_1_to_21():
    assert contrast("#000000", "#ffffff") == pytest.approx(21)
    assert contrast("#767676", "#ffffff") == pytest.approx(4.54, abs=0.01)
    assert contrast("#123456", "#123456") == 1


@pytest.mark.parametrize("name", THEMES)
def test_every_ink_can_be_read_on_every_ground(name):
    shades = THEMES[name]._asdict()
    pairs = [
        *product(("text", "muted", "accent", *TONES), ("window", "panel", "raised", "selected")),
        *((ink, f"{tone}_ground") for tone in TONES for ink in (tone, "text")),
        ("on_accent", "accent"),
    ]
    assert [pair for pair in pairs if contrast(*map(shades.get, pair)) < 4.5] == []


def test_the_felt_can_be_read():
    inks, grounds = (pieces.IVORY, pieces.GOLD, pieces.PALE), (pieces.CLOTH, pieces.SHADE)
    pairs = [*product(inks, grounds), *pieces.PLATES.values(), (pieces.RED, pieces.IVORY)]
    assert [pair for pair in pairs if contrast(*pair) < 4.5] == []


def test_a_chip_of_any_colour_can_be_read():
    for parts in product(range(0, 256, 51), repeat=3):
        colour = "#" + bytes(parts).hex()
        assert contrast(ink_on(colour), colour) >= 4.5


def test_the_theme_changes_while_a_window_is_open(qtbot):
    label = Label("", "muted")
    qtbot.addWidget(label)
    label.show()
    for name in ("light", "dark"):
        apply_theme(name)
        qtbot.wait(1)
        assert label.grab().toImage().pixelColor(0, 0).name() == THEMES[name].window
    assert label.fontInfo().family() == font(15).family() == "DejaVu Sans"
