"""What a check of the database found."""

from dataclasses import dataclass, field

from dealer_console.engine.phrase import Phrase

_MOST_LISTED = 200


@dataclass
class Findings:
    """The faults and notices that a check found.

    A fault means that the database cannot be trusted; a notice does not.
    Only the first few hundred of each are kept.
    """

    events: int = 0
    hands: int = 0
    fault_count: int = 0
    faults: list[Phrase] = field(default_factory=list)
    notices: list[Phrase] = field(default_factory=list)

    def fault(self, what: Phrase) -> None:
        self.fault_count += 1
        if len(self.faults) < _MOST_LISTED:
            self.faults.append(what)

    def notice(self, what: Phrase) -> None:
        if len(self.notices) < _MOST_LISTED:
            self.notices.append(what)
