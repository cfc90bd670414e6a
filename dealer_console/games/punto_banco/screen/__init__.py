"""Punto banco at the table."""

from dealer_console.games.punto_banco.screen.felt import cloth, pieces
from dealer_console.games.punto_banco.screen.keys import actions, legend
from dealer_console.ui.entry.game_screen import GameScreen

SCREEN = GameScreen(cloth, pieces, actions, legend, openers="s")
