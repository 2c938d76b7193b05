"""The frames that the server sends."""

from struct import Struct

WHOLE_TEXT = 0x81
MAX_SHORT = 125

_short, _medium, _long = Struct("!BB").pack, Struct("!BBH").pack, Struct("!BBQ").pack
_latest = (b"", _short(WHOLE_TEXT, 0))


def text_frame(payload: bytes) -> bytes:
    """A message as a WebSocket frame. With no compression and no mask, one serves a whole audience."""
    global _latest
    if payload is not _latest[0]:
        if (size := len(payload)) <= MAX_SHORT:
            head = _short(WHOLE_TEXT, size)
        else:
            head = _medium(WHOLE_TEXT, 126, size) if size < 2**16 else _long(WHOLE_TEXT, 127, size)
        _latest = payload, head + payload
    return _latest[1]
