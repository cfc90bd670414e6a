"""How long an hour of play without the server takes to reach the journal."""

from random import Random

from dealer_console.floor.tables.payments import BuyIn, Tip
from dealer_console.service.presets import presets
from tests.benchmarks.result import Result, milliseconds
from tests.casino import Casino
from tests.faults.relay import Relay
from tests.outpost import Outpost
from tests.postgres import Server

HANDS = 100
"""In an hour, at four seats: faster than any of these games is dealt."""


def measure():
    with Server() as server, Relay(server.port) as relay:
        server.stop("fast")
        server.start("-c fsync=on")
        for game in ("red-dog", "brag"):
            casino = Casino(server.new_database())
            post = Outpost(casino, casino.open_table("T1", game, presets(game)[0].rules), relay)
            with casino.service, post.service:
                post.lose_server()
                for _ in range(20):
                    post.do(BuyIn(post.table, "guest", 20_00))
                    post.do(Tip(post.table, 1_00))
                post.deal(HANDS, Random(1), seconds=3_600 // HANDS)
                commands = len(post.service.file.outbox(0))
                seconds = milliseconds(post.reconnect) / 1000
                assert casino.shift(post.table).hands == HANDS
            what = f"an hour of {game} without the server ({commands:,} commands) is booked"
            yield Result(what, "s", seconds, at_most=10)
