from datetime import datetime

import pytest

from dealer_console.engine.games import GAME_NAMES
from dealer_console.engine.phrase import Refusal
from dealer_console.floor.tables.shift_records import Shift
from dealer_console.practice.crew import ROULETTE
from dealer_console.practice.floor import PRACTICE_STAFF, open_practice_floor
from dealer_console.service import queries
from dealer_console.service.pins import authenticate
from dealer_console.service.service import SYSTEM, Service


@pytest.fixture(scope="module", params=["2026-10-25T05:01Z", "2026-10-26T01:30Z"])
def floor(request, tmp_path_factory):
    """A floor's file, and the moment at which it was made."""
    now, db = (
        datetime.fromisoformat(request.param),
        tmp_path_factory.mktemp("floor") / "practice.db",
    )
    open_practice_floor(db, SYSTEM._replace(now=lambda: now)).close()
    return db, now


def test_the_floor_has_every_game_and_staff_who_can_sign_in(floor):
    db, _ = floor
    with Service.open(db) as service:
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
    with open_practice_floor(db) as again:
        assert again.query(lambda repository: repository.heads()) == heads


def test_its_history_ends_before_now(floor):
    db, now = floor
    with Service.open(db) as service, service.reading() as repository:
        times = [one.at for stream in repository.heads() for one in repository.events(stream)]
    assert max(times) == now


def test_a_live_venue_is_no_practice_floor(casino):
    with pytest.raises(Refusal, match="practice-has-data"):
        open_practice_floor(casino.db)
