"""Baccarat Banque: one banker against two sides, each as near to nine as it can get."""

POSITION = 4
