"""Keeping a file that holds PIN hashes, names or a password from a computer's other users."""

import sys
from pathlib import Path

if sys.platform == "win32":
    import ctypes

    # Full rights for the owner, the system and administrators, which what is made in a folder
    # inherits. Nothing is inherited from above.
    _RIGHTS = "D:P(A;OICI;FA;;;OW)(A;OICI;FA;;;SY)(A;OICI;FA;;;BA)"
    _ACCESS_LIST = 4
    _NOT_OURS_TO_SET = (1, 5, 50)
    """A FAT stick has no access lists, and a share may keep them for its administrator."""

    def keep_private(path: Path) -> None:
        """Windows takes no notice of a file's mode."""
        security, rights = ctypes.WinDLL("advapi32", use_last_error=True), ctypes.c_void_p()
        parse = security.ConvertStringSecurityDescriptorToSecurityDescriptorW
        done = parse(_RIGHTS, 1, ctypes.byref(rights), None) and security.SetFileSecurityW(
            str(path), _ACCESS_LIST, rights
        )
        error = ctypes.get_last_error()
        ctypes.windll.kernel32.LocalFree(rights)
        if not done and error not in _NOT_OURS_TO_SET:
            raise ctypes.WinError(error)

else:

    def keep_private(path: Path) -> None:
        path.chmod(0o700 if path.is_dir() else 0o600)
