"""Putting an outbox's commands on the held list."""

from collections.abc import Sequence

from dealer_console.engine.phrase import Phrase
from dealer_console.floor.core.commands import Actor
from dealer_console.floor.hands.pictures import KeepPicture
from dealer_console.floor.hands.records import PlayedHand
from dealer_console.floor.offline.held import HoldPlay, PlayHeld
from dealer_console.floor.offline.itemising import itemised
from dealer_console.floor.offline.records import GivenCommand, held_pictures_number
from dealer_console.floor.tables.records import Table
from dealer_console.service.offline.local_file import SpellStart
from dealer_console.service.service import Service
from dealer_console.store import codec
from dealer_console.store.reader import Reader


def hold(
    server: Service,
    copy: Reader,
    table: Table,
    spell: SpellStart,
    commands: Sequence[GivenCommand],
    why: Phrase,
    console: Actor,
) -> None:
    """Within the delivery's transaction.

    A held item has its commands in the journal, where a picture could never expire. So a picture
    is kept as any other: with its held hand, or with the journal's if that hand had arrived.
    """
    pictures = [one for one in commands if one.kind == KeepPicture.__name__]
    others = [one for one in commands if one.kind != KeepPicture.__name__]
    held_as = {}
    for play in itemised(copy, table, others):
        result = server.execute(HoldPlay(table.id, spell.id, play, why, spell.event), console)
        if play.hand:
            held_as[play.hand.number] = held_pictures_number(result.place_of(PlayHeld).number)
    for given in pictures:
        picture = codec.load(KeepPicture, given.body)
        if picture.hand in held_as or server.query(_has_hand, copy, picture):
            filed = picture.but(hand=held_as.get(picture.hand, picture.hand))
            server.execute(filed, given.actor, given.id, decide=filed.keep)


def _has_hand(journal: Reader, copy: Reader, picture: KeepPicture) -> bool:
    """Another console may have given the same number to another hand."""
    ours, theirs = (
        one.get(PlayedHand, picture.table_id, str(picture.hand)) for one in (copy, journal)
    )
    return bool(ours and theirs and ours.began_at == theirs.began_at)
