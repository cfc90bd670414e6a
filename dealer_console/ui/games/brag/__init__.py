"""Three Card Brag at the table."""

from dealer_console.ui.games import GameScreen
from dealer_console.ui.games.brag.felt import cloth, pieces
from dealer_console.ui.games.brag.keys import actions, legend

SCREEN = GameScreen(cloth, pieces, actions, legend)
