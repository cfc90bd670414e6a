import json
import random
from fractions import Fraction

import pytest

from dealer_console.cli import main
from dealer_console.floor.core.records import VENUE
from dealer_console.floor.people.player_records import Player
from dealer_console.floor.tables.seats import SeatPlayer
from dealer_console.floor.venue.settings import ChangeSettings
from dealer_console.games.blackjack.rules import GAME, best_play
from dealer_console.games.blackjack.rules.house import RULES, BlackjackRules
from dealer_console.games.blackjack.rules.theory import tabled_edge
from dealer_console.service import queries
from dealer_console.service.ratings import daily_ratings


def any_rules(rng):
    words = {rule.name: rule.choices or ("yes", "no") for rule in RULES[4:12]}
    return {name: rng.choice(choices) for name, choices in words.items()}


def line(rules):
    return " ".join(f"{name}={word}" for name, word in rules.items())


@pytest.mark.parametrize(
    ("rules", "published"),
    [("decks=6 soft_17=hit", 0.727), ("decks=5 soft_17=hit hole_card=yes", 0.592)],
)
def test_the_table_holds_the_published_edges(rules, published):
    assert float(tabled_edge(BlackjackRules.read(rules))) * 100 == pytest.approx(
        published, abs=0.002
    )


def test_the_best_play_gives_the_published_edge_and_what_the_table_holds(capsys):
    assert main(["odds", "blackjack", "--rules", "decks=6 soft_17=hit", "--json"]) == 0
    edge = json.loads(capsys.readouterr().out)["house_edge_percent"]
    assert edge == pytest.approx(0.727, abs=0.002)
    assert main(["odds", "blackjack", "--rules", "soft_17=hit"]) == 0
    assert "Splits are approximated" in capsys.readouterr().out
    rng = random.Random(1)
    for _ in range(20):
        rules = BlackjackRules.read(line(any_rules(rng) | {"soft_17": "hit"}))
        assert float(tabled_edge(rules)) == pytest.approx(best_play.house_edge(rules), abs=1e-5)


def test_every_set_of_rules_is_in_the_table_and_no_kindness_raises_the_edge():
    rng = random.Random(2)
    kinder = {"blackjack_pays": "3:2", "soft_17": "stand", "double": "any", "split_hands": "4"}
    kinder |= {"double_after_split": "yes", "blackjack_takes": "original"}
    for _ in range(100):
        rules = any_rules(rng) | {"decks": rng.randint(1, 8)}
        edge = tabled_edge(BlackjackRules.read(line(rules)))
        for name, word in kinder.items():
            assert tabled_edge(BlackjackRules.read(line(rules | {name: word}))) <= edge


def test_a_rating_adds_the_venues_mistakes_and_works_nothing_out(casino, monkeypatch):
    monkeypatch.delattr(best_play, "BestPlay")
    best_play._against_each_card.cache_clear()
    table, player = casino.open_table("BJ1", "blackjack", "side_a=6"), casino.add_player("Anna")
    casino.do(SeatPlayer(table, "1", player), "pit_boss")
    venue = casino.ask(queries.venue)
    thresholds = venue.thresholds.but(players_mistakes=1_50)
    casino.do(ChangeSettings(venue.but(thresholds=thresholds)), "manager")
    casino.play(table, "bet 1 100;side 1 a 5;deal 5 6 6;sides;double 1 2;deal k k")
    (rating,) = casino.ask(daily_ratings, casino.ask(queries.the, Player, VENUE, player)).values()
    edge = tabled_edge(GAME.start("").round.rules)
    assert rating.theoretical_win == round(100_00 * (edge + Fraction(15, 1000))) == 202
