from contextlib import suppress
from random import Random

import pytest

from dealer_console.engine.games import GAME_NAMES
from dealer_console.engine.phrase import Refusal
from dealer_console.engine.play import replay
from dealer_console.ui.changing.changer import Changer
from dealer_console.ui.entry.actions import AskWord, Run
from dealer_console.ui.entry.game_screen import screen_for
from dealer_console.ui.entry.keys import Keys
from tests.ui.changing.test_places import drafts


def change_at_random(rng, draft, view_of):
    """The draft that some of the offered buttons lead to, or the same if they lead nowhere."""
    changed, keys, view = [draft], Keys(screen_for), view_of(draft.hand)
    changer = Changer(draft, view_of, changed.append, supervisor=True)
    with suppress(Refusal):
        keys.prompt = rng.choice([changer.ask(""), changer.entry(rng.randrange(len(draft.lines)))])
        while keys.prompt:
            if isinstance(keys.prompt, AskWord):
                done = keys.answer("Pau")
            else:
                offered = [one.keys[0] for one in keys.actions(view) if one.keys[0] != "escape"]
                offered += ["enter"] * 4 if "enter" in offered else []
                done = keys.press(rng.choice(offered), view)
            if isinstance(done, Run):
                done.act()
    return changed[-1]


@pytest.mark.parametrize("game", GAME_NAMES)
def test_any_buttons_lead_to_a_lawful_hand_that_can_be_drawn(qapp, game):
    rng, changes = Random(1), 0
    for draft, view_of in drafts(game):
        for _ in range(20):
            before, draft = draft, change_at_random(rng, draft, view_of)
            changes += draft != before
            assert replay(game, draft.rules, draft.entries) == draft.hand
            assert list(screen_for(game).pieces(view_of(draft.hand))) or not draft.hand.wagered()
            if not draft.lines:
                break
    assert changes > 5
