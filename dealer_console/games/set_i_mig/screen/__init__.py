"""Set i mig at the table."""

from dealer_console.games.set_i_mig.screen.felt import cloth, pieces
from dealer_console.games.set_i_mig.screen.keys import actions, legend
from dealer_console.ui.entry.game_screen import GameScreen

SCREEN = GameScreen(cloth, pieces, actions, legend, openers="rtc", bare_digits=True)
