"""Dealing hands to a trainee, with the situations that they are weak in more often."""

from collections.abc import Mapping
from itertools import accumulate
from random import Random
from typing import NamedTuple

from dealer_console.engine.entries import split_entry
from dealer_console.engine.game import Hand, Seating, Terms
from dealer_console.engine.games import game_named
from dealer_console.engine.play import enter, replay
from dealer_console.practice.players import habits_for, play_hand, ready_to_deal
from dealer_console.practice.players.habits import Deal
from dealer_console.practice.players.shoe import SimulatedShoe
from dealer_console.practice.training.progress import Score
from dealer_console.practice.training.questions import Question, course_for

_MOST_PASSED_OVER = 500
"""Enough to meet the rarest kind nine times in ten. The rules may leave a kind out altogether."""
_HANDS_A_CROWD = 15
_MOST_PLAYERS = 5
_STACKS_IN_BETS = (10, 10, 15, 25, 40)


class Lesson(NamedTuple):
    """A hand as it stood after each entry, the seating before it, and what is asked."""

    seating: Seating
    states: tuple[Hand, ...]
    questions: tuple[Question, ...]


class Coach:
    """Deals a shuffled shoe to simulated players, under a table's terms."""

    def __init__(self, game: str, terms: Terms, rng: Random) -> None:
        self.game, self.terms, self._rng = game, terms, rng
        self._course, self._habits = course_for(game), habits_for(game)
        self._shoe = SimulatedShoe(game, terms.rules, rng)
        self._least = self._habits.least_bet(terms.rules)
        self._seating = game_named(game).seating(None)
        self._chips: dict[str, int] = {}
        self._dealt = 0

    def lesson(self, scores: Mapping[str, Score]) -> Lesson:
        """Draw a kind of situation by its need, and deal until a hand has it. No card is placed."""
        kinds = self._course.kinds
        (wanted,) = self._rng.choices(kinds, [scores.get(kind, Score()).need for kind in kinds])
        lesson, passed = self._deal(), 0
        while not lesson.questions or (
            passed < _MOST_PASSED_OVER and all(one.kind != wanted for one in lesson.questions)
        ):
            lesson, passed = self._deal(), passed + 1
        return lesson

    def _deal(self) -> Lesson:
        game, terms, rng, course = self.game, self.terms, self._rng, self._course
        seating = self._seat_players()
        self._shoe.ready()
        bets = {
            seat: self._least * rng.choice(self._habits.bet_sizes) * rng.randint(1, 3)
            for seat in self._chips
            if seat != seating.banker
        }
        first = replay(game, terms.rules, seating.opening(terms))
        turns = list(play_hand(game, Deal(first, bets, self._shoe, rng)))
        if course.entries:
            states = tuple(
                accumulate(map(split_entry, course.entries(turns)), enter, initial=first)
            )
        else:
            states = (first, *(turn.after for turn in turns))
        self._seating = seating.after(states[-1], terms)
        return Lesson(seating, states, tuple(course.ask(states, rng)))

    def _seat_players(self) -> Seating:
        game, rng, seating = game_named(self.game), self._rng, self._seating
        if self._dealt % _HANDS_A_CROWD == 0:
            fewest, most = self._habits.crowd
            crowd = rng.randint(max(fewest, 2), min(most, _MOST_PLAYERS))
            seats = sorted(rng.sample(range(1, game.seats + 1), crowd))
            self._chips = {str(seat): self._least * rng.choice(_STACKS_IN_BETS) for seat in seats}
            seating = game.seating(None)
        self._dealt += 1
        return ready_to_deal(self.game, seating, self.terms, self._chips, rng)
