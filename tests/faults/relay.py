"""A loopback relay in front of the test server, which can cut the link or silence it."""

import select
import socket
import threading
from contextlib import suppress


class Relay:
    """Set `cut` to "before" or "after": the next commit of an insert loses its link so.

    With `stays_cut`, no connection is accepted after that until `heal`.
    """

    def __init__(self, server_port):
        self.cut, self.stays_cut = None, False
        self._server_port, self._broken = server_port, False
        self._flowing, self._clients = threading.Event(), set()
        self._flowing.set()
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.port = self._listener.getsockname()[1]
        threading.Thread(target=self._accept, daemon=True).start()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.break_link()
        self._flowing.set()
        with suppress(OSError):
            self._listener.shutdown(socket.SHUT_RDWR)
        self._listener.close()

    def url(self, db):
        return db.replace(f":{self._server_port}/", f":{self.port}/")

    def break_link(self):
        """End every connection, and each new one at once."""
        self._broken = True
        for client in list(self._clients):
            with suppress(OSError):
                client.shutdown(socket.SHUT_RDWR)

    def silence(self):
        """Pass nothing on, and end nothing. What was sent meanwhile arrives after `heal`."""
        self._flowing.clear()

    def heal(self):
        self._broken = False
        self._flowing.set()

    def _accept(self):
        with suppress(OSError):
            while True:
                client, _ = self._listener.accept()
                self._clients.add(client)
                threading.Thread(target=self._serve, args=[client], daemon=True).start()

    def _serve(self, client):
        with client, suppress(OSError):
            if not self._broken:
                with socket.create_connection(("127.0.0.1", self._server_port)) as server:
                    self._relay(client, server)
        self._clients.discard(client)

    def _relay(self, client, server):
        inserted, answer_to_lose = False, False
        for end in (client, server):
            end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        while True:
            source = select.select([client, server], [], [])[0][0]
            data = source.recv(65536)
            self._flowing.wait()
            if not data or (source is server and answer_to_lose):
                return
            if source is server:
                inserted = inserted or b"INSERT 0" in data
            elif inserted and b"COMMIT" in data:
                cut, self.cut, inserted = self.cut, None, False
                self._broken |= bool(cut and self.stays_cut)
                if cut == "before":
                    return
                answer_to_lose = cut == "after"
            (client if source is server else server).sendall(data)
