"""A user's bytes as text, however the file was saved. Nothing here holds a whole file."""

import codecs
import io
import re
from collections.abc import Callable, Iterable, Iterator
from itertools import chain

from dealer_console.engine.phrase import Phrase, Unreadable, phrase

Notify = Callable[[Phrase], None]

_BLOCK = 1 << 18
_BOMS = (
    (codecs.BOM_UTF8, "UTF-8"),
    (codecs.BOM_UTF32_LE, "UTF-32"),
    (codecs.BOM_UTF32_BE, "UTF-32"),
    (codecs.BOM_UTF16_LE, "UTF-16"),
    (codecs.BOM_UTF16_BE, "UTF-16"),
)
_WORD = re.compile(rb"[A-Za-z\xa8\xb8\xc0-\xff]{2,}")


def read_text(stream: io.BufferedIOBase, encoding: str | None, notify: Notify) -> Iterator[str]:
    """The text in pieces, with every line end as `\\n` and without byte-order marks.

    Unless `encoding` or a mark says otherwise it is UTF-8, or failing that a Windows code page,
    which `notify` is told of.
    """
    head = stream.read(len(codecs.BOM_UTF32))
    blocks = chain([head + stream.read1(_BLOCK)], iter(lambda: stream.read1(_BLOCK), b""), [b""])
    encoding = encoding or next((name for mark, name in _BOMS if head.startswith(mark)), None)
    line_ends = io.IncrementalNewlineDecoder(None, translate=True)
    for text in _decode(blocks, encoding) if encoding else _guess(blocks, notify):
        # Files joined end to end have marks in the middle too.
        yield line_ends.decode(text).replace("\ufeff", "")
    yield line_ends.decode("", final=True)


def split_lines(pieces: Iterable[str], limit: int) -> Iterator[str]:
    """The lines of a text. One that is over `limit` may be cut, but stays over it."""
    rest = ""
    for piece in pieces:
        *lines, rest = (rest + piece).split("\n")
        yield from lines
        if len(rest) > limit:
            rest = rest.lstrip()[: limit + 1].rjust(limit + 1)
    if rest:
        yield rest


def _decode(blocks: Iterable[bytes], encoding: str) -> Iterator[str]:
    try:
        "a".encode(encoding)  # Unlike a look-up, this also refuses codecs such as `hex`.
    except (LookupError, ValueError):
        raise Unreadable("encoding-unknown", encoding=encoding) from None
    decoder = codecs.getincrementaldecoder(encoding)()
    try:
        for block in blocks:
            yield decoder.decode(block, final=not block)
    except UnicodeError:
        raise Unreadable("encoding-wrong", encoding=encoding) from None


def _guess(blocks: Iterator[bytes], notify: Notify) -> Iterator[str]:
    decoder = codecs.getincrementaldecoder("utf-8")()
    try:
        for block in blocks:
            yield decoder.decode(block, final=not block)
    except UnicodeDecodeError as error:
        code_page = "Windows-1251" if _plainly_cyrillic(error.object) else "Windows-1252"
        notify(phrase("encoding-guessed", encoding=code_page))
        for block in chain([error.object], blocks):
            yield block.decode(code_page, errors="replace")


def _plainly_cyrillic(data: bytes) -> bool:
    """Cyrillic words have no ASCII letters, while accented letters sit among them."""
    lead = 0
    for word in _WORD.findall(data):
        high = sum(byte > 0x7F for byte in word)
        lead += high if high == len(word) else -high
    return lead > 0
