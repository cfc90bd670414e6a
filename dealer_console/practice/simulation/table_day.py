"""A simulated table's day: two shifts, from the opener to the last closer."""

from datetime import date, timedelta

from dealer_console.floor.records.shift import Shift
from dealer_console.floor.shifts import CloseShift, OpenShift
from dealer_console.floor.tables import SignIn, SignOut
from dealer_console.practice.simulation.casino import MINUTE, Doing, chips_for
from dealer_console.practice.simulation.dealing import deal_hand
from dealer_console.practice.simulation.guests import come_and_go, leave
from dealer_console.practice.simulation.mishaps import Mishaps
from dealer_console.practice.simulation.post import Post
from dealer_console.practice.simulation.tray import count_tray, move_float, tend_float
from dealer_console.service import queries
from dealer_console.text.say import tr

OPENS, CHANGES, _CLOSES = 17, 22, 27
"""Hours from the midnight before."""
_STINT = timedelta(minutes=80)
_MISHAPS_A_SHIFT = 2
_LONGEST_HAND = 60


def table_day(post: Post, day: date, mishaps: Mishaps) -> Doing:
    casino = post.casino
    yield casino.until(day, OPENS) + casino.rng.uniform(0, 20) * MINUTE
    post.dealer = casino.on_break.popleft()
    post.key(SignIn(post.id))
    stray_chip = 5_00 if post.table.last_shift_id and casino.chance(0.03) else 0
    post.sign(OpenShift(post.id, chips_for(post.level + stray_chip)))
    post.shoe.shuffle()
    yield from _play(post, day, CHANGES, mishaps)
    yield casino.until(day, CHANGES)
    yield from _close(post, change_shift=True)
    yield from _play(post, day, _CLOSES, mishaps)
    yield from leave(post, list(post.guests))
    # A credit cannot exceed the float in the journal, which a mispay may have left behind.
    yield from move_float(post, max(post.level - post.tray, -post.table.balance))
    yield from _close(post, change_shift=False)
    post.key(SignOut(post.id))
    casino.on_break.append(post.dealer)
    casino.tables_open -= 1


def _play(post: Post, day: date, until: int, mishaps: Mishaps) -> Doing:
    """Half the day's hands, spread over the time left."""
    casino, rng = post.casino, post.casino.rng
    hands = max(round(casino.hands_a_day * rng.uniform(0.45, 0.55)), 1)
    unlucky = rng.sample(range(hands), min(_MISHAPS_A_SHIFT, hands))
    post.fills_at = post.level * rng.randint(35, 70) // 100
    for number in range(hands):
        _relieve_dealer(post)
        yield from come_and_go(post)
        slot = casino.until(day, until) / (hands - number) * rng.uniform(0.8, 1.2)
        playing = min(max(slot * 0.7, 5), _LONGEST_HAND)
        yield from deal_hand(post, playing, one_by_one=number in unlucky)
        if number in unlucky:
            yield from mishaps.strike(post)
        yield from tend_float(post)
        yield max(slot - playing, 0)


def _relieve_dealer(post: Post) -> None:
    casino, since = post.casino, post.table.dealer_since
    if since and casino.clock.now - since > _STINT:
        casino.on_break.append(post.dealer)
        post.dealer = casino.on_break.popleft()
        post.key(SignIn(post.id))


def _close(post: Post, *, change_shift: bool) -> Doing:
    post.uncounted.append(post.table.shift_id or "")
    yield from count_tray(post, "closer")
    shift = post.casino.service.query(queries.the, Shift, post.id, post.uncounted[-1])
    reason = (
        tr("Not found on a second look. Passed to surveillance.") if shift.counted_variance else ""
    )
    post.sign(CloseShift(post.id, reason, change_shift))
