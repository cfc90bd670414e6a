"""Pictures to readings of cards. Its modules need the extra `camera`, and no Qt."""

from importlib.util import find_spec

from dealer_console.engine.phrase import Refusal


def require_camera_extra() -> None:
    """Refuse, saying how to get it, if this copy was installed without the extra."""
    if find_spec("cv2") is None:
        raise Refusal("camera-extra-missing")
