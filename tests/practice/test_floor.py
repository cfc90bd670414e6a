import pytest

from dealer_console.engine.games import GAME_NAMES
from dealer_console.engine.phrase import Refusal
from dealer_console.practice.floor import PRACTICE_STAFF, open_practice_floor
from dealer_console.service import queries
from dealer_console.service.pins import authenticate


def test_the_floor_has_every_game_and_staff_who_can_sign_in(tmp_path):
    with open_practice_floor(tmp_path / "practice.db") as service:
        assert service.query(queries.venue).practice
        assert {table.game for table in service.query(queries.tables)} == set(GAME_NAMES)
        for one in PRACTICE_STAFF:
            staff = authenticate(service, str(one.number), one.pin)
            assert (staff.name, staff.roles) == (one.name, (one.role,))
        heads = service.query(lambda books: books.heads())
    with open_practice_floor(tmp_path / "practice.db") as again:
        assert again.query(lambda books: books.heads()) == heads


def test_a_live_venue_is_no_practice_floor(casino):
    with pytest.raises(Refusal, match="practice-has-data"):
        open_practice_floor(casino.db)
