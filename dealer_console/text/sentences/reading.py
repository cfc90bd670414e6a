"""What is said of a file that is being read."""

from dealer_console.text.language import N_

SENTENCES = {
    "encoding-unknown": N_("“{encoding}” is not a text encoding. Try utf-8, cp1251 or cp1252."),
    "encoding-wrong": N_("The file is damaged, or is not written in {encoding}."),
    "encoding-guessed": N_("The file is not UTF-8, so it is read as {encoding}."),
    "record-empty": N_("The record holds no hands."),
    "record-unreadable": N_("Cannot read {path}: {why}."),
}
