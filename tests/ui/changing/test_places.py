"""What any game must provide to be touched and changed, tried on simulated hands."""

from dataclasses import replace
from functools import partial

import pytest

from dealer_console.engine.draft import Draft
from dealer_console.engine.games import GAME_NAMES
from dealer_console.service.presets import presets
from dealer_console.ui.changing.changer import Changer
from dealer_console.ui.changing.places import FeltPlaces
from dealer_console.ui.entry.game_screen import screen_for
from dealer_console.ui.felt.cards import CardPiece
from tests.practice.test_players import hands
from tests.ui.tables import BareTable


def drafts(game):
    rules = presets(game)[0].rules
    view = BareTable(game, rules).view
    for opening, turns, _ in hands(game, rules, 6):
        entries = (*opening, *(turn.entry for turn in turns))
        draft = Draft(game, rules, entries, len(opening)).card_by_card()
        yield draft, partial(lambda view, hand: replace(view, hand=hand), view)


@pytest.mark.parametrize("game", GAME_NAMES)
def test_each_card_on_the_felt_leads_to_its_own_entry(qapp, game):
    found = 0
    for draft, view_of in drafts(game):
        pieces = screen_for(game).pieces(view_of(draft.hand))
        cards = [piece for piece in pieces if isinstance(piece, CardPiece) and piece.card]
        places = list(map(FeltPlaces(draft, view_of).card_at, cards))
        assert sorted(places) == sorted(draft.card_places)
        found += len(places)
    assert found


@pytest.mark.parametrize("game", GAME_NAMES)
def test_each_partys_chips_can_be_touched(qapp, game):
    for draft, view_of in drafts(game):
        changer = Changer(draft, view_of, print)
        pieces = [one for one in screen_for(game).pieces(view_of(draft.hand)) if one.stands_for]
        parties = {one.stands_for.split()[:2][-1] for one in pieces}
        assert parties == set(draft.hand.wagered())
        assert all(changer.touched(piece).prompt for piece in pieces)
