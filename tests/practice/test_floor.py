from datetime import datetime

import pytest

from dealer_console.engine.games import GAME_NAMES
from dealer_console.engine.phrase import Refusal
from dealer_console.floor.tables.shift_records import Shift
from dealer_console.practice.crew import ROULETTE
from dealer_console.practice.floor import PRACTICE_STAFF, open_practice_floor
from dealer_console.service import queries
from dealer_console.service.pins import authenticate
from dealer_console.service.service import SYSTEM


def test_the_floor_has_every_game_and_staff_who_can_sign_in(tmp_path):
    with open_practice_floor(tmp_path / "practice.db") as service:
        assert service.query(queries.venue).practice
        assert {table.game for table in service.query(queries.tables)} == {*GAME_NAMES, ROULETTE}
        for one in PRACTICE_STAFF:
            staff = authenticate(service, str(one.number), one.pin)
            assert (staff.name, staff.roles) == (one.name, (one.role,))
        shifts = service.query(lambda repository: repository.find(Shift))
        assert len([shift for shift in shifts if shift.closed_at is None]) == len(GAME_NAMES) + 1
        closed = [shift for shift in shifts if shift.closed_at]
        assert all(one.box_counts and (one.hands or one.estimates) for one in closed)
        heads = service.query(lambda repository: repository.heads())
    with open_practice_floor(tmp_path / "practice.db") as again:
        assert again.query(lambda repository: repository.heads()) == heads


@pytest.mark.parametrize("now", ["2026-10-25T05:01Z", "2026-10-26T01:30Z"])
def test_its_history_ends_before_now(tmp_path, now):
    now = datetime.fromisoformat(now)
    with open_practice_floor(tmp_path / "practice.db", SYSTEM._replace(now=lambda: now)) as service:
        with service.reading() as repository:
            times = [
                recorded.at
                for stream in repository.heads()
                for recorded in repository.events(stream)
            ]
        assert max(times) == now


def test_a_live_venue_is_no_practice_floor(casino):
    with pytest.raises(Refusal, match="practice-has-data"):
        open_practice_floor(casino.db)
