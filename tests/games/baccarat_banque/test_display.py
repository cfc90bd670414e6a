from dealer_console.floor.tables.seats import MoveSeating
from dealer_console.games.baccarat_banque.display import LAYOUT
from dealer_console.service.dealing import dealing
from dealer_console.ui.display.board import Board


def test_the_players_see_the_bank_and_the_cover(casino):
    table = casino.open_table("BB1", "baccarat-banque", "")

    def shown():
        board = Board.of(casino.ask(dealing, table), practice=False)
        pays = {line.what: line.pays for line in LAYOUT.pay_table(board)}
        return pays.get("Bank"), pays.get("Cover")

    assert shown() == (None, None)
    for move in ("bid 3 500", "award"):
        casino.do(MoveSeating(table, move))
    assert shown() == ("500", "500")
    casino.play(table, "cover 200;bet 1 left 20")
    assert shown() == ("500", "200")
    casino.play(table, "show left 4 5;show right 2 2;show bank 2 3")
    assert shown() == ("480", "480")
