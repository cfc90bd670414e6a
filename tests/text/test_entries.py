import pytest

from dealer_console.text.entries import entry_in_words
from dealer_console.text.language import set_language
from tests.disputed import GAMES


@pytest.mark.parametrize(
    ("game", "entry", "words"),
    [
        ("red-dog", "raise 4 12.50", "Box 4 raises: 12.50"),
        ("brag", "bet 2", "Seat 2 bets"),
        ("set-i-mig", "stand bank", "Bank stands"),
        ("baccarat-banque", "bet anna both 100", "Anna bets: Both 100"),
        ("baccarat-banque", "stand left", "Left stands"),
        ("a-later-game", "surrender 3", "surrender 3"),
    ],
)
def test_an_entry_is_told_in_words(game, entry, words):
    assert entry_in_words(game, entry) == words


def test_cards_have_their_suits_and_amounts_the_local_mark():
    assert entry_in_words("red-dog", "deal 4h jc") == "Dealt: 4♥ J♣"
    set_language("it")
    assert entry_in_words("red-dog", "bet 1 2.50").endswith("2,50")


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.game)
def test_every_entry_of_a_played_hand_has_words(casino, game):
    for entry in casino.state(game.played(casino)).played.entries:
        assert entry_in_words(game.game, entry) != entry
