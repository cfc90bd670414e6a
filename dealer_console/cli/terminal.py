"""Printing messages, to a terminal or a pipe that may not be UTF-8, or to none."""

import codecs
import io
import os
import re
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress

_PLAIN = str.maketrans({"−": "-", "–": "-", "“": '"', "”": '"', "…": "...", "½": ".5", "×": "x"})
# The second form is what is left of an address that Windows took for a path.
_PASSWORD = re.compile(r"(:/+[^\s:/@]*:).*(?=@)|(\w:)(?![/\\])\S+(?=@)|(\bpassword\s*=)\S+")


def complain(message: str) -> None:
    print(f"dealer-console: {without_passwords(message)}", file=sys.stderr)


def without_passwords(message: str) -> str:
    """A message with the password hidden in any server's address that it quotes."""
    return _PASSWORD.sub(r"\1\2\3***", message)


@contextmanager
def printing_any_text() -> Iterator[None]:
    """Set the standard streams to spell out a letter that they cannot take, and not to fail."""
    codecs.register_error("plain", _spell_out)
    # A program started from a Windows icon has no streams.
    sys.stdin = sys.stdin or io.TextIOWrapper(io.BytesIO())
    sys.stdout, sys.stderr = sys.stdout or io.StringIO(), sys.stderr or io.StringIO()
    # Windows would give a file or a pipe its old code page.
    utf_8 = sys.platform == "win32" and not os.environ.get("PYTHONIOENCODING")
    with ExitStack() as afterwards:
        for stream in (sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper):
                afterwards.callback(_put_back, stream, stream.encoding, stream.errors)
                stream.reconfigure(encoding="utf-8" if utf_8 else None, errors="plain")
        yield


def _put_back(stream: io.TextIOWrapper, encoding: str, errors: str | None) -> None:
    with suppress(OSError):  # It flushes, and the reader may have gone.
        stream.reconfigure(encoding=encoding, errors=errors)


def _spell_out(error: UnicodeError) -> tuple[str | bytes, int]:
    if not isinstance(error, UnicodeEncodeError):
        return codecs.backslashreplace_errors(error)
    letters = error.object[error.start : error.end].translate(_PLAIN)
    return letters.encode("ascii", "backslashreplace").decode(), error.end
