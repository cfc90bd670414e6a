"""Printing messages, to a terminal or a pipe that may not be UTF-8, or to none."""

import codecs
import io
import re
import sys

_PLAIN = str.maketrans({"−": "-", "–": "-", "“": '"', "”": '"', "…": "...", "½": ".5", "×": "x"})
_PASSWORD = re.compile(r"(:/+[^\s:/@]*:).*(?=@)|(\bpassword\s*=)\S+")


def complain(message: str) -> None:
    print(f"dealer-console: {without_passwords(message)}", file=sys.stderr)


def without_passwords(message: str) -> str:
    """A message may quote a server's address that was typed in the wrong place."""
    return _PASSWORD.sub(r"\1\2***", message)


def print_any_text() -> None:
    """From now on, a letter that the output cannot take is spelled out and is no error."""
    codecs.register_error("plain", _spell_out)
    # A program started from a Windows icon has no streams.
    sys.stdin = sys.stdin or io.TextIOWrapper(io.BytesIO())
    sys.stdout, sys.stderr = sys.stdout or io.StringIO(), sys.stderr or io.StringIO()
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="plain")


def _spell_out(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    letters = error.object[error.start : error.end].translate(_PLAIN)
    return letters.encode("ascii", "backslashreplace").decode(), error.end
