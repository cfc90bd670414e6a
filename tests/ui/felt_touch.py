"""Touching the chips and the cards that lie on a felt."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from dealer_console.ui.felt.cards import CardPiece


def touch_piece(felt, piece):
    QTest.mouseClick(felt, Qt.MouseButton.LeftButton, pos=felt.centre_of(piece))


def touch_chips(felt, stands_for):
    touch_piece(felt, next(piece for piece in felt.pieces if piece.stands_for == stands_for))


def touch_card(felt, name, which=0):
    cards = [one for one in felt.pieces if isinstance(one, CardPiece) and str(one.card) == name]
    touch_piece(felt, cards[which])
