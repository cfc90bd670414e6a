"""Baccarat Banque at the table."""

from dealer_console.games.baccarat_banque.screen.felt import cloth, pieces
from dealer_console.games.baccarat_banque.screen.keys import actions, legend
from dealer_console.ui.entry.game_screen import GameScreen

SCREEN = GameScreen(cloth, pieces, actions, legend, openers="crs", bare_digits=True)
