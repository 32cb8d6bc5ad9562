"""The text of a file that a user has saved with whatever program they had."""

import math

import charset_normalizer


def decode(data: bytes) -> str:
    """Read UTF-8, UTF-16 with a byte order mark, or else Windows-1252.

    >>> [decode("Zoë €5".encode(each)) for each in ("utf-8-sig", "utf-16", "cp1252")]
    ['Zoë €5', 'Zoë €5', 'Zoë €5']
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
    return str(match)
