"""The results since the last shuffle, for a game whose players keep the score of a shoe."""

from dealer_console.engine.game import Scene
from dealer_console.engine.games import game_named
from dealer_console.floor.hands.records import PlayedHand
from dealer_console.floor.tables.records import Shoe, Table
from dealer_console.service.service import CommandResult
from dealer_console.store.reader import Reader

ShoeScore = tuple[tuple[int, Scene], ...]
"""The settled hands by number, oldest first."""

MOST_SCORED = 120
"""More hands than any shoe holds, in case a shuffle was never keyed."""


def _shoes_hands(repository: Reader, table: Table) -> list[PlayedHand]:
    """The hands of this shoe, whatever became of them; none if the game keeps no score."""
    shoe = repository.get(Shoe, table.id) if game_named(table.game).keeps_score else None
    if shoe is None or not shoe.first_hand or not table.shift_id:
        return []
    first = max(shoe.first_hand, table.hand_number - MOST_SCORED + 1)
    numbers = map(str, range(first, table.hand_number + 1))
    return [hand for number in numbers if (hand := repository.get(PlayedHand, table.id, number))]


def read_score(repository: Reader, table: Table) -> ShoeScore:
    settled = (hand for hand in _shoes_hands(repository, table) if hand.status == "settled")
    return tuple((hand.number, hand.state().describe()) for hand in settled)


def score_after(score: ShoeScore, played: PlayedHand, result: CommandResult) -> ShoeScore:
    """The score without reading it again, after a command that changed one hand."""
    if not game_named(played.game).keeps_score:
        return ()
    kept = [one for one in score if one[0] != played.number]
    if played.status == "settled":
        kept.append((played.number, played.state().describe()))
    if shoe := next((one for one in result.records if isinstance(one, Shoe)), None):
        kept = [one for one in kept if 0 < shoe.first_hand <= one[0]]
    return tuple(kept[-MOST_SCORED:])
