"""A gaming day's sign-off and addenda, as the master game sheet shows them."""

from datetime import date

from dealer_console.engine.money import plain
from dealer_console.reports.cells import money
from dealer_console.reports.document import Block, Grid, Row, Text, columns
from dealer_console.reports.figures import amount, instant
from dealer_console.reports.source import Json, Source
from dealer_console.service.audit import signed_off
from dealer_console.text.say import say, tr


class SignOffPart:
    """The auditor's signature and the addenda. It is empty until the day is signed off."""

    def __init__(self, source: Source, day: date) -> None:
        self._source = source
        self._signed, self._addenda = signed_off(source.repository, day)

    @property
    def marks(self) -> list[str]:
        return [tr("SIGNED OFF")] * bool(self._signed) + [tr("ADDENDA")] * bool(self._addenda)

    def json(self) -> Json:
        source, signed = self._source, self._signed
        return {
            "signed_off": signed
            and {
                "by": source.name(signed.auditor),
                "at": instant(signed.at),
                "result": plain(signed.result),
                "note": signed.note,
            },
            "addenda": [
                {
                    "at": instant(one.at),
                    "place": source.place(one.stream) or None,
                    "code": one.what.code,
                    "what": say(one.what),
                    "amount": amount(one.amount),
                    "signers": [*map(source.name, one.signers)],
                    "reason": one.reason,
                }
                for one in self._addenda
            ],
        }

    def blocks(self) -> list[Block]:
        source, signed = self._source, self._signed
        if signed is None:
            return []
        said = tr(
            "Signed off by {name} on {time}, with a result of {result:money}.",
            name=source.name(signed.auditor),
            time=source.moment(signed.at),
            result=signed.result,
        )
        rows = [
            Row(
                [
                    source.moment(one.at),
                    source.place(one.stream),
                    say(one.what),
                    source.names(one.signers),
                    "" if one.amount is None else money(one.amount),
                ],
                one.reason,
            )
            for one in self._addenda
        ]
        words = (tr("Time"), tr("Place"), tr("What happened"), tr("Signed by"))
        grid = Grid(tr("Addenda since the sign-off"), columns(*words, figures=[tr("Amount")]), rows)
        return [Text(f"{said} {signed.note}".strip(), "warning"), grid]
