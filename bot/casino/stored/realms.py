"""What is kept for each realm, so that its casino is found and woken without reading any other."""

import zlib
from collections.abc import Mapping
from typing import NamedTuple

IN_USE = 0
"""The `due` of a casino that is in memory. If the process dies, the next start loads it."""


class Rest(NamedTuple):
    """How a casino was left when it was let go. The defaults are for one that is in memory."""

    due: float | None = IN_USE
    """When it must be woken, if ever."""
    settings: int = 0
    """The `checksum` of the config file's settings that it has taken."""
    retries: int = 0
    """How often in a row it has been let go with news unfinished."""


class StoredRealm(NamedTuple):
    casino: int
    shared: bool
    rest: Rest


def checksum(settings: Mapping[str, str]) -> int:
    return zlib.crc32(ascii(sorted(settings.items())).encode())
