"""Dealers who know the key card: the first release's, and today's. Each yields a hand's keys."""

from itertools import groupby, pairwise, takewhile
from typing import NamedTuple

from dealer_console.engine.cards import read_card
from dealer_console.engine.money import read_amount
from dealer_console.ui.entry.actions import RANK_KEYS, Amount
from tests.benchmarks.full_tables import STANDING

BRAG_KEYS = {"check": "c", "call": "c", "raise": "r", "fold": "f"}
STAGES = {"draw": "draw", "show": "showdown", "muck": "showdown"}
ARROWS = {"left": "left", "both": "up", "bank": "up", "right": "right"}


def rank(word):
    return RANK_KEYS[read_card(word).rank][0]


class BragPlay(NamedTuple):
    """The seat is `seen` by now, and `looks` if the console has yet to be told so."""

    verb: str
    seat: str
    rest: list[str]
    seen: bool
    looks: bool


def with_looks(turns):
    """A look changes only what a seat pays, so it need not be keyed before the seat pays."""
    seen, told = set(), set()
    for verb, seat, *rest in (turn.entry.split() for turn in turns):
        if verb == "look":
            seen.add(seat)
            continue
        looks = verb in ("call", "raise") and seat in seen - told
        told |= {seat} if looks else set()
        yield BragPlay(verb, seat, rest, seat in seen, looks)


def ending(items, test):
    """How many of the last items pass the test."""
    return len(list(takewhile(test, reversed(items))))


class ReleasedTypist:
    """The fewest keys that the first release allowed."""

    shuffles_by_setting = False

    def __init__(self, game, offered):
        """`offered` gives the actions on the screen, as they are when it is called."""
        self.game, self.offered, self.last_bets = game, offered, []

    def keys(self, dealt):
        for move in dealt.top_ups:
            _, seat, amount = move.split()
            yield from (f"f{seat}", "2", *amount, "enter")
        if dealt.shuffled and not (self.game == "set-i-mig" and self.shuffles_by_setting):
            yield "n"
        if self.last_bets:
            yield "enter"
        yield from self.bets([bet.split()[1:] for bet in dealt.bets if bet not in self.last_bets])
        self.last_bets = dealt.bets
        yield from getattr(self, self.game.replace("-", "_"))(dealt.turns)

    def bettor(self, who):
        """Someone standing has no number until their first bet."""
        if who not in STANDING:
            return [f"f{who}"]
        return ["s", str(STANDING.index(who) + 1) if self.last_bets else "0"]

    def bets(self, bets):
        for who, *side, amount in bets:
            yield from (*self.bettor(who), *map(ARROWS.get, side), *amount, "enter")
        if self.game == "baccarat-banque":
            yield "space"

    def red_dog(self, turns):
        for verb, run in groupby(turns, lambda turn: turn.entry.split()[0]):
            words = [turn.entry.split()[1] for turn in run]
            yield from map(rank, words) if verb == "deal" else self.raises(words)

    def raises(self, boxes):
        return [f"f{box}" for box in boxes]

    def brag(self, turns):
        yield "space"
        for stage, run in groupby(with_looks(turns), lambda play: STAGES.get(play.verb)):
            yield from getattr(self, stage or "round")(list(run))

    def round(self, plays):
        for play in plays:
            yield from ["l"] * play.looks + [BRAG_KEYS[play.verb]]

    def draw(self, plays):
        return [play.rest[0] for play in plays]

    def showdown(self, plays):
        for play in plays:
            yield from self.show(play.rest) if play.verb == "show" else ["f", play.seat]

    def show(self, cards):
        return ["s", *(key for card in cards for key in (rank(card), card[-1]))]

    def set_i_mig(self, turns):
        for turn in turns:
            verb, who, *rest = turn.entry.split()
            if verb == "raise":
                yield from self.raise_by(rest[0])
            elif verb in ("stand", "split") or not rest:
                yield {"stand": "s", "split": "l", "hit": "d"}[verb]
            else:
                may_hit = any(one.words == ("hit", who) for one in turn.before.options())
                yield from ["d"] * (verb == "show" and may_hit) + [rank(rest[0])]

    def raise_by(self, amount):
        return ["r", *amount, "enter"]

    def baccarat_banque(self, turns):
        for turn in turns:
            verb, place, *cards = turn.entry.split()
            coup = turn.before.coup
            if verb == "show" and (coup.turn or coup.face_down[0] != place):
                yield ARROWS[place]
            yield from map(rank, cards) if cards else ["enter"]


class Typist(ReleasedTypist):
    """Today's keys. With `short_cuts`, one key gives an amount whenever a button offers it."""

    shuffles_by_setting = short_cuts = True

    def keys(self, dealt):
        """In Set i mig a stand ends the last bet, so the Enter before it is left out."""
        self.stands_first = self.game == "set-i-mig" and next(self.set_i_mig(dealt.turns)) == "s"
        return super().keys(dealt)

    def bets(self, bets):
        unfinished = False
        for who, *side, amount in bets:
            yield from self.bettor(who)
            if who in STANDING and not self.last_bets:
                yield ARROWS[side[0]]
            wanted = Amount(read_amount(amount))
            cuts = [one.keys[0] for one in self.offered() if one.intent == wanted]
            cuts = [key for key in cuts if ":" not in key and self.short_cuts]
            unfinished = not cuts
            yield from cuts[:1] or amount
        if self.game == "baccarat-banque":
            yield "space"
        elif unfinished and not self.stands_first:
            yield "enter"

    def raises(self, boxes):
        return ["f"] if len(boxes) == len(self.last_bets) else super().raises(boxes)

    def round(self, plays):
        """One key takes the checks and calls that end a round, if that is shorter."""
        singly = ["s" if one.looks and one.verb == "call" else BRAG_KEYS[one.verb] for one in plays]
        ways = [singly]
        for at in range(
            len(plays) - ending(plays, lambda one: BRAG_KEYS[one.verb] == "c"), len(plays)
        ):
            looks = [f"f{one.seat}" for one in plays[at:] if one.looks]
            ways.append([*singly[:at], *looks, "d"])
            if all(one.seen for one in plays[at:]) and looks:
                ways.append([*singly[:at], "right"])
        return min(ways, key=len)

    def draw(self, plays):
        counts = super().draw(plays)
        same = ending(counts, counts[-1].__eq__) - 1
        return [*counts[:-same], "right"] if same > 1 else counts

    def showdown(self, plays):
        mucks = ending(plays, lambda one: one.verb == "muck")
        for play in plays[: len(plays) - mucks]:
            ranks = [rank(card) for card in play.rest]
            yield from ranks or ["h"]
            if len({card[-1] for card in play.rest}) == 1:
                yield "f"
            elif len(set(ranks)) == 3 and play is plays[-1]:
                yield "u"
        if mucks:
            yield "right"

    def set_i_mig(self, turns):
        """A split turns its own figure up, and one key takes the stands that end the players."""
        said = [turn.entry.split() for turn in turns]
        bank = next((at for at, words in enumerate(said) if words[1] == "bank"), 0)
        stands = ending(said[:bank], lambda words: words[0] == "stand")
        for at, (words, after) in enumerate(pairwise([*said, [""]])):
            if bank - stands <= at < bank:
                yield from ["right"] * (at == bank - stands)
            elif words[0] == "show" and after[0] == "split":
                yield from ("l", rank(words[2]))
            elif not (words[0] == "split" and said[at - 1][0] == "show"):
                yield from super().set_i_mig(turns[at : at + 1])

    def raise_by(self, amount):
        """The simulator's players raise by their bet."""
        return ["f"]
