"""Red Dog at the table."""

from dealer_console.games.red_dog.screen.felt import cloth, pieces
from dealer_console.games.red_dog.screen.keys import actions, legend
from dealer_console.ui.entry.game_screen import GameScreen

SCREEN = GameScreen(cloth, pieces, actions, legend)
