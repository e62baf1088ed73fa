"""The little of RFC 6455 that most frames need. The servers' libraries take many times as long."""

LAST_TEXT, LAST_BINARY = 0x81, 0x82
MASKED = 0x80
TWO_BYTE_SIZE, EIGHT_BYTE_SIZE = 126, 127
KEY_BYTES = 4
PING = b"\x89\x00"


def frame(kind: int, payload: bytes) -> bytes:
    size = len(payload)
    if size < TWO_BYTE_SIZE:
        return b"%c%c%b" % (kind, size, payload)
    if size < 1 << 16:
        return b"%c%c%b%b" % (kind, TWO_BYTE_SIZE, size.to_bytes(2), payload)
    return b"%c%c%b%b" % (kind, EIGHT_BYTE_SIZE, size.to_bytes(8), payload)


def size_from_client(payload: bytes) -> int:
    """The fewest bytes in which a client can frame it."""
    return len(frame(LAST_BINARY, payload)) + KEY_BYTES


def short_text_at(data: bytes, start: int) -> tuple[bytes, int] | None:
    """A client's ASCII of under 256 bytes and where it ends, if all of it is here in one frame."""
    if len(data) < start + 4 or data[start] != LAST_TEXT:
        return None
    size, key_at = data[start + 1] ^ MASKED, start + 2
    if size == TWO_BYTE_SIZE and data[start + 2] == 0:
        size, key_at = data[start + 3], start + 4
    elif size >= TWO_BYTE_SIZE:
        return None
    text_at = key_at + KEY_BYTES
    end = text_at + size
    if len(data) < end:
        return None
    mask = (data[key_at:text_at] * (size // KEY_BYTES + 1))[:size]
    text = (int.from_bytes(data[text_at:end]) ^ int.from_bytes(mask)).to_bytes(size)
    return (text, end) if text.isascii() else None
