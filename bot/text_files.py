"""The text of a file that a user has saved with whatever program they had."""

import io
import math
from typing import NamedTuple, TextIO

import charset_normalizer

_NOT_TEXT = "it is not text in UTF-8, UTF-16 or Windows-1252; save it as UTF-8"
_IN_NO_UTF_16_MARK = bytes(range(0x80, 0xFE))
"""A stream's first bytes may be half a character, so these must not decide its encoding."""


class FileText(NamedTuple):
    text: str
    guessed: bool
    """True if the file is in a Windows code page. A file does not say which, so 1252 is assumed.

    Its ASCII is then right, but any other character may be wrong. The caller must refuse such a
    character wherever it matters, as in a password or a channel's name.
    """


def to_text(data: bytes) -> FileText:
    """Read UTF-8, UTF-16 with a byte order mark, or a Windows code page. Raises ValueError.

    >>> {to_text("Zoë €5".encode(each)) for each in ("utf-8", "utf-8-sig", "utf-16")}
    {FileText(text='Zoë €5', guessed=False)}
    >>> to_text("Zoë €5".encode("cp1252"))
    FileText(text='Zoë €5', guessed=True)
    """
    match = _match(data)
    if "\0" in str(match):
        raise ValueError(_NOT_TEXT)
    return FileText(str(match), guessed=match.encoding == "cp1252")


def to_text_stream(stream: io.BufferedReader) -> TextIO:
    """Read input that may never end, as UTF-16 if its mark says so. A bad byte becomes U+FFFD.

    >>> to_text_stream(io.BufferedReader(io.BytesIO(b"\\x81x" + "é".encode()))).read()
    '\ufffdxé'
    """
    start = stream.peek(2)[:2].translate(None, _IN_NO_UTF_16_MARK)
    return io.TextIOWrapper(stream, _match(start).encoding, "replace")


def _match(data: bytes) -> charset_normalizer.CharsetMatch:
    # Chat names look like noise to the library, which would then take good UTF-8 for Windows-1252.
    # With a sample of one character and no threshold, it goes by which encoding fits the bytes.
    match = charset_normalizer.from_bytes(
        data,
        cp_isolation=["utf_8", "utf_16", "cp1252"],
        steps=1,
        chunk_size=1,
        threshold=math.inf,
        preemptive_behaviour=False,
    ).best()
    if match is None:
        raise ValueError(_NOT_TEXT)
    return match
