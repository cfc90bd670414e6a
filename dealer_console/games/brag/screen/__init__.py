"""Three Card Brag at the table."""

from dealer_console.games.brag.screen.felt import cloth, pieces
from dealer_console.games.brag.screen.keys import actions, legend
from dealer_console.ui.entry.game_screen import GameScreen

SCREEN = GameScreen(cloth, pieces, actions, legend, openers="", bare_digits=True)
