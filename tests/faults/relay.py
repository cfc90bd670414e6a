"""A loopback relay in front of the test server, which can drop the link around a commit."""

import select
import socket
import threading
from contextlib import suppress


class Relay:
    """Set `cut` to "before" or "after": the next commit of an insert loses its link so."""

    def __init__(self, server_port):
        self.cut = None
        self._server_port = server_port
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.port = self._listener.getsockname()[1]
        threading.Thread(target=self._accept, daemon=True).start()

    def close(self):
        with suppress(OSError):
            self._listener.shutdown(socket.SHUT_RDWR)
        self._listener.close()

    def _accept(self):
        with suppress(OSError):
            while True:
                client, _ = self._listener.accept()
                threading.Thread(target=self._relay, args=[client], daemon=True).start()

    def _relay(self, client):
        inserted, answer_to_lose = False, False
        server = socket.create_connection(("127.0.0.1", self._server_port))
        with client, server, suppress(OSError):
            for end in (client, server):
                end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            while True:
                source = select.select([client, server], [], [])[0][0]
                data = source.recv(65536)
                if not data or (source is server and answer_to_lose):
                    return
                if source is server:
                    inserted = inserted or b"INSERT 0" in data
                elif inserted and b"COMMIT" in data:
                    cut, self.cut, inserted = self.cut, None, False
                    if cut == "before":
                        return
                    answer_to_lose = cut == "after"
                (client if source is server else server).sendall(data)
