import codecs
import io

import pytest

from dealer_console.engine.phrase import Unreadable
from dealer_console.files.encoding import read_text, split_lines


class Trickle(io.BytesIO):
    """A pipe that hands over one byte at a time."""

    def read1(self, size=-1):
        return super().read1(1)


def read(data, encoding=None, stream=io.BytesIO):
    notices = []
    text = "".join(read_text(stream(data), encoding, notices.append))
    return text, [notice.values["encoding"] for notice in notices]


@pytest.mark.parametrize("stream", [io.BytesIO, Trickle])
@pytest.mark.parametrize("codec", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"])
def test_a_mark_names_the_encoding_and_every_line_end_is_one(codec, stream):
    data = "\ufeffОльга\r\nNúria\rx\n\ufeffy\r".encode(codec)
    assert read(data, stream=stream) == ("Ольга\nNúria\nx\ny\n", [])


@pytest.mark.parametrize(
    ("text", "code_page"),
    [
        ("name;role\nОльга;dealer\nПётр;dealer", "Windows-1251"),
        ("bet Ян left 5", "Windows-1251"),
        ("Núria, Nuñez, açò, Niccolò", "Windows-1252"),
        ("chi è là", "Windows-1252"),
        ("bet\xa01\xa010", "Windows-1252"),
        ("José", "Windows-1252"),
    ],
)
def test_text_that_is_not_utf_8_is_a_windows_code_page_with_a_notice(text, code_page):
    assert read(text.encode(code_page)) == (text, [code_page])


def test_the_first_foreign_letter_may_come_late():
    text = "# plain\n" * 100_000 + "Ольга"
    assert read(text.encode("cp1251")) == (text, ["Windows-1251"])


@pytest.mark.parametrize("text", ["", "a", "Núria"])
def test_utf_8_needs_no_mark(text):
    assert read(text.encode(), stream=Trickle) == (text, [])


def test_a_named_encoding_overrides_the_guess():
    assert read("Ольга".encode("koi8-r"), "koi8-r") == ("Ольга", [])


@pytest.mark.parametrize(
    ("data", "encoding", "code"),
    [
        (b"a", "klingon", "encoding-unknown"),
        (b"a", "hex", "encoding-unknown"),
        (b"\xff", "utf-8", "encoding-wrong"),
        (codecs.BOM_UTF16_LE + b"a", None, "encoding-wrong"),
    ],
)
def test_refusals(data, encoding, code):
    with pytest.raises(Unreadable, match=code):
        read(data, encoding)


def test_lines_end_only_at_line_ends():
    assert list(split_lines(["a\x0cb\u2028", "c\n\nd"], 99)) == ["a\x0cb\u2028c", "", "d"]


def test_a_long_line_is_cut_but_keeps_its_first_words_and_stays_too_long():
    long, after = split_lines([" " * 50, "bet 1", *["0" * 50] * 99, "\nclose"], 20)
    assert (long.split()[0], len(long), after) == ("bet", 21, "close")
