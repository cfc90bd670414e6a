from random import Random

import pytest

from dealer_console.camera.plan import plan_for
from dealer_console.camera.setup import save_setup
from dealer_console.engine.cards import packs, read_card
from dealer_console.engine.play import replay
from dealer_console.floor.hands.pictures import MAX_PICTURE_BYTES, PicturedHand
from dealer_console.floor.hands.records import PlayedHand
from dealer_console.service import upkeep
from dealer_console.service.pictures import pictures_of
from tests.camera.filmed import FilmedTable
from tests.ui.camera.conftest import entered, open_table
from tests.ui.driver import Driver

HANDS = 20


def dealing(game, film, dealt):
    """Frames of twenty hands, whose cards are added to `dealt`."""
    shoe, plan = list(packs(6)), plan_for(game)
    Random(17).shuffle(shoe)
    yield from film.frames()
    for number in range(HANDS):
        dealt.append([])
        while due := plan.due(replay(game, "recording=cards", [f"deal {c}" for c in dealt[-1]])):
            place, second = due[0].name, len(dealt[-1]) == 1
            dealt[-1].append(shoe.pop())
            film.lay(place, str(dealt[-1][-1]), angle=24 if second and number % 3 == 0 else None)
            film.glare = {place: (70, 45)} if second and number % 4 == 1 else film.glare
            yield from film.frames(1, hand_over=place) if number % 4 == 0 else ()
            yield from film.frames()
            if second and number % 4 == 3:
                yield from (*film.frames(hand_over=place), *film.frames())
        if number % 5 == 0:
            yield from (*film.frames(hand_over=next(iter(film.lying))), *film.frames())
        film.lying, film.glare = {}, {}
        yield from film.frames()


@pytest.mark.parametrize("game", ["red-dog", "punto-banco"])
def test_twenty_hands_are_entered_from_a_video_with_no_key(casino, qapp, unpaced, tmp_path, game):
    film, dealt = FilmedTable(game), []
    video = film.write(tmp_path / "hands.avi", dealing(game, film, dealt))
    table = open_table(casino, game)
    save_setup(table, film.setup("enter", video))
    with Driver(casino, table) as dealer, dealer.frames:
        follower = dealer.screen.camera.running.follower
        while not follower.sight.trouble:
            dealer.until(lambda seen=follower.sight: follower.sight is not seen)
        dealer.until(lambda: len(casino.find(PicturedHand)) == len(casino.find(PlayedHand)))
        assert dealer.notice == "The video has ended. Play goes on by keys."
    hands = [casino.get(PlayedHand, table, number + 1) for number in range(HANDS)]
    assert [[card.rank for card in hand.state().cards] for hand in hands] == [
        [card.rank for card in cards] for cards in dealt
    ]
    assert {hand.status for hand in casino.find(PlayedHand)} == {"settled"}
    cards = [card for cards in dealt for card in cards]
    for (entry, by_camera), card in zip(entered(casino, table), cards, strict=True):
        assert by_camera
        assert read_card(entry.split()[1]).suit in ("", card.suit)
    for hand in hands:
        [picture] = casino.ask(pictures_of, table, hand.number)
        assert 0 < len(picture.jpeg) <= MAX_PICTURE_BYTES
    assert upkeep.verify(casino.service.database).faults == []
