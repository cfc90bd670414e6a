"""Dealers who know the key card: the first release's, and today's. Each yields a hand's keys."""

from itertools import groupby, pairwise

from dealer_console.engine.cards import read_card
from dealer_console.engine.money import read_amount
from dealer_console.ui.entry.actions import RANK_KEYS, Amount
from tests.benchmarks.full_tables import STANDING

BRAG_KEYS = {"check": "c", "seen": "s", "rest": "d"}
ARROWS = {"left": "left", "both": "up", "bank": "up", "right": "right"}


def rank(word):
    return RANK_KEYS[read_card(word).rank][0]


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
        """A look just before a fold changes nothing, and is not keyed."""
        yield "space"
        entries = [turn.entry.split() for turn in turns]
        said = [one for one, after in pairwise([*entries, []]) if after != ["fold", one[1]]]
        for verb, seat, *rest in self.shortened(said):
            if verb == "show":
                yield from self.show(rest)
            elif verb == "muck":
                yield from self.muck(seat)
            else:
                yield rest[0] if verb == "draw" else BRAG_KEYS.get(verb, verb[0])

    def shortened(self, entries):
        return entries

    def muck(self, seat):
        return ["f", seat]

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
        elif unfinished:
            yield "enter"

    def raises(self, boxes):
        return ["f"] if len(boxes) == len(self.last_bets) else super().raises(boxes)

    def shortened(self, entries):
        """A look goes with its play, and one key takes the checks and calls that end a round."""
        said = []
        for verb, *rest in entries:
            if said and said[-1] == ["look", rest[0]]:
                said[-1] = ["raise" if verb == "raise" else "seen", *rest]
                continue
            if verb in ("draw", "show", "muck") and said[-1][0] in ("check", "call"):
                while said and said[-1][0] in ("check", "call"):
                    said.pop()
                said.append(["rest", ""])
            said.append([verb, *rest])
        return said

    def muck(self, seat):
        return ["h"]

    def show(self, cards):
        ranks, flush = [rank(card) for card in cards], len({card[-1] for card in cards}) == 1
        return ranks + ["f" if flush else "u"] * (len(set(ranks)) == len(ranks))

    def raise_by(self, amount):
        """The simulator's players raise by their bet."""
        return ["r", "d"]
