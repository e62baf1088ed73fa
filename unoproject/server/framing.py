"""The little of RFC 6455 that an arena's frames need. Autobahn takes several times as long."""

LAST_TEXT, LAST_BINARY = 0x81, 0x82
MASKED = 0x80
TWO_BYTE_SIZE = 126
PING = b"\x89\x00"


def binary_frame(payload: bytes) -> bytes:
    size = len(payload)
    if size < TWO_BYTE_SIZE:
        return bytes((LAST_BINARY, size)) + payload
    return bytes((LAST_BINARY, TWO_BYTE_SIZE)) + size.to_bytes(2) + payload


def short_text_at(data: bytes, start: int) -> tuple[bytes, int] | None:
    """A client's text of under 256 bytes and where it ends, if all of it is here in one frame."""
    if len(data) < start + 4 or data[start] != LAST_TEXT:
        return None
    size, key_at = data[start + 1] ^ MASKED, start + 2
    if size == TWO_BYTE_SIZE and data[start + 2] == 0:
        size, key_at = data[start + 3], start + 4
    elif size >= TWO_BYTE_SIZE:
        return None
    end = key_at + 4 + size
    if len(data) < end:
        return None
    mask = (data[key_at : key_at + 4] * (size // 4 + 1))[:size]
    text = int.from_bytes(data[key_at + 4 : end]) ^ int.from_bytes(mask)
    return text.to_bytes(size), end
