"""The dealers' tip pool, and how it is shared."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from datetime import timedelta

from dealer_console.floor.tables.shift_records import Shift


def shares(pool: int, weights: Sequence[int]) -> list[int]:
    """Whole cents that add up to the pool. The odd ones go to the largest remainders."""
    weights = weights if any(weights) else [1] * len(weights)
    parts = [divmod(pool * weight, sum(weights)) for weight in weights]
    by_remainder = sorted(range(len(parts)), key=lambda index: -parts[index][1])
    lucky = set(by_remainder[: pool - sum(whole for whole, _ in parts)])
    return [whole + (index in lucky) for index, (whole, _) in enumerate(parts)]


def tip_pool(shifts: Iterable[Shift]) -> int:
    """The tip boxes as counted, with the recorded tips standing in for any that is not."""
    return sum(shift.tips if shift.tip_box is None else shift.tip_box for shift in shifts)


def share_tips(shifts: Sequence[Shift], dealers: Sequence[str]) -> dict[str, int]:
    """Each dealer's part of these closed shifts' pool, by the seconds that they dealt."""
    dealt: defaultdict[str, timedelta] = defaultdict(timedelta)
    for stint in (stint for shift in shifts for stint in shift.stints):
        dealt[stint.dealer_id] += stint.length
    seconds = [dealt[dealer] // timedelta(seconds=1) for dealer in dealers]
    return dict(zip(dealers, shares(tip_pool(shifts), seconds), strict=True))
