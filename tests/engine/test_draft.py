import pytest

from dealer_console.engine.cards import Card
from dealer_console.engine.draft import Draft
from dealer_console.engine.phrase import Refusal


def draft(game, entries, opening=0):
    return Draft(game, "", tuple(entries.split("; ")), opening)


def test_what_no_longer_fits_is_left_out_and_comes_back():
    dealt = draft("red-dog", "bet 1 10; deal 5 9; raise 1 10; deal 7").card_by_card()
    second = dealt.card_places[1]
    paired = dealt.with_cards({second: Card(5)})
    assert (paired.left_out, paired.entries[1:]) == ([3], ("deal 5", "deal 5", "deal 7"))
    assert paired.with_cards({second: Card(9)}) == dealt


def test_bets_follow_the_stake_that_the_bank_named():
    named = draft("set-i-mig", "banker house; stake 10; bet 1 10; bet 2 10; hit 1 4", 1)
    assert named.with_amount(1, 20_00).hand.wagered() == {"1": 20_00, "2": 20_00}


def test_a_bet_may_not_push_another_beyond_the_cover():
    full = draft("baccarat-banque", "bank 100; bet 1 left 50; bet 2 left 50", 1)
    with pytest.raises(Refusal, match="banque-beyond-cover"):
        full.with_amount(1, 60_00)


def test_only_the_wagers_that_stand_are_listed():
    entries = "bet 1 5; bet 2 5; bet 1 10; bet 2 0; burn 4; deal 5; deal 9; raise 1 5"
    assert draft("red-dog", entries).wagers == [2, 7]
    assert draft("red-dog", entries).betting_ends == 5
