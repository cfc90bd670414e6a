"""However crowded a felt is, no amount or word on it is cut short."""

import pytest

from dealer_console.text.language import speaking
from dealer_console.ui.widgets import lettering
from tests.ui.tables import BareTable

ODD_BET = "9 8 7 . 5 enter"
HANDS = {
    "punto-banco": (
        " ".join(f"f1 {spot} {ODD_BET}" for spot in ("left", "up", "right", "q", "r"))
        + f" f2 up {ODD_BET} f2 q {ODD_BET} f9 right {ODD_BET} "
        + " ".join(f"s 0 {spot} {ODD_BET}" for spot in ("left", "up", "right", "q", "r")),
        "3 3 k 6",
    ),
    "blackjack": (
        " ".join(f"f{box} {ODD_BET}" for box in range(1, 8)) + " 8 2 a k k k k a 8 2 k k k k k f1",
        "l 8 l 8 l 3 d 9 2 2 2 2 2 2 k k s k s 2 2 2 2 2 2 s s s s s s 2 2 2",
    ),
    "baccarat-banque": (
        "s 0 9 0 0 0 0 enter space "
        + " ".join(f"f{seat} enter {ODD_BET}" for seat in range(1, 13))
        + f" f1 up 1 0 0 0 enter f1 left {ODD_BET} f2 up 7 7 7 enter",
        "space 4 enter up 2 3 enter 2 2 3 4",
    ),
    "brag": (
        " ".join(f"{seat} 2 2 {seat - 1} enter" for seat in range(1, 7))
        + " space a r r r c c c c c 0 1 2 3 0 1 r r r r c c c c c",
        "k h k d 2 c k s k c 2 d q h q d 3 c q s q c 3 d 9 h 7 d 4 c 9 s 7 c 4 d",
    ),
}


@pytest.mark.parametrize("language", ["en", "ru"])
@pytest.mark.parametrize("game", HANDS)
def test_nothing_is_cut_short(qapp, monkeypatch, game, language):
    written, fit = [], lettering._fitted

    def watched(*place):
        written.append(fit(*place))
        return written[-1]

    monkeypatch.setattr(lettering, "_fitted", watched)
    table = BareTable(game)
    with speaking(language):
        for keys in HANDS[game]:
            table.press(keys).picture()
    assert table.view.result and written
    assert [text for _, text in written if "…" in text] == []
