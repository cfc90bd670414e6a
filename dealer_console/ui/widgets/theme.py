"""The one theme, light or dark: colours, fonts and the style sheet of every screen."""

from functools import cache
from typing import Literal, NamedTuple

from PySide6.QtCore import QEvent
from PySide6.QtGui import QColor, QFont, QFontDatabase, QPalette
from PySide6.QtWidgets import QApplication, QWidget

from dealer_console.paths import bundled

TOUCH = 48
"""The least height and width of anything that is touched, in pixels."""

Tone = Literal["info", "good", "warn", "bad"]


class Colours(NamedTuple):
    """A theme's colours.

    The first four are grounds, and any ink from `text` to `bad` can be read on each.
    """

    window: str
    panel: str
    raised: str
    selected: str
    text: str
    muted: str
    accent: str
    info: str
    good: str
    warn: str
    bad: str
    on_accent: str
    border: str
    info_ground: str
    good_ground: str
    warn_ground: str
    bad_ground: str


THEMES = {
    "dark": Colours(
        window="#0f1417",
        panel="#182025",
        raised="#243038",
        selected="#3a3520",
        text="#f1f3f2",
        muted="#a9b6bc",
        accent="#e5bf68",
        info="#92c8f2",
        good="#74d9a2",
        warn="#f4c45c",
        bad="#ff9d94",
        on_accent="#1a1506",
        border="#36454e",
        info_ground="#152b3c",
        good_ground="#12301f",
        warn_ground="#372b0e",
        bad_ground="#451a18",
    ),
    "light": Colours(
        window="#f1efe9",
        panel="#ffffff",
        raised="#e8e5dc",
        selected="#d7ebe0",
        text="#172024",
        muted="#4e5b61",
        accent="#0d5c3f",
        info="#14568a",
        good="#11653b",
        warn="#775000",
        bad="#a61f19",
        on_accent="#ffffff",
        border="#c6c2b6",
        info_ground="#dfedf9",
        good_ground="#dcf2e4",
        warn_ground="#fbedc8",
        bad_ground="#fce2df",
    ),
}

_SHEET = """
QLabel[role="title"] {{ font-size: 24px; font-weight: bold; }}
QLabel[role="heading"] {{ font-size: 17px; font-weight: bold; }}
QLabel[role="figure"] {{ font-size: 26px; font-weight: bold; }}
QLabel[role="muted"] {{ color: {muted}; }}
QLabel[role="caption"] {{ color: {muted}; font-size: 12px; font-weight: bold; }}
QFrame[role="panel"] {{ background: {panel}; border: 1px solid {border}; border-radius: 10px; }}
QPushButton {{ background: {raised}; border: 2px solid {raised}; border-radius: 8px;
    padding: 0 16px; }}
QPushButton:hover {{ border-color: {border}; }}
QPushButton[role="quiet"] {{ background: transparent; border-color: transparent; }}
QPushButton[role="item"] {{ text-align: left; }}
QPushButton[role="key"] {{ font-size: 22px; padding: 0; }}
QPushButton[role="primary"] {{ background: {accent}; border-color: {accent}; color: {on_accent};
    font-weight: bold; }}
QPushButton[role="danger"] {{ background: {bad_ground}; border-color: {bad_ground};
    color: {bad}; }}
QPushButton:pressed, QPushButton:checked {{ background: {selected}; border-color: {accent};
    color: {text}; }}
QPushButton:focus {{ border-color: {text}; }}
QPushButton:disabled {{ background: transparent; border: 1px dashed {border}; color: {muted}; }}
QLineEdit, QPlainTextEdit, QTextBrowser {{ background: {window}; border: 2px solid {border};
    border-radius: 8px; padding: 0 8px; }}
QLineEdit {{ min-height: 44px; font-size: 17px; }}
QLineEdit:focus, QPlainTextEdit:focus {{ border-color: {accent}; }}
QAbstractSpinBox QLineEdit, QComboBox QLineEdit {{ border: none; min-height: 0; padding: 0; }}
QComboBox, QAbstractSpinBox, QCheckBox {{ min-height: 48px; }}
QCheckBox:focus {{ color: {accent}; text-decoration: underline; }}
QComboBox QAbstractItemView::item {{ min-height: 44px; }}
QCheckBox::indicator {{ width: 20px; height: 20px;
    border: 2px solid {muted}; border-radius: 4px; background: {window}; }}
QCheckBox::indicator:checked {{ background: {accent}; border-color: {accent}; }}
QTableView, QListView, QTreeView {{ background: {panel}; border: 1px solid {border};
    border-radius: 8px; selection-background-color: {selected}; selection-color: {text};
    outline: 0; }}
QTableView:focus, QListView:focus {{ border-color: {accent}; }}
QTableView::item {{ padding: 0 8px; border-bottom: 1px solid {raised}; }}
QTableView::item:selected {{ background: {selected}; }}
QHeaderView {{ background: transparent; }}
QHeaderView::section {{ background: transparent; color: {muted}; font-size: 12px;
    font-weight: bold; border: none; border-bottom: 1px solid {border}; padding: 9px 10px; }}
QTabWidget::pane, QScrollArea {{ border: none; }}
QTabBar {{ outline: 0; }}
QTabBar::tab {{ min-height: 45px; padding: 0 18px; color: {muted};
    border-bottom: 3px solid transparent; }}
QTabBar::tab:selected {{ color: {text}; border-color: {accent}; }}
QTabBar::tab:selected:focus {{ background: {raised}; }}
QScrollBar {{ background: transparent; }}
QScrollBar:vertical {{ width: 14px; }}
QScrollBar:horizontal {{ height: 14px; }}
QScrollBar::handle {{ background: {border}; border-radius: 4px; margin: 3px; min-height: 32px;
    min-width: 8px; }}
QScrollBar::add-line, QScrollBar::sub-line {{ width: 0; height: 0; }}
QScrollBar::add-page, QScrollBar::sub-page {{ background: transparent; }}
QToolTip {{ background: {raised}; color: {text}; border: 1px solid {border}; }}
"""

_TONE_SHEET = """
QLabel[role="{tone}"] {{ color: {ink}; font-weight: bold; }}
QLabel[role="notice-{tone}"] {{ color: {ink}; background: {ground}; font-weight: bold;
    border-radius: 8px; padding: 10px 14px; }}
"""

_name = "dark"


def theme_name() -> str:
    return _name


def colours() -> Colours:
    """The colours in use. Ask at each painting, since the theme can change at any time."""
    return THEMES[_name]


def tone_colours(tone: Tone) -> tuple[str, str]:
    """The ink and the ground of a notice."""
    return getattr(colours(), tone), getattr(colours(), f"{tone}_ground")


@cache
def _load_fonts() -> None:
    for path in sorted(bundled("resources", "fonts").glob("*.ttf")):
        QFontDatabase.addApplicationFont(str(path))


@cache
def font(pixels: int, *, bold: bool = False, mono: bool = False) -> QFont:
    """A bundled font. It is shared, so copy it before changing it."""
    _load_fonts()
    made = QFont("DejaVu Sans Mono" if mono else "DejaVu Sans")
    made.setPixelSize(pixels)
    made.setBold(bold)
    return made


def apply_theme(name: str = "dark") -> None:
    """Dress the whole application, at launch or while it runs."""
    global _name
    _name = name if name in THEMES else "dark"
    app = QApplication.instance()
    assert isinstance(app, QApplication)
    sheet = _SHEET.format(**colours()._asdict())
    tones: tuple[Tone, ...] = ("info", "good", "warn", "bad")
    for tone in tones:
        ink, ground = tone_colours(tone)
        sheet += _TONE_SHEET.format(tone=tone, ink=ink, ground=ground)
    if app.styleSheet() == sheet:
        return
    if not app.styleSheet():
        app.setStyle("Fusion")
        app.setFont(font(15))
    app.setPalette(_palette(colours()))
    app.setStyleSheet(sheet)


def _palette(shades: Colours) -> QPalette:
    palette, role = QPalette(QColor(shades.raised), QColor(shades.window)), QPalette.ColorRole
    for roles, colour in (
        ((role.WindowText, role.Text, role.ButtonText, role.ToolTipText), shades.text),
        ((role.Base, role.AlternateBase), shades.panel),
        ((role.Highlight, role.Accent, role.Link), shades.accent),
        ((role.HighlightedText,), shades.on_accent),
        ((role.PlaceholderText,), shades.muted),
    ):
        for each in roles:
            palette.setColor(each, QColor(colour))
    for each in (role.WindowText, role.Text, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, each, QColor(shades.muted))
    return palette


def set_role(widget: QWidget, role: str) -> None:
    """Give a widget one of the style sheet's looks."""
    if widget.property("role") != role:
        widget.setProperty("role", role)
        widget.style().unpolish(widget)
        widget.style().polish(widget)
        QApplication.sendEvent(widget, QEvent(QEvent.Type.StyleChange))
