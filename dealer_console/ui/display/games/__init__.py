"""What each game puts on the players' display."""

from dealer_console.ui.display.board import Layout
from dealer_console.ui.display.games import baccarat_banque, brag, red_dog, set_i_mig

LAYOUTS: dict[str, Layout] = {
    "red-dog": red_dog.LAYOUT,
    "brag": brag.LAYOUT,
    "set-i-mig": set_i_mig.LAYOUT,
    "baccarat-banque": baccarat_banque.LAYOUT,
}
