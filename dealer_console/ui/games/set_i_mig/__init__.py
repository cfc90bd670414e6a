"""Set i mig at the table."""

from dealer_console.ui.games import GameScreen
from dealer_console.ui.games.set_i_mig.felt import cloth, pieces
from dealer_console.ui.games.set_i_mig.keys import actions, legend

SCREEN = GameScreen(cloth, pieces, actions, legend)
