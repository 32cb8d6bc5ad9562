"""The text of a file that a user has saved with whatever program they had."""

import codecs
import io
import math
from typing import NamedTuple, TextIO

import charset_normalizer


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
        raise ValueError("it is not text in UTF-8, UTF-16 or Windows-1252; save it as UTF-8")
    return FileText(str(match), guessed=match.encoding == "cp1252")


def to_text_stream(stream: io.BufferedReader) -> TextIO:
    """Read input that may never end, as UTF-8 or marked UTF-16. A bad byte becomes U+FFFD."""
    wide = stream.peek(2)[:2] in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
    return io.TextIOWrapper(stream, "utf-16" if wide else "utf-8", "replace")
