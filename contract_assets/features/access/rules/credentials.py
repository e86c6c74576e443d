"""The rules for user names and passwords, and the hashes under which secrets are stored."""

import re
import unicodedata
from hashlib import sha256

from argon2 import PasswordHasher
from argon2.exceptions import InvalidHashError, VerificationError

from contract_assets.language.text import one_line
from contract_assets.messages import Message

SHORTEST_PASSWORD, LONGEST_PASSWORD = 12, 256
HASHER = PasswordHasher()
_NAME = re.compile(r"\w[\w .@+'-]{0,63}")  # "anna", "Анна К.", "anna@firm.example"


class UserRefused(Exception):
    """A change to users or tokens cannot be made. The message names the remedy."""

    def __init__(self, message: Message) -> None:
        super().__init__(message)
        self.message = message


def is_valid_name(name: str) -> bool:
    return bool(_NAME.fullmatch(one_line(name)))


def id_of(name: str) -> str:
    return one_line(name).casefold()


def digest_of(text: str) -> str:
    return sha256(text.encode(errors="replace")).hexdigest()


def account_digest(name: str) -> str:
    """The key under which failed logins for this name are counted, whether or not the user exists."""
    return digest_of(f"account {id_of(name)}")


def hash_password(password: str) -> str:
    """Check a new password and hash it with Argon2. This is slow, so call it outside a transaction."""
    if not SHORTEST_PASSWORD <= len(password) <= LONGEST_PASSWORD:
        raise UserRefused(Message("access.password_length", least=SHORTEST_PASSWORD, most=LONGEST_PASSWORD))
    if any(unicodedata.category(character) in ("Cc", "Cs") for character in password):
        raise UserRefused(Message("access.password_characters"))
    return HASHER.hash(_as_bytes(password))


def password_matches(password_hash: str | None, password: str) -> bool:
    """Verify a password. It takes as long for an unknown user (None), so timing reveals no user names."""
    if password_hash is None:
        HASHER.hash(_as_bytes(password))
        return False
    try:
        return HASHER.verify(password_hash, _as_bytes(password))
    except (VerificationError, InvalidHashError):
        return False


def _as_bytes(password: str) -> bytes:
    # Keyboards differ in whether "й" is one code point or two.
    return unicodedata.normalize("NFKC", password).encode(errors="replace")
