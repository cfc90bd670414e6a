"""Connections to PostgreSQL that never wait for ever, and never make another console wait long."""

import threading
import time
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, wait
from contextlib import contextmanager, suppress
from functools import partial
from itertools import islice
from typing import Any, NoReturn, Self

import psycopg
from psycopg.abc import RV, Params, PQGen, Query
from sqlalchemy import URL, Engine, create_engine, event

from dealer_console.store.hurry import in_a_hurry
from dealer_console.store.limits import ANSWER_SECONDS, CLOSING_SECONDS, CONNECTIONS, IDLE_SECONDS

_AT_ONCE = 200
_LOOK_SECONDS = 0.1
_REST_SECONDS = 0.3
"""After a silence nobody connects for this long, so that queued work fails at once."""

# The server gives up a computer that has gone. PgBouncer refuses these as start-up options.
_KEEPALIVES = (
    "SET tcp_keepalives_idle = 2; SET tcp_keepalives_interval = 1;"
    " SET tcp_keepalives_count = 2; SET tcp_user_timeout = 4000"
)


class _Silent(psycopg.OperationalError):
    pass


class _Silence:
    """When any of one console's connections was last answered, and last went unanswered."""

    def __init__(self) -> None:
        self.heard, self.noticed = time.monotonic(), float("-inf")

    def give_up(self) -> NoReturn:
        self.noticed = time.monotonic()
        raise _Silent

    @property
    def outlasts_hurry(self) -> bool:
        return in_a_hurry() and time.monotonic() - self.heard > CLOSING_SECONDS


class _WholeMessages(psycopg.ClientCursor[Any]):
    """Sends each request as one message.

    The server stops its idle timer at a request's first message, and starts it again only when it
    answers. A pipeline or a prepared statement is several messages, so a console that froze among
    them would keep its locks. Nor can PgBouncer be relied on to carry a prepared statement.
    """

    def execute(self, *args: Any, **kwargs: Any) -> Self:
        """Of several statements, the last gives the rows."""
        return super().execute(*args, **kwargs).set_result(-1)

    def executemany(
        self, query: Query, params_seq: Iterable[Params], *, returning: bool = False
    ) -> None:
        statements = (self.mogrify(query, params) for params in params_seq)
        while some := list(islice(statements, _AT_ONCE)):
            self.execute(";".join(some))


class ServerConnection(psycopg.Connection[Any]):
    """Closes itself when the server is silent for `deadline` seconds, on any system.

    It also gives up as soon as another connection of the same console has.
    """

    deadline = ANSWER_SECONDS
    silence: _Silence

    def wait(self, gen: PQGen[RV], *args: Any, **kwargs: Any) -> RV:
        try:
            return super().wait(self._timed(gen), *args, **kwargs)
        except _Silent:
            self.close()
            raise

    @contextmanager
    def showing_life(self) -> Iterator[None]:
        """Keep talking during long work, so that the server does not take it for a freeze."""
        done = threading.Event()

        def talk() -> None:
            with suppress(psycopg.Error):
                while not done.wait(IDLE_SECONDS / 4):
                    self.execute("SELECT")

        talker = threading.Thread(target=talk, name="showing life", daemon=True)
        talker.start()
        try:
            yield
        finally:
            done.set()
            talker.join()

    def _timed(self, steps: PQGen[RV]) -> PQGen[RV]:
        heard = time.monotonic()
        try:
            wanted = next(steps)
            while True:
                ready, now = (yield wanted), time.monotonic()
                if ready:
                    heard = self.silence.heard = now
                elif self.silence.noticed > heard:
                    raise _Silent
                elif now - heard > self.deadline or self.silence.outlasts_hurry:
                    self.silence.give_up()
                wanted = steps.send(ready)
        except StopIteration as finished:
            result: RV = finished.value
            return result


def _connected(connect: Callable[[], ServerConnection], silence: _Silence) -> ServerConnection:
    """The driver's attempt cannot be stopped, so it has a thread that can be left behind."""
    attempt: Future[ServerConnection] = Future()

    def run() -> None:
        try:
            attempt.set_result(connect())
        except Exception as error:
            attempt.set_exception(error)

    def discard(late: Future[ServerConnection]) -> None:
        if not late.exception():
            late.result().close()

    threading.Thread(target=run, name="connecting", daemon=True).start()
    while not wait([attempt], _LOOK_SECONDS).done:
        if silence.outlasts_hurry:
            attempt.add_done_callback(discard)
            silence.give_up()
    return attempt.result()


def server_engine(url: URL) -> Engine:
    """The driver begins no transaction of its own: `Database` does."""
    silence = _Silence()
    engine = create_engine(
        url, hide_parameters=True, pool_size=CONNECTIONS, max_overflow=-1, use_native_hstore=False
    )

    @event.listens_for(engine, "do_connect")
    def connect(_dialect: Any, _record: Any, args: Any, options: Any) -> ServerConnection:
        if time.monotonic() - silence.noticed < _REST_SECONDS:
            raise _Silent
        options |= {"autocommit": True, "prepare_threshold": None, "cursor_factory": _WholeMessages}
        try:
            connection = _connected(partial(ServerConnection.connect, *args, **options), silence)
        except psycopg.errors.ConnectionTimeout:
            silence.noticed = time.monotonic()
            raise
        connection.silence = silence
        connection.execute(_KEEPALIVES)
        return connection

    @event.listens_for(engine, "checkout")
    def expect_prompt_answers(connection: ServerConnection, *_: Any) -> None:
        connection.deadline = ANSWER_SECONDS

    return engine
