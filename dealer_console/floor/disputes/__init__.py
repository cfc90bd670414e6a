"""Disputes, their rulings, and the debts that rulings leave."""
