"""What someone remembers of a hand: some of its cards, and words of its result."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple, Self

from dealer_console.engine.cards import ACE, JACK, KING, QUEEN, Card, read_card
from dealer_console.engine.game import Hand
from dealer_console.floor.core import checks
from dealer_console.text.say import SUIT_SIGNS, say, trc

_CARD = r"(?:10|[2-9tjqka])[cdhs]?"
_CARD_OR_RUN = re.compile(rf"{_CARD}|([2-9jqka]|10)\1+|[jqka]{{2,3}}")
_SUITS = str.maketrans({sign: suit for suit, sign in SUIT_SIGNS.items()})


def _rank_words() -> dict[str, int]:
    names = {
        JACK: trc("every form of a card's name, with blanks between", "jack jacks"),
        QUEEN: trc("every form of a card's name, with blanks between", "queen queens"),
        KING: trc("every form of a card's name, with blanks between", "king kings"),
        ACE: trc("every form of a card's name, with blanks between", "ace aces"),
    }
    return {word: rank for rank, words in names.items() for word in words.split()}


def _number_words() -> dict[str, int]:
    """They name cards only after a count, since in some languages they are the plain numbers."""
    names = {
        2: trc("every form of a card's name, with blanks between", "twos deuces"),
        3: trc("every form of a card's name, with blanks between", "threes"),
        4: trc("every form of a card's name, with blanks between", "fours"),
        5: trc("every form of a card's name, with blanks between", "fives"),
        6: trc("every form of a card's name, with blanks between", "sixes"),
        7: trc("every form of a card's name, with blanks between", "sevens"),
        8: trc("every form of a card's name, with blanks between", "eights"),
        9: trc("every form of a card's name, with blanks between", "nines"),
        10: trc("every form of a card's name, with blanks between", "tens"),
    }
    return {word: rank for rank, words in names.items() for word in words.split()}


def _count_words() -> dict[str, int]:
    names = {
        2: trc("every form of a number, with blanks between", "two"),
        3: trc("every form of a number, with blanks between", "three"),
        4: trc("every form of a number, with blanks between", "four"),
    }
    return {word: n for n, words in names.items() for word in (*words.split(), str(n))}


class HandWanted(NamedTuple):
    """Cards that a hand must have held, and words that its call or its payouts must have."""

    cards: tuple[Card, ...]
    words: tuple[str, ...]

    @classmethod
    def read(cls, typed: str) -> Self:
        """`J J J`, `jjj`, `three jacks`, `Kh 10`, `running flush`, or several of these."""
        ranks, numbers, counts = _rank_words(), _number_words(), _count_words()
        tokens = checks.line(typed).casefold().translate(_SUITS).replace(",", " ").split()
        plain = [
            one
            for one in tokens
            if not (one in ranks or one in counts or _CARD_OR_RUN.fullmatch(one))
        ]
        cards: list[Card] = []
        words: list[str] = []
        for before, token, after in zip(["", *tokens], tokens, [*tokens[1:], ""], strict=False):
            if token in ranks:
                cards += [Card(ranks[token])] * counts.get(before, 1)
            elif token in numbers and before in counts:
                cards += [Card(numbers[token])] * counts[before]
            elif token in counts and (after in ranks or after in numbers):
                continue
            # In "three of a kind" the letter is a word, and no ace.
            elif _CARD_OR_RUN.fullmatch(token) and not (
                token == "a" and before in plain and after in plain
            ):
                cards += map(read_card, re.findall(_CARD, token))
            else:
                words.append(token)
        return cls(tuple(cards), tuple(words))

    def fits(self, hand: Hand) -> bool:
        """A suit that was not keyed at the table may have been any."""
        held = Counter(card.rank for card in hand.cards)
        if not Counter(card.rank for card in self.cards) <= held:
            return False
        if any(
            c.suit and c not in hand.cards and Card(c.rank) not in hand.cards for c in self.cards
        ):
            return False
        told = " ".join(_told(hand)).casefold() if self.words else ""
        return all(word in told for word in self.words)


def _told(hand: Hand) -> Iterator[str]:
    yield say(hand.describe().call)
    if hand.settlement:
        yield from (say(payout.reason) for payout in hand.settlement.payouts)
