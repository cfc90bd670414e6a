"""For each game: a table, a hand played at it, and what a correction of that hand comes to."""

from typing import NamedTuple

from dealer_console.floor.tables.seats import MoveSeating


class Game(NamedTuple):
    """Correcting the last entry to `right` makes `due`. Under `later_rules` it would not."""

    name: str
    game: str
    rules: str
    later_rules: str
    moves: tuple[str, ...]
    entries: str
    right: str
    due: dict[str, int]

    def open(self, casino, name=None):
        table = casino.open_table(name or self.name, self.game, self.rules)
        for move in self.moves:
            casino.do(MoveSeating(table, move))
        return table

    def played(self, casino, name=None):
        table = self.open(casino, name)
        casino.play(table, self.entries)
        return table

    def corrected(self, played):
        return (*played.entries[:-1], self.right)


RED_DOG = Game(
    "RD1",
    "red-dog",
    "min=5 max=200",
    "min=100 max=500",
    (),
    "bet 1 25; bet 4 50; deal 9 K; deal 2",
    "deal Q",
    {"1": 75_00, "4": 150_00, "house": -225_00},
)
BRAG = Game(
    "BR1",
    "brag",
    "big_blind=10 rake=5",
    "big_blind=4 rake=0",
    ("sit 1 200", "sit 2 200"),
    "; look 1; call 1; check 2; draw 2 0; draw 1 0; check 2;"
    "check 1; show 1 Kh Kd 4c; show 2 2h 7d 9c",
    "show 2 Ah Ad 9c",
    {"1": -19_00, "2": 19_00},
)
SET_I_MIG = Game(
    "SM1",
    "set-i-mig",
    "min=5 max=100",
    "min=5 max=100 bank_doubles=no",
    (),
    "bet 1 10; hit 1 2; show 1 4; stand 1; show bank 7; hit bank 5",
    "hit bank J",
    {"1": -30_00, "house": 30_00},
)
BANQUE = Game(
    "BB1",
    "baccarat-banque",
    "min=5 max=500 commission=5",
    "min=5 max=500 commission=0",
    ("sit 1", "sit 7", "bid anna 1000", "award"),
    "bet 1 left 100; bet 7 right 40; show left 4 4; show right 3 4; show bank 2 3",
    "show bank 4 5",
    {"1": -200_00, "7": -80_00, "bank": 273_00, "house": 7_00},
)
GAMES = (RED_DOG, BRAG, SET_I_MIG, BANQUE)
