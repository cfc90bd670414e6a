"""The plates of a party that had several wagers in a hand."""

from collections.abc import Iterable, Iterator, Mapping

from dealer_console.ui.felt.pieces import Box, Plate

_GAP = 2


def plates(box: Box, nets: Iterable[int], chips: Mapping[int, str]) -> Iterator[Plate]:
    """One plate or, where some wagers won and others lost, one to take and one to pay."""
    listed = list(nets)
    won, lost = sum(net for net in listed if net > 0), sum(net for net in listed if net < 0)
    if not (won and lost):
        yield Plate.of(box, won + lost, chips)
        return
    half = box._replace(height=(box.height - _GAP) / 2)
    yield Plate.of(half, lost, chips)
    yield Plate.of(half._replace(y=box.y + half.height + _GAP), won, chips)
