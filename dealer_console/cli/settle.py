"""`settle`: play the hands of a hand record, and say how each one ended."""

import argparse
import io
import json
import sys
from collections.abc import Iterator
from pathlib import Path

from dealer_console.cli import DATA_SAYS_NO, OK
from dealer_console.cli.terminal import complain
from dealer_console.engine.game import Hand, Holding
from dealer_console.engine.money import plain
from dealer_console.engine.phrase import Phrase, Unreadable, phrase
from dealer_console.engine.play import MAX_LINE
from dealer_console.engine.record import Reading, read_record
from dealer_console.files.encoding import read_text, split_lines
from dealer_console.text.local import signed
from dealer_console.text.parties import party_name
from dealer_console.text.say import name_of, say, tr

_STANDARD_INPUT = "-"


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a hand record, or - for standard input")
    parser.add_argument("--json", action="store_true", help="print one JSON object for each hand")
    parser.add_argument("--encoding", help="the file's encoding, where it is not found by itself")
    parser.epilog = "Exits 0 if every hand settled, 1 if one did not, 2 if FILE cannot be read."


def run(args: argparse.Namespace) -> int:
    status, number = OK, 0
    lines = split_lines(_text(args.file, args.encoding), MAX_LINE)
    for number, reading in enumerate(read_record(lines), start=1):
        told = json.dumps(_result(reading)) if args.json else "\n".join(_story(number, reading))
        print(told, flush=args.file == _STANDARD_INPUT)
        if reading.status != "settled":
            status = DATA_SAYS_NO
    if not number:
        _notify(phrase("record-empty"))
    return status


def _text(name: str, encoding: str | None) -> Iterator[str]:
    try:
        if name == _STANDARD_INPUT:
            assert isinstance(sys.stdin.buffer, io.BufferedIOBase)
            yield from read_text(sys.stdin.buffer, encoding, _notify)
        else:
            with Path(name).open("rb") as stream:
                yield from read_text(stream, encoding, _notify)
    except OSError as error:
        raise Unreadable("record-unreadable", path=name, why=error.strerror or "") from None


def _notify(notice: Phrase) -> None:
    complain(say(notice))


def _result(reading: Reading) -> dict[str, object]:
    result: dict[str, object] = {"game": reading.game, "status": reading.status}
    if reading.refusal:
        result |= {"line": reading.refused_line, "error": say(reading.refusal)}
    elif reading.hand and (settlement := reading.hand.settlement):
        net = {party: plain(amount) for party, amount in settlement.net.items()}
        result |= {"net": net, "flags": settlement.flags}
    return result


def _story(number: int, reading: Reading) -> Iterator[str]:
    heading = tr("Hand {number}, line {line}", number=number, line=reading.first_line)
    yield f"{heading}: {name_of('game', reading.game)}" if reading.game else heading
    if reading.refusal:
        yield "  " + tr(
            "Refused at line {line}: {why}", line=reading.refused_line, why=reading.refusal
        )
    elif reading.game and reading.hand:
        yield from (f"  {line}" for line in _play(reading.game, reading.hand))
    yield ""


def _play(game: str, hand: Hand) -> Iterator[str]:
    scene = hand.describe()
    yield from map(_cards, scene.holdings)
    if hand.settlement is None:
        yield tr("The entries end before the hand does. Next: {call}", call=scene.call)
        return
    yield say(scene.call)
    for line in hand.settlement.payouts:
        yield f"  {party_name(game, line.party):<10} {signed(line.net):>10}  {say(line.reason)}"
    nets = [f"{party_name(game, who)} {signed(net)}" for who, net in hand.settlement.net.items()]
    yield tr("Net: {nets}", nets="; ".join(nets)) if nets else tr("No money changes hands.")
    for flag in hand.settlement.flags:
        yield tr("Flagged: {flag}", flag=name_of("flag", flag))


def _cards(holding: Holding) -> str:
    return f"{say(holding.label)}: {' '.join(str(card or '?') for card in holding.cards)}"
