from collections import Counter


class Balances:
    """Every account's balance, added up from the journal's transfers as the journal grows."""

    def __init__(self, service):
        self._service, self._cents, self._read = service, Counter(), Counter()

    def now(self):
        with self._service.reading() as repository:
            for stream, head in repository.heads().items():
                for recorded in repository.events(stream, self._read[stream] + 1, head):
                    for source, target, cents, _ in recorded.transfers:
                        self._cents.update({source: -cents, target: cents})
                self._read[stream] = head
        return self._cents
