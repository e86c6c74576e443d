"""Turns bytes into text. Libraries detect the encoding where the file does not declare one."""

_REGISTER_ENCODINGS = ["utf_8", "utf_16", "cp1251", "cp1252"]


def decode_register(data: bytes) -> str:
    """The text of a CSV register. Raises `UnicodeError` if it is not UTF-8, UTF-16, cp1251 or cp1252.

    A register may hold a single Russian word, too little for chardet, so the choice is narrowed to the
    encodings in which spreadsheets save.
    """
    from charset_normalizer import from_bytes

    match = from_bytes(data, cp_isolation=_REGISTER_ENCODINGS).best()
    if match is None:
        raise UnicodeError("The file is not text in UTF-8, UTF-16, Windows-1251 or Windows-1252.")
    return str(match)
