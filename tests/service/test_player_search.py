import gzip
from pathlib import Path

from dealer_console.floor.core.mutable_state import PlayerDetails
from dealer_console.floor.people.players import DescribePlayer, ErasePlayer
from dealer_console.service import queries
from dealer_console.service.service import Service
from tests.formats.make import FOLDER

FOUND = {
    "Núria Solà": ["nuria sola", "SOLÀ", "Nu\u0301r so", "nu\u200bria", "sola\0"],
    "Tom Brandt": ["Brandt, Tom", "91234", "234"],
    "Пётр Ёлкин": ["елкин петр", "ЁЛК"],
    "Seán O’Neil": ["o'neil", "O`Neil sean", "oneil", "neil", "o neil", "O´Neil"],
    "Łukasz Weiß-Søren": ["lukasz weiss", "soren"],
    "Marcel·lí Coll": ["marcelli"],
    "王小明": ["小明", "王"],
}


def labels(casino, typed, *most):
    return [one.label for one in casino.ask(queries.search_players, typed, *most)]


def test_a_search_ignores_accents_case_apostrophes_and_order(either_casino):
    casino = either_casino
    for name in FOUND:
        casino.add_player(name, card="91234" if name == "Tom Brandt" else None)
    casino.add_player("", description="A grey coat")

    for name, ways in FOUND.items():
        assert {typed: labels(casino, typed) for typed in ways} == {typed: [name] for typed in ways}
    for typed in ("\0", "%", "_", "\ud800", "nuria brandt", "x" * 10_000):
        assert labels(casino, typed) == []
    assert labels(casino, "", 2) == ["Łukasz Weiß-Søren", "Marcel·lí Coll"]
    assert labels(casino, "grey") == ["A grey coat"]


def test_a_search_fills_its_list_and_forgets_old_names(casino):
    for number in range(3):
        last = casino.add_player(f"Ana Anb Anc And Ane Anf Ang {number}")
    casino.add_player("Anz")
    assert len(labels(casino, "an", 4)) == 4

    casino.do(DescribePlayer(PlayerDetails(last, "Eva")))
    assert (len(labels(casino, "ana")), labels(casino, "eva")) == (2, ["Eva"])


def test_players_of_the_first_format_are_found(tmp_path):
    db = tmp_path / "old.db"
    db.write_bytes(gzip.decompress((FOLDER / "0001.db.gz").read_bytes()))
    with Service.open(db) as service, service.reading() as repository:
        named = [one for one in queries.people(repository).values() if one.details.name]
        assert named
        for person in named:
            assert person in queries.search_players(repository, person.label.upper())


def stored_bytes(casino):
    db = Path(casino.db)
    return b"".join(path.read_bytes() for path in db.parent.glob(f"{db.name}*")).lower()


def test_an_erased_name_stays_in_no_file(casino):
    with casino.service.batch():
        ids = [casino.add_player(f"Zq{n * 7919 % 1000:03}x Berg", card=f"c{n}") for n in range(600)]
    assert b"zq919x" in stored_bytes(casino)

    with casino.service.batch():
        for player in ids[1::2]:
            casino.do(ErasePlayer(player), "manager")

    stored = stored_bytes(casino)
    assert [n for n in range(600) if b"zq%03dx" % (n * 7919 % 1000) in stored] == [
        *range(0, 600, 2)
    ]


def test_a_reader_only_puts_off_the_erasing_of_the_log(casino):
    player = casino.add_player("Zebedeo")
    with Service.open(casino.db) as other, other.reading() as repository:
        repository.heads()
        casino.do(ErasePlayer(player), "manager")
    casino.add_player()
    assert b"zebedeo" not in stored_bytes(casino)
