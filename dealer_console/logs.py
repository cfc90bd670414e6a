"""The rotating log of unexpected errors.

It takes the kind of an exception and the lines it passed through, and never its message or any
variable: those can quote a PIN, a password or a player's name.
"""

import logging
import traceback
from logging.handlers import RotatingFileHandler

from dealer_console import __version__
from dealer_console.paths import user_folder
from dealer_console.text.say import tr

_FILE_BYTES = 1_000_000
_OLD_FILES = 5


def record_crash(error: BaseException) -> str:
    """Log an unexpected exception, and return a calm sentence for the user."""
    path = user_folder("log") / "dealer-console.log"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        handler = RotatingFileHandler(path, "a", _FILE_BYTES, _OLD_FILES, encoding="utf-8")
    except OSError:
        return tr("Something went wrong in the program. Everything already accepted is safe.")
    handler.setFormatter(logging.Formatter(f"%(asctime)s version {__version__}\n%(message)s"))
    handler.handle(logging.makeLogRecord({"msg": _describe(error)}))
    handler.close()
    return tr(
        "Something went wrong in the program. Everything already accepted is safe. "
        "The details are in {path}.",
        path=path,
    )


def _describe(error: BaseException) -> str:
    frames = "".join(traceback.format_tb(error.__traceback__))
    own = f"{frames}{type(error).__module__}.{type(error).__qualname__}"
    return f"{_describe(error.__cause__)}\nwhich caused\n{own}" if error.__cause__ else own
