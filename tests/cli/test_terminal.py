import codecs
import io
import sys

import pytest

from dealer_console.cli import main
from dealer_console.cli.terminal import printing_any_text, without_passwords


@pytest.fixture
def old_code_page(monkeypatch):
    monkeypatch.delenv("PYTHONIOENCODING", raising=False)
    return io.TextIOWrapper(io.BytesIO(), "cp1252")


def test_on_windows_redirected_output_is_utf_8(old_code_page, monkeypatch):
    monkeypatch.setattr(sys, "stdout", old_code_page)
    monkeypatch.setattr(sys, "platform", "win32")
    with printing_any_text():
        print("Ольга −5", end="")
    assert old_code_page.buffer.getvalue().decode() == "Ольга −5"


def test_a_command_leaves_the_streams_as_it_found_them(old_code_page, monkeypatch):
    monkeypatch.setattr(sys, "stdout", old_code_page)
    assert main(["odds", "red-dog"]) == 0
    assert (old_code_page.encoding, old_code_page.errors) == ("cp1252", "strict")


def test_bytes_that_cannot_be_read_are_spelled_out_too():
    with printing_any_text():
        assert codecs.decode(b"a\xb7b", "utf-8", "plain") == r"a\xb7b"


def test_a_password_is_hidden_in_an_address_that_windows_took_for_a_path():
    assert without_passwords(r"C:\a\postgresql:\u:s3cret@h\d") == r"C:\a\postgresql:\u:***@h\d"
    assert without_passwords(r"at u:s3cret@h:1\d") == r"at u:***@h:1\d"
    assert without_passwords(r"C:\me@home.db: ask me@home") == r"C:\me@home.db: ask me@home"
