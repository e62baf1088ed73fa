"""What is stored in place of a secret."""

import hashlib


def digest_of(secret: str) -> str:
    """A fast unsalted hash. It is enough for a long, random token, and not for a password."""
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()
