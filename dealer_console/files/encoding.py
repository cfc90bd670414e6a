"""A user's bytes as text, however the file was saved. Nothing here holds a whole file."""

import codecs
import io
import re
from collections.abc import Callable, Iterable, Iterator
from itertools import chain

from dealer_console.engine.phrase import Phrase, Unreadable, phrase

Notify = Callable[[Phrase], None]

_BLOCK = 1 << 18
_WORD = re.compile(rb"[A-Za-z\xa8\xb8\xc0-\xff]{2,}")
"""chardet is shown only the foreign words, which English headings and entries would drown."""
_BOMS = (
    (codecs.BOM_UTF8, "UTF-8"),
    (codecs.BOM_UTF32_LE, "UTF-32"),
    (codecs.BOM_UTF32_BE, "UTF-32"),
    (codecs.BOM_UTF16_LE, "UTF-16"),
    (codecs.BOM_UTF16_BE, "UTF-16"),
)
_CODE_PAGES = ("Windows-1251", "Windows-1252")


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
        import chardet  # Slow to import, and most files are UTF-8.

        sample = b"\n".join(word for word in _WORD.findall(error.object) if not word.isascii())
        found = chardet.detect(sample, include_encodings=_CODE_PAGES, empty_input_encoding="cp1252")
        code_page = "Windows-1251" if found["encoding"] == "Windows-1251" else "Windows-1252"
        notify(phrase("encoding-guessed", encoding=code_page))
        for block in chain([error.object], blocks):
            yield block.decode(code_page, errors="replace")
