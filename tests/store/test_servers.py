"""Standbys, TLS, PgBouncer and a full server, all on loopback."""

import queue
import shutil
import subprocess
import uuid
from datetime import UTC, datetime, timedelta

import psycopg
import pytest

from dealer_console.floor.tables.payments import BuyIn
from dealer_console.service import upkeep
from dealer_console.service.service import Service
from dealer_console.store import server_clock
from dealer_console.store.errors import StoreError, Unavailable
from dealer_console.store.location import Location
from dealer_console.store.watcher import Watcher
from dealer_console.text.say import say
from tests.casino import Casino
from tests.postgres import Server, free_port
from tests.waiting import until


def refusal(db):
    """The code with which an address is refused, or None."""
    try:
        Service.open(db, create=True).close()
    except StoreError as error:
        assert say(error.phrase) != error.code
        return error.code
    return None


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("postgresql://u:p,w@one,two:6432/db?sslmode=require", "u@one:5432,two:6432/db"),
        ("postgresql://[::1]:1,two/db", "::1:1,two:5432/db"),
        ("postgresql://u@/db?host=one:1&host=two:2", "u@one:1,two:2/db"),
    ],
)
def test_an_address_may_name_several_servers(typed, shown):
    location = Location.of(typed)
    assert str(location) == f"postgresql://{shown}"
    assert location.url.query["target_session_attrs"] == "read-write"
    assert Location.of(location.with_password) == location


@pytest.mark.parametrize("typed", ["postgresql://u@one,/db", "postgresql://u@one:x,two/db"])
def test_a_slip_among_the_servers_is_refused(typed):
    with pytest.raises(StoreError, match="store-url"):
        Location.of(typed)


def test_consoles_follow_the_promotion_of_a_synchronous_standby():
    with Server() as main, Server(standby_of=main) as standby:
        main.sql("ALTER SYSTEM SET synchronous_standby_names = 'standby'")
        main.sql("SELECT pg_reload_conf()")
        until(lambda: main.sql("SELECT sync_state FROM pg_stat_replication") == [("sync",)])
        both = f":{standby.port},127.0.0.1:{main.port}/"
        casino, links = Casino(main.new_database().replace(f":{main.port}/", both)), queue.Queue()
        table = casino.open_table()
        watcher = Watcher(casino.service.database, lambda _: None, links.put)
        casino.do(BuyIn(table, "1", 100_00), command_id="acknowledged")
        main.stop()
        assert links.get(timeout=30) is False
        until(lambda: watcher.trouble.code == "store-standby")
        with pytest.raises(Unavailable):
            casino.do(BuyIn(table, "1", 20_00), command_id="waiting")
        standby.promote()
        assert links.get(timeout=30) is True
        casino.do(BuyIn(table, "1", 20_00), command_id="waiting")
        watcher.stop()
        assert casino.shift(table).buy_ins == 120_00
        assert upkeep.verify(casino.service.database).faults == []
        casino.service.close()


def certificate(server, name):
    """A self-signed certificate for 127.0.0.1, and its key."""
    files = server.folder / f"{name}.crt", server.folder / f"{name}.key"
    command = "openssl req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:P-256"
    command += f" -subj /CN={name} -addext subjectAltName=IP:127.0.0.1"
    arguments = [*command.split(), "-out", files[0], "-keyout", files[1]]
    subprocess.run(arguments, user=server.user, cwd="/", check=True, capture_output=True)
    return files


def test_each_failure_of_tls_is_named():
    with Server() as server:
        db = f"{server.new_database()}?sslmode=verify-full&sslrootcert="
        (own, key), (other, _) = certificate(server, "own"), certificate(server, "other")
        assert refusal(f"{db}{own}") == "store-tls-none"
        server.stop("fast")
        server.start(f"-c ssl=on -c ssl_cert_file={own} -c ssl_key_file={key}")
        assert refusal(f"{db}{own}") is None
        assert refusal(f"{db}{server.folder}/missing.crt") == "store-tls-root"
        assert refusal(f"{db}{other}") == "store-tls-untrusted"
        by_name = db.replace("127.0.0.1", "localhost")
        assert refusal(f"{by_name}{own}&hostaddr=127.0.0.1") == "store-tls-name"


def test_too_many_connections_are_named(postgres):
    role = f"crowded_{uuid.uuid4().hex}"
    postgres.sql(f"CREATE ROLE {role} LOGIN CONNECTION LIMIT 1")
    with psycopg.connect(postgres.url("postgres", role)):
        assert refusal(postgres.url("postgres", role)) == "store-crowded"


@pytest.mark.posix("PgBouncer")
def test_play_and_backups_pass_through_pgbouncer_in_transaction_mode(postgres, tmp_path):
    port, settings, users = free_port(), postgres.folder / "bouncer.ini", postgres.folder / "users"
    users.write_text('"postgres" ""\n')
    settings.write_text(
        f"[databases]\n* = host=127.0.0.1 port={postgres.port}\n"
        f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\n"
        f"auth_type = trust\nauth_file = {users}\npool_mode = transaction\nserver_round_robin = 1\n"
    )
    db = postgres.new_database().replace(f":{postgres.port}/", f":{port}/")
    program = shutil.which("pgbouncer") or "/usr/sbin/pgbouncer"
    with subprocess.Popen([program, "-q", settings], user=postgres.user, cwd="/") as bouncer:
        try:
            until(lambda: refusal(db) is None)
            casino, heard = Casino(db), queue.Queue()
            table = casino.open_table()
            watcher = Watcher(casino.service.database, heard.put, heard.put)
            heard.get(timeout=30)
            for _ in range(8):
                casino.play(table, "bet 1 10;deal 5 6")
            assert heard.get(timeout=30) == {table}
            watcher.stop()
            assert upkeep.back_up(casino.service.database, tmp_path / "backup.db").hands == 8
            casino.service.close()
        finally:
            bouncer.terminate()


def test_on_a_server_its_clock_is_everyones(postgres, monkeypatch):
    casino = Casino(postgres.new_database())
    table, real = casino.open_table(), server_clock.time

    class TenYearsAhead:
        monotonic = staticmethod(real.monotonic)
        time = staticmethod(lambda: real.time() + 3e8)

    monkeypatch.setattr(server_clock, "time", TenYearsAhead)
    with casino.service, Service.open(casino.db) as console:
        stamped = console.execute(BuyIn(table, "1", 100_00), casino.actor("dealer")).recorded[0].at
        assert console.database.clock.told
        assert abs(stamped - datetime.now(UTC)) < timedelta(minutes=1)
