from PySide6.QtWidgets import QLineEdit, QSpacerItem, QWidget, QWidgetItem
from shiboken6 import Shiboken

from dealer_console.ui.widgets.basic import column, row
from dealer_console.ui.widgets.tab_order import tab_stops


def test_tab_follows_nested_layouts_and_keeps_no_item_that_qt_may_free(qapp):
    form = QWidget()
    _loose, last, right, left, first = fields = [QLineEdit(form) for _ in range(5)]
    form.setLayout(column(first, None, row(left, None, column(right)), last))
    form.show()
    assert tab_stops(form) == fields[::-1]
    wrappers = Shiboken.getAllValidWrappers()
    assert [one for one in wrappers if isinstance(one, QWidgetItem | QSpacerItem)] == []
