import random

import pytest

from dealer_console.engine.play import MAX_ENTRIES, MAX_LINE
from dealer_console.engine.record import read_record, write_record
from dealer_console.text.say import say
from tests.games.examples import RECORDS

WON = "game red-dog;bet 1 10;deal 5 6"
ODD_WORDS = ["0", "00", "-1", "1,000", "9" * 5000, "²", "٣", "{0}", "=", "#", "\0", "İ", "min=0"]


def endings(text):
    return [(r.game, r.status, r.refused_line) for r in read_record(text.split(";"))]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (";  ;# nothing", []),
        ("GAME\tRed-Dog#x;;Bet\xa001  10 ;DEAL 5 6", [("red-dog", "settled", None)]),
        ("game red-dog;# why;;rules;bet 1 10", [("red-dog", "open", None)]),
        (f";bet 1 10;close;{WON}", [(None, "refused", 2), ("red-dog", "settled", None)]),
        ("game;bet 1 10;game brag brag;game poker", [(None, "refused", n) for n in (1, 3, 4)]),
        ("game red-dog;rules min=5;rules max=9", [("red-dog", "refused", 3)]),
        ("game red-dog;bet 1 10;rules min=5", [("red-dog", "refused", 3)]),
        (f"{WON};close;close", [("red-dog", "refused", 4)]),
        (f"{WON} 7", [("red-dog", "refused", 3)]),
        (f"game brag;what;more;{WON}", [("brag", "refused", 2), ("red-dog", "settled", None)]),
    ],
)
def test_how_hands_end(text, expected):
    assert endings(text) == expected


def test_limits():
    bets = "game red-dog" + ";bet 1 10" * MAX_ENTRIES
    assert endings(bets) == [("red-dog", "open", None)]
    assert endings(bets + ";close") == [("red-dog", "refused", MAX_ENTRIES + 2)]
    assert endings(WON + " " * MAX_LINE) == [("red-dog", "refused", 3)]


def test_a_written_record_reads_back_whatever_its_comment():
    text = write_record("red-dog", "min=5", ["bet 1 10", "deal 2 K 7"], "table 1\nbet 2 10")
    (reading,) = read_record(text.splitlines())
    assert reading.hand.settlement.net == {"1": 10_00, "house": -10_00}


def mangled(lines, words, rng):
    lines = [line.partition("#")[0].split() for line in lines]
    for _ in range(len(lines) // 12):
        at = rng.randrange(len(lines))
        match rng.randrange(4):
            case 0:
                del lines[at]
            case 1:
                lines.insert(at, list(rng.choice(lines)))
            case _:
                word = rng.randint(0, len(lines[at]))
                lines[at][word : word + 1] = rng.choices(words, k=rng.randrange(3))
    return [" ".join(line) for line in lines]


@pytest.mark.parametrize("record", RECORDS, ids=lambda path: path.parent.name)
def test_mangled_records_give_results_or_clean_refusals(record):
    rng, text = random.Random(record.stem), record.read_text(encoding="utf-8")
    words, statuses = [*text.split(), *ODD_WORDS * 8], set()
    for _ in range(150):
        for reading in read_record(mangled(text.splitlines(), words, rng)):
            statuses.add(reading.status)
            said = reading.refusal or reading.hand.describe().call
            assert say(said) != said.code
            if reading.status == "settled":
                assert sum(reading.hand.settlement.net.values()) == 0
    assert statuses == {"settled", "refused", "open"}
