"""A week's figures summed from the ledger export alone, as an auditor would in a spreadsheet."""

import csv
from collections import Counter, defaultdict
from decimal import ROUND_HALF_UP, Decimal

from dealer_console.cli import main

FLOAT = {
    "fill": ("fills", 1),
    "credit": ("credits", -1),
    "buy-in": ("buy_ins", -1),
    "hand": ("hands_net", 1),
    "adjustment": ("adjustments", 1),
    "variance": ("variance", 1),
}
AMOUNTS = (
    *("opener", "fills", "credits", "buy_ins", "hands_net", "adjustments", "rake", "tips"),
    *("expected_closer", "closer", "variance", "drop", "rake_box", "win"),
)
GAMES = {"RD1": "red-dog", "BR1": "brag", "SM1": "set-i-mig", "BB1": "baccarat-banque"}


def into(row, *accounts):
    return Decimal(row["amount"]) * ((row["target"] in accounts) - (row["source"] in accounts))


class Ledger:
    def __init__(self, db, path):
        assert main(["export", "ledger", "-o", str(path), "--db", db]) == 0
        with path.open(encoding="utf-8-sig", newline="") as file:
            self.rows = list(csv.DictReader(file))
        self.days = sorted({row["gaming_day"] for row in self.rows})
        self.shifts = defaultdict(Counter)
        self.places, trays = {}, Counter()
        for row in self.rows:
            moved = into(row, f"float:{row['table']}")
            if key := row["shift_id"]:
                self.places[key] = row | {"game": GAMES[row["table"]]}
                self.shifts[key].setdefault("opener", trays[row["table"]])
                self._book(self.shifts[key], row, moved)
            trays[row["table"]] += moved
        for shift in self.shifts.values():
            shift["closer"] += shift["opener"]
            shift["expected_closer"] = shift["closer"] - shift["variance"]
            taken = shift["closer"] + shift["credits"] + shift["drop"] + shift["rake_box"]
            shift["win"] = taken - shift["opener"] - shift["fills"]
            shift["banked_win"] = shift["win"] - shift["rake_box"]

    @staticmethod
    def _book(shift, row, moved):
        purpose, table = row["purpose"], row["table"]
        if purpose == "opening-difference":
            shift["opener"] += moved
        elif moved:
            name, sign = FLOAT[purpose]
            shift.update({name: sign * moved, "closer": moved})
        for box, recorded, counted in (
            ("drop-box", None, "drop"),
            ("rake-box", "rake", "rake_box"),
            ("tip-box", "tips", "tip_box"),
        ):
            if purpose == "box-count":
                shift[counted] -= into(row, f"{box}:{table}")
            elif recorded and purpose in ("rake", "tip"):
                shift[recorded] += into(row, f"{box}:{table}")

    def chosen(self, since="", until="9999", **where):
        return [
            self.shifts[key]
            for key, place in self.places.items()
            if since <= place["gaming_day"] <= until and where.items() <= place.items()
        ]

    def total(self, name, since="", until="9999", **where):
        return sum((shift[name] for shift in self.chosen(since, until, **where)), Decimal(0))

    def totals(self, since="", until="9999", **where):
        """As a report's JSON has them."""
        names = (*AMOUNTS, "banked_win")
        sums = {name: f"{self.total(name, since, until, **where):.2f}" for name in names}
        shifts = self.chosen(since, until, **where)
        held = [s for s in shifts if s["drop"] and self._house_banks(s)]
        drop, win = (sum(shift[name] for shift in held) for name in ("drop", "win"))
        hold = (100 * win / drop).quantize(Decimal("0.1"), ROUND_HALF_UP) if held else None
        return sums | {"shifts": len(shifts), "hold_percent": hold if hold is None else str(hold)}

    def _house_banks(self, shift):
        key = next(key for key, one in self.shifts.items() if one is shift)
        return self.places[key]["game"] in ("red-dog", "set-i-mig")

    def moved(self, purposes, account, keep=lambda row: True):
        """What entered the accounts that `account(row)` names."""
        rows = (row for row in self.rows if row["purpose"] in purposes and keep(row))
        return sum((into(row, *account(row)) for row in rows), Decimal(0))
