"""The table's menu: all that is not part of a hand. Two digits choose an item."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtGui import QKeyEvent

from dealer_console.text.say import tr
from dealer_console.ui.camera.switch import set_up_camera
from dealer_console.ui.dealer import counts, payments, slips, supervision
from dealer_console.ui.dealer.disputes import rule_here
from dealer_console.ui.dealer.guides import KeysSheet
from dealer_console.ui.dealer.irregular import burn_or_dead
from dealer_console.ui.dealer.key_card import print_key_card
from dealer_console.ui.dealer.last_hands import open_last_hands
from dealer_console.ui.dealer.link import TableLink
from dealer_console.ui.dealer.outage import OutageSheet, enter_paper_slip
from dealer_console.ui.dealer.rules_sheet import RulesSheet
from dealer_console.ui.display.switch import DisplaySwitch
from dealer_console.ui.widgets.basic import Button, Label, column, row
from dealer_console.ui.widgets.positions import fresh_key
from dealer_console.ui.widgets.sheet import Sheet


class Item(NamedTuple):
    """One item of the dealer's menu."""

    label: str
    act: Callable[[], object]
    enabled: bool = True


class MenuSheet(Sheet):
    """The menu's items in columns. An item's digits are its column and its place in it."""

    def __init__(self, groups: Mapping[str, Sequence[Item]]) -> None:
        about = tr("Touch an item, or key its two digits.")
        super().__init__(tr("Menu"), about=about, keypad=False, width=1140)
        self._buttons: dict[str, Button] = {}
        self._first = ""
        columns = []
        for tens, (heading, items) in enumerate(groups.items(), start=1):
            lines = column(Label(heading, "caption"))
            for units, item in enumerate(items, start=1):
                button = Button(
                    f"{tens}{units}   {item.label}", partial(self._choose, item), "item"
                )
                button.setAccessibleName(item.label)
                button.setEnabled(item.enabled)
                self._buttons[f"{tens}{units}"] = button
                lines.addWidget(button)
            lines.addStretch()
            columns.append((lines, 1))
        self.add(row(*columns, gap=16))

    def _choose(self, item: Item) -> None:
        self.dismiss()
        item.act()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = fresh_key(event)
        if key.isdigit():
            button = self._buttons.get(self._first + key)
            self._first = "" if button else key
            if button:
                button.click()
        elif key == "m":
            self.dismiss()
        else:
            super().keyPressEvent(event)


def show_menu(link: TableLink) -> None:
    table, now = link.table, link.now
    is_open = link.holds_table and table.shift_id is not None
    can_count = is_open and table.dealer_id is not None
    standing, display = table.standing_count, DisplaySwitch.of(link)

    def item(label: str, act: Callable[..., object], enabled: object, *more: object) -> Item:
        return Item(label, partial(act, link, *more), bool(enabled))

    groups = {
        tr("The shift"): [
            item(tr("Spot count"), counts.count, can_count, "spot"),
            item(tr("Recount"), counts.count, can_count and standing, standing),
            item(tr("Change of shift"), counts.close, can_count, True),
            item(tr("Close the table"), counts.close, can_count),
            item(tr("Shift report"), counts.print_report, table.last_shift_id),
            item(tr("Change the limits"), supervision.change_limits, link.holds_table),
            item(tr("Last hands"), open_last_hands, now.recent and not table.counting),
        ],
        tr("Chips"): [
            item(tr("Request a fill"), slips.request, is_open, "fill"),
            item(tr("Request a credit"), slips.request, is_open, "credit"),
            item(tr("Slips"), slips.show_slips, now.slips),
            item(tr("Show the float"), supervision.show_float, is_open and not table.counting),
            item(tr("Enter a paper slip"), enter_paper_slip, is_open),
        ],
        tr("Mistakes"): [
            item(tr("Void the hand"), supervision.void_hand, now.in_play),
            item(tr("Release the hand"), supervision.release_hand, now.frozen),
            item(tr("Reverse a buy-in or tip"), payments.reverse_payment, is_open),
            item(tr("Record a gap"), lambda _: OutageSheet(link).open_over(link.screen), is_open),
            item(tr("Burnt card, dead hand"), burn_or_dead, link.ready),
            item(tr("Rule on a dispute"), rule_here, is_open and table.disputes),
        ],
        tr("This console"): [
            item(tr("Keys"), lambda _: KeysSheet(table.game).open_over(link.screen), True),
            item(tr("Rules"), lambda _: RulesSheet(table.game).open_over(link.screen), True),
            item(tr("Leave the table"), TableLink.leave, True),
            Item(display.label, display.flip),
            item(tr("Camera"), set_up_camera, link.holds_table and not link.session.alone),
            item(tr("Print the key card"), print_key_card, True),
        ],
    }
    MenuSheet(groups).open_over(link.screen)
