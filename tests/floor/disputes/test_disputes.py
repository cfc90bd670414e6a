import pytest

from dealer_console.floor.cage.records import Cage
from dealer_console.floor.cage.shifts import OpenCage
from dealer_console.floor.core import ledger
from dealer_console.floor.core.records import CAGE
from dealer_console.floor.disputes.debts import SettleDebt
from dealer_console.floor.disputes.handling import (
    AddNote,
    Escalate,
    RaiseDispute,
    ReleaseHand,
    Reopen,
    StateClaim,
)
from dealer_console.floor.disputes.records import Debt, Dispute, Exchange
from dealer_console.floor.disputes.ruling_plan import Proposal
from dealer_console.floor.disputes.rulings import Ruled, RuleOn
from dealer_console.floor.hands.play import Enter, TakeBack
from dealer_console.floor.hands.records import PlayedHand
from dealer_console.floor.tables.seats import MoveSeating
from dealer_console.floor.tables.setup import ChangeTable, TableSetup
from dealer_console.floor.tables.shift_records import Shift
from dealer_console.floor.tables.shifts import BeginCount, OpenShift
from dealer_console.service.upkeep import verify
from tests.disputed import BANQUE, BRAG, GAMES, RED_DOG

each_game = pytest.mark.parametrize("game", GAMES, ids=lambda game: game.game)
STANDS = Proposal("stands")


@pytest.fixture(autouse=True)
def books_still_verify(casino):
    yield
    assert not verify(casino.service.database).faults


def rule(casino, table, proposal, dispute=None, who="pit_boss"):
    dispute = dispute or casino.dispute(table, 1)
    return casino.do(RuleOn(table, dispute, proposal, "Camera 3"), who).the(Ruled).verdict


def correction(casino, game, table, *exchanges):
    return Proposal("correct", game.corrected(casino.get(PlayedHand, table, 1)), exchanges)


def mispay(cents, party="1"):
    return Proposal("mispay", exchanges=(Exchange(party, earlier=cents),))


def tray(casino, table):
    return casino.state(table).table.balance


def paid_to_players(game):
    return -game.due.get("house", 0)


@each_game
def test_a_correction_uses_the_rules_that_the_hand_was_played_under(casino, game):
    table = game.played(casino)
    casino.do(ChangeTable(table, TableSetup(game.name, game.later_rules, 4_000_00)), "manager")
    before, rake = tray(casino, table), casino.shift(table).rake

    verdict = rule(casino, table, correction(casino, game, table))

    assert verdict.due == game.due
    assert tray(casino, table) == before - paid_to_players(game)
    assert casino.shift(table).rake == rake
    casino.close_table(table)
    assert casino.shift(table).variance == 0


@each_game
@pytest.mark.parametrize("next_shift", [True, False])
def test_a_correction_after_the_close_leaves_the_old_figures(casino, game, next_shift):
    table = game.played(casino)
    old_id = casino.shift(table).id
    casino.close_table(table, change_shift=next_shift)
    old, before, cage = (
        casino.get(Shift, table, old_id),
        tray(casino, table),
        casino.get(Cage, CAGE),
    )

    verdict = rule(casino, table, correction(casino, game, table))

    paid = paid_to_players(game)
    assert (verdict.due, verdict.after_close) == (game.due, True)
    assert casino.get(Shift, table, old_id) == old
    assert tray(casino, table) == before - paid * next_shift
    assert casino.get(Cage, CAGE).chips == cage.chips
    if next_shift:
        assert (casino.shift(table).hands_net, casino.shift(table).adjustments) == (0, -paid)
    else:
        assert sum(debt.amount for debt in casino.find(Debt, live=True)) == paid


@each_game
@pytest.mark.parametrize("when", ["before a count", "after a spot count", "after the close"])
def test_a_mispay_is_booked_once(casino, game, when):
    table = game.played(casino)
    first, really = casino.shift(table).id, tray(casino, table) - 35_00
    if when == "after a spot count":
        casino.count(table, really)
    elif when == "after the close":
        casino.close_table(table, really, "Short", change_shift=True)

    verdict = rule(casino, table, mispay(35_00))

    assert tray(casino, table) == really
    assert verdict.explains == (0 if when == "before a count" else -35_00)
    again = RuleOn(table, casino.dispute(table, 1), mispay(35_00), "Again")
    assert casino.refused(again, "pit_boss") == "mispay-booked"
    casino.close_table(table, really)
    shift = casino.get(Shift, table, first)
    expected = (0, -35_00) if when == "after the close" else (-35_00, 0)
    assert (shift.adjustments, shift.variance) == expected
    assert casino.shift(table).variance == 0


def test_a_reopened_mispay_can_be_put_on_another_player_without_booking_it_twice(casino):
    table = RED_DOG.played(casino)
    before, dispute = tray(casino, table), casino.dispute(table, 1)
    rule(casino, table, mispay(35_00), dispute)
    casino.do(Reopen(table, dispute, "It was box 4"), "manager")

    moved = Proposal("mispay", exchanges=(Exchange("1"), Exchange("4", earlier=35_00)))
    rule(casino, table, moved, dispute, "manager")

    assert tray(casino, table) == before - 35_00
    assert casino.get(PlayedHand, table, 1).mispaid == {"4": 35_00}


@pytest.mark.parametrize(("overpaid", "left"), [(50_00, {}), (100_00, {"1": 25_00})])
def test_a_correction_does_not_book_again_what_a_mispay_booked(casino, overpaid, left):
    table = RED_DOG.played(casino)
    rule(casino, table, mispay(overpaid))
    before, had = tray(casino, table), min(overpaid, 75_00)

    rule(casino, table, correction(casino, RED_DOG, table, Exchange("1", 75_00 - had, had)))

    assert tray(casino, table) == before - 150_00 - (75_00 - had)
    assert casino.get(PlayedHand, table, 1).mispaid == left


@each_game
def test_a_void_gives_back_all_that_the_hand_moved(casino, game):
    table = game.played(casino)
    net = casino.get(PlayedHand, table, 1).outcome.net

    verdict = rule(casino, table, Proposal("void"))

    assert verdict.due == {party: -cents for party, cents in net.items()}
    shift = casino.shift(table)
    assert (shift.hands_net, shift.adjustments + shift.rake) == (0, 0)
    assert casino.get(PlayedHand, table, 1).status == "void"


def stacks(casino, table):
    return {seat: one.stack for seat, one in casino.state(table).table.seating.players.items()}


def test_a_correction_moves_the_stacks_and_the_bank(casino):
    brag, banque = BRAG.played(casino), BANQUE.played(casino)
    assert stacks(casino, brag) == {1: 209_00, 2: 190_00}

    for game, table in ((BRAG, brag), (BANQUE, banque)):
        assert rule(casino, table, correction(casino, game, table)).seating_kept is None

    assert stacks(casino, brag) == {1: 190_00, 2: 209_00}
    assert casino.state(banque).table.seating.tenure.bank == 1_133_00


@pytest.mark.parametrize(
    ("game", "moves", "why"),
    [
        (BRAG, ["leave 1", "sit 1 100"], "seating-kept-left"),
        (BRAG, [""], "seating-kept-in-play"),
        (BRAG, None, "seating-kept-closed"),
        (BANQUE, ["retire"], "banque-correction-no-bank"),
        (BANQUE, ["retire", "bid 7 500", "award"], "seating-kept-banker"),
    ],
)
def test_a_correction_says_why_the_stacks_or_the_bank_cannot_move(casino, game, moves, why):
    table = game.played(casino)
    for move in moves or ():
        casino.do(MoveSeating(table, move) if move else Enter(table))
    if moves is None:
        casino.close_table(table)
    seating = casino.state(table).table.saved_seating

    assert rule(casino, table, correction(casino, game, table)).seating_kept.code == why
    assert casino.state(table).table.saved_seating == seating


def test_what_did_not_change_hands_is_written_off_or_settled_at_the_cage_once(casino):
    table = RED_DOG.played(casino)
    before = tray(casino, table)
    partly = Exchange("1", now=25_00), Exchange("4", now=50_00, owed=True)

    rule(casino, table, correction(casino, RED_DOG, table, *partly))

    shift, (debt,) = casino.shift(table), casino.find(Debt, live=True)
    assert tray(casino, table) == before - 75_00
    assert (shift.hands_net, shift.adjustments) == (-150_00, 150_00)
    assert (debt.party, debt.amount) == ("4", 100_00)
    assert casino.refused(SettleDebt(table, debt.id), "cashier") == "cage-closed"
    casino.do(OpenCage(1_000_00, {100_00: 10}), "cashier", "pit_boss")
    casino.do(SettleDebt(table, debt.id), "cashier")
    assert casino.refused(SettleDebt(table, debt.id), "cashier") == "debt-settled"
    assert casino.get(Cage, CAGE).cash == 900_00
    assert not sum(
        c for _, c in casino.ask(lambda repository: repository.movements(table, ledger.OWED, 1))
    )


def test_a_player_who_owes_pays_at_the_cage(casino):
    table = BANQUE.played(casino)
    rule(casino, table, correction(casino, BANQUE, table, Exchange("7", owed=True)))
    casino.do(OpenCage(1_000_00, {100_00: 10}), "cashier", "pit_boss")

    casino.do(SettleDebt(table, casino.find(Debt)[0].id), "cashier")

    assert casino.shift(table).adjustments == 7_00 - 80_00
    assert casino.get(Cage, CAGE).cash == 1_080_00


def test_only_a_higher_rank_or_a_manager_reopens_and_a_new_ruling_can_undo_the_old(casino):
    table = RED_DOG.played(casino)
    before, dispute = tray(casino, table), casino.dispute(table, 1)
    as_keyed = Proposal("correct", casino.get(PlayedHand, table, 1).entries)
    rule(casino, table, correction(casino, RED_DOG, table), dispute)
    assert casino.refused(RuleOn(table, dispute, STANDS, "No"), "manager") == "dispute-ruled"
    assert casino.refused(Reopen(table, dispute, "Tape"), "pit_boss") == "not-allowed"

    casino.do(Reopen(table, dispute, "Tape"), "manager")

    assert casino.refused(RuleOn(table, dispute, as_keyed, "Tape"), "pit_boss") == "not-allowed"
    rule(casino, table, as_keyed, dispute, "manager")
    assert tray(casino, table) == before
    assert len(casino.get(Dispute, table, dispute).rulings) == 2
    casino.do(Reopen(table, dispute, "Once more"), "manager")


@pytest.mark.parametrize(
    ("claimed", "too_low", "enough"),
    [
        (100_00, "dealer", "inspector"),
        (100_50, "inspector", "pit_boss"),
        (1_000_50, "pit_boss", "manager"),
    ],
)
def test_the_claim_sets_the_rank_and_a_lower_rank_cannot_talk_it_down(
    casino, claimed, too_low, enough
):
    table = RED_DOG.played(casino)
    dispute = casino.dispute(table, 1)
    casino.do(StateClaim(table, dispute, "A queen", claimed, "4"), "inspector")

    assert casino.refused(RuleOn(table, dispute, STANDS, "No"), too_low) == "not-allowed"
    assert casino.refused(StateClaim(table, dispute, "A queen", 5_00), too_low) == "not-allowed"
    rule(casino, table, STANDS, dispute, enough)
    assert casino.get(Dispute, table, dispute).notice_to_regulator == (claimed >= 500_00)


def test_escalation_goes_at_least_to_the_rank_that_the_claim_needs(casino):
    table = RED_DOG.played(casino)
    casino.do(RaiseDispute(table, 1, "Everything", 2_000_00, "4"), "inspector")
    (dispute,) = casino.find(Dispute)

    casino.do(Escalate(table, dispute.id), "inspector")

    assert casino.get(Dispute, table, dispute.id).least_rank == 3
    assert casino.refused(Escalate(table, dispute.id), "manager") == "escalate-top"


def test_a_dispute_whose_claim_is_refused_is_not_raised(casino):
    table = RED_DOG.played(casino)
    assert casino.refused(RaiseDispute(table, 1, "x" * 5_000), "pit_boss") == "text-too-long"


def test_the_dealer_cannot_take_back_a_hand_that_has_been_ruled_to_stand(casino):
    table = RED_DOG.played(casino)
    rule(casino, table, STANDS)
    assert casino.refused(TakeBack(table)) == "take-back-late"


def test_a_tables_call_stays_until_its_last_waiting_dispute_is_answered(casino):
    table = RED_DOG.played(casino)
    first = casino.dispute(table, 1, "dealer")
    casino.play(table, "bet 1 10")
    casino.dispute(table, 2, "dealer")

    rule(casino, table, STANDS, first)
    assert "dispute" in casino.state(table).table.calls
    assert casino.refused(Enter(table, ("deal 5",))) == "hand-frozen"

    casino.do(ReleaseHand(table), "inspector")
    assert not casino.state(table).table.calls


def test_no_chips_leave_a_tray_that_is_being_counted(casino):
    table = RED_DOG.played(casino)
    ruling = RuleOn(table, casino.dispute(table, 1), correction(casino, RED_DOG, table), "Queen")
    casino.do(BeginCount(table))
    assert casino.refused(ruling, "pit_boss") == "table-counting"


def test_a_ruling_is_stale_once_its_dispute_or_its_hand_has_changed(casino):
    table = RED_DOG.played(casino)
    dispute, hand = casino.dispute(table, 1), casino.get(PlayedHand, table, 1)
    seen = casino.get(Dispute, table, dispute).version
    void = RuleOn(table, dispute, Proposal("void"), "Misdeal", hand.version)
    casino.do(AddNote(table, dispute, "Tape asked for"), "inspector")
    assert casino.refused(void, "pit_boss", expected_version=seen) == "stale"

    rule(casino, table, correction(casino, RED_DOG, table))

    assert casino.refused(void, "pit_boss") == "stale"


def test_a_ruling_at_the_cage_does_not_trouble_the_next_opener(casino):
    table = RED_DOG.played(casino)
    casino.close_table(table)
    closer = tray(casino, table)
    rule(casino, table, Proposal("goodwill", exchanges=(Exchange("4", now=20_00),)))

    casino.do(OpenShift(table, {50: closer // 50}), "dealer", "pit_boss")

    assert casino.shift(table).counts[0].difference == 0
    assert [debt.amount for debt in casino.find(Debt, live=True)] == [20_00]
