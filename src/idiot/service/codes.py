"""Room codes and tokens.

Both are derived from the client's random key, so a retried request gets the same answer although
no token is stored.
"""

import base64
import hashlib
import secrets
import unicodedata

import msgspec

# Without vowels a code cannot spell a word. N and V are left out, as they sound like M and B.
_LETTERS = "BCDFGHJKLMPQRSTWXZ"
_LENGTH = 6
_MISTAKES = str.maketrans("NV12568I", "MBLZSGBL")


def fresh_key() -> str:
    return secrets.token_urlsafe(24)


def room_code(key: str, name: str, attempt: int) -> str:
    number = int.from_bytes(_digest("code", key, name, str(attempt)))
    return "".join(_LETTERS[number // len(_LETTERS) ** n % len(_LETTERS)] for n in range(_LENGTH))


def read_code(typed: str) -> str | None:
    """The code that was meant, or None if this cannot be one."""
    plain = unicodedata.normalize("NFKC", typed[:64]).upper()
    code = "".join(filter(str.isalnum, plain)).translate(_MISTAKES)
    return code if len(code) == _LENGTH and set(code) <= set(_LETTERS) else None


def token(key: str, code: str, *request: str) -> str:
    return base64.urlsafe_b64encode(_digest("token", key, code, *request)[:24]).decode()


def device(token: str) -> str:
    """A device's id, which is a hash of its token. The token itself is never stored."""
    return _digest("device", token)[:16].hex()


def _digest(*parts: str) -> bytes:
    return hashlib.sha256(msgspec.json.encode(parts)).digest()
