"""A game's token, of which only a hash is ever stored."""

import base64
import hashlib
import hmac
import secrets


def new_salt() -> str:
    return secrets.token_hex(16)


def make_token(salt: str, secret: str | None) -> str:
    """A repeated request brings the same `secret`, which is not stored, and so gets the same token."""
    key = secrets.token_bytes(32) if secret is None else secret.encode()
    return base64.urlsafe_b64encode(hmac.digest(key, salt.encode(), "sha256")[:24]).decode()


def digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="backslashreplace")).hexdigest()
