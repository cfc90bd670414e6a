"""What the tests must do differently on Windows."""

import ctypes
import sys
from pathlib import Path

WINDOWS = sys.platform == "win32"


def is_private(path):
    """Whether a file is closed to the computer's other users."""
    if not WINDOWS:
        return path.stat().st_mode & 0o077 == 0
    security, access_list = ctypes.windll.advapi32, 4
    rights, text = ctypes.create_string_buffer(4096), ctypes.c_wchar_p()
    needed = ctypes.byref(ctypes.c_ulong())
    assert security.GetFileSecurityW(str(path), access_list, rights, len(rights), needed)
    assert security.ConvertSecurityDescriptorToStringSecurityDescriptorW(
        rights, 1, access_list, ctypes.byref(text), None
    )
    everyone, users, signed_in = ";WD)", ";BU)", ";AU)"
    return "(A;" in text.value and not any(
        one in text.value for one in (everyone, users, signed_in)
    )


def as_a_share(path):
    r"""The same place as `\\server\share\...`. Elsewhere it only starts with two slashes."""
    if WINDOWS:
        return Path(rf"\\localhost\{path.drive[0]}$", *path.parts[1:])
    return Path(f"/{path}")


def with_a_small_disk(size):
    """A `preexec_fn` after which no file can grow past `size`."""
    import resource

    return lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))
