"""Punto banco: two hands drawn by a fixed rule, and bets on which comes nearer to nine."""

POSITION = 5
