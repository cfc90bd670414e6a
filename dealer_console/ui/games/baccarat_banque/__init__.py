"""Baccarat Banque at the table."""

from dealer_console.ui.games import GameScreen
from dealer_console.ui.games.baccarat_banque.felt import cloth, pieces
from dealer_console.ui.games.baccarat_banque.keys import actions, legend

SCREEN = GameScreen(cloth, pieces, actions, legend)
