from functools import partial

import pytest

from dealer_console.floor.cage.slips import PrintSlip
from dealer_console.floor.disputes.records import Dispute
from dealer_console.floor.hands.pictures import KeepPicture, picture_hash
from dealer_console.reports.dispute_sheet import dispute_paper
from dealer_console.reports.document import Cards, Photograph
from dealer_console.reports.printing import print_out
from dealer_console.reports.slip import slip_paper
from tests.disputed import GAMES
from tests.pictures import small_jpeg
from tests.reports.papers import blocks, document, flaws, printed, text


def test_a_slip_has_three_parts_that_each_say_everything(demo):
    (page,) = printed(demo, partial(slip_paper, serial=1))

    for part in ("Table's copy", "Cage's copy", "Drop box copy"):
        assert f"{part} · PRACTICE" in page
    for line in (
        "Fill Slip 1 Table RD1 Total 1,000.00",
        "24 Oct 2026 · Night",
        "25 40 1,000.00",
        "Requested by Núria",
        "Sent by <b>R&D",
        "Received by Ольга",
    ):
        assert page.count(line) == 3


def test_each_part_of_a_void_slip_says_so(demo):
    assert text(demo, partial(slip_paper, serial=2)).count("copy · VOID") == 3


def test_each_part_of_a_reprint_says_so(casino):
    table = casino.open_table()
    serial = casino.slip(table, "credit", {100_00: 5})

    def reprints():
        casino.do(PrintSlip(table, serial), "cashier")
        return text(casino.service, partial(slip_paper, serial=serial))

    assert "REPRINT" not in reprints()
    assert reprints().count("copy · REPRINT 1") == 3
    assert reprints().count("copy · REPRINT 2") == 3


def test_the_dispute_sheet_of_the_worked_shift(demo):
    (dispute,) = demo.query(lambda repository: repository.find(Dispute))
    sheet = partial(dispute_paper, table_id=dispute.table_id, dispute_id=dispute.id)

    (page,) = printed(demo, sheet)

    drawn = [[*map(str, cards.groups[0][1])] for cards in blocks(document(demo, sheet), Cards)]
    assert drawn == [["9", "2", "K"], ["9", "Q", "K"]]
    for line in (
        dispute.claim,
        "Minimum bet: 5",
        "Timeline",
        dispute.notes[0].text,
        "Ruling: Correct",
        "Box 1 +75.00 +75.00",
        "Box 4 +150.00 +150.00",
        "Supervisor Núria Dealer Ольга Player",
    ):
        assert line in page


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.game)
@pytest.mark.parametrize("hand", [1, None])
def test_an_open_dispute_is_interim(casino, game, hand):
    table = game.played(casino)
    sheet = partial(dispute_paper, table_id=table, dispute_id=casino.dispute(table, hand))

    assert all("INTERIM" in page for page in printed(casino.service, sheet))
    assert bool(blocks(document(casino.service, sheet), Cards)) == bool(hand)
    assert not flaws(print_out(casino.service, sheet).pdf)


def test_a_dispute_sheet_has_the_hands_picture_and_its_hash(casino):
    table, jpeg = casino.open_table(), small_jpeg()
    casino.play(table, "bet 1 10; deal 4 J 9")
    casino.do(KeepPicture.of(table, 1, jpeg))
    sheet = partial(dispute_paper, table_id=table, dispute_id=casino.dispute(table, 1))

    assert [one.jpeg for one in blocks(document(casino.service, sheet), Photograph)] == [jpeg]
    assert picture_hash(jpeg) in text(casino.service, sheet)
    assert b"/DCTDecode" in print_out(casino.service, sheet).pdf
