"""Keeping summaries small. To change anything here is to change the database format."""

import re
import zlib

_PACKED_FROM = 250
_ID_END = re.compile(r"(?<=[0-9a-f]{8}-[0-9a-f]{4})-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{12}\b")

# What the commonest records have in common. A record that has none of it only packs less well.
_USUAL = (
    b'{"stream":"","player_id":"","day":"","cash_in":0,"cash_out":0,"other_in":0,"other_out":0,'
    b'"bought":0,"cashed":0,"tickets":0,"hands":0,"seconds":0,"wagered":0,"net":0,"theoretical":0,'
    b'"unseen":0,"estimated_seconds":0,"estimated_stakes":0,"estimated_wagered":0,'
    b'"estimated_theoretical":0}{"stream":"","event":0,"kind":"","what":{"code":"incident-",'
    b'"values":{}},"at":"","signers":[""],"amount":null,"reason":"","about":null,"line":0}'
    b'{"stream":"","number":0,"kind":"buy-in","amount":0,"at":"","day":"","staff_id":"",'
    b'"shift_id":"","seat":"","player_id":null,"tickets":0,"reversed":false,"tender":"cash",'
    b'"reference":"","offline":false}{"stack":0,"away":false,"waits":false},"last_big_blind":'
    b'{"occupied":[],"last_puntas":{"left":0,"right":0},"bids":[],"tenure":{"who":"","put_in":0,'
    b'"bank":0,"hands":0,"commission":0},"past":[{"banker":null}"shuffle_each_hand":"no"'
    b'{"table_id":"","number":0,"shift_id":"","day":"20","game":"","rules":"chip=0.50 min=5 '
    b'max=200 decks=6","settings":{},"saved_seating":{},"opening":[],"dealers":[""],"began_at":"'
    b'Z","first_event":0,"version":0,"players":{},"steps":[["bet 1 5","bet 2 10"],["deal ","raise '
    b'","call ","fold ","show ","hit ","stand "]],"status":"settled","frozen_by":null,"ended_at":"'
    b'Z","ended_event":0,"seconds":0,"outcome":{"entries":["bet "],"net":{"house":00},"flags":[],'
    b'"house_banked":true,"wagered":{"1":000},"flags":[],"house_banked":false,"wagered":{},'
    b'"theoretical":{},"chance_variance":0},"booked":{"entries":["bet "]},"mispaid":{},'
    b'"offline":false,"watch":{"wagers":[],"depth":0,"changed":0,"reversed_nets":[]}}'
)


def packed(text: bytes) -> bytes:
    """A summary's JSON as it is stored. A hand's shrinks to about a quarter."""
    if len(text) < _PACKED_FROM:
        return text
    packer = zlib.compressobj(zdict=_USUAL)
    return packer.compress(text) + packer.flush()


def unpacked(body: object) -> bytes:
    """A summary's JSON. It is empty if the stored value is nothing that the program wrote."""
    if not isinstance(body, bytes):
        return b""
    try:
        return body if body.startswith(b"{") else zlib.decompressobj(zdict=_USUAL).decompress(body)
    except zlib.error:
        return b""


def tag_text(*tags: str) -> str:
    """Tags as they are stored and searched for. An id's first 48 bits are enough to find it by."""
    return _ID_END.sub("", f" {' '.join(tags)} ") if tags else ""
