"""Red Dog at the table."""

from dealer_console.ui.games import GameScreen
from dealer_console.ui.games.red_dog.felt import cloth, pieces
from dealer_console.ui.games.red_dog.keys import actions, legend

SCREEN = GameScreen(cloth, pieces, actions, legend)
