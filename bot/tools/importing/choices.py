"""What the operator has chosen with flags, and how a refusal shows the flags to choose with."""

import shlex
from collections.abc import Iterable, Sequence
from decimal import Decimal
from typing import NamedTuple

MAX_LISTED = 10


class Choices(NamedTuple):
    members: Sequence[str] = ()
    id: str = ""
    amounts: Sequence[str] = ()
    server: str = ""
    not_servers: Sequence[str] = ()
    decimal: str = ""
    scale: Decimal = Decimal(1)
    cap: Decimal | None = None
    round: bool = False
    debts_as_zero: bool = False


class Refused(ValueError):
    """The file cannot be imported. `lines` list its bad rows, or the flags to choose from."""

    def __init__(self, verdict: str, lines: Sequence[str] = (), count: int = 0) -> None:
        """`count` is how many lines there would be, if only the first few are given."""
        super().__init__(verdict)
        more = max(count, len(lines)) - MAX_LISTED
        self.lines = [*lines[:MAX_LISTED], *([f"and {more:,} more"] if more > 0 else [])]


def flags(flag: str, *values: str) -> str:
    """Write a flag with each of its values, quoted for a shell.

    >>> flags("--amount", "cash", "In bank", "-x")
    "--amount cash --amount 'In bank' --amount=-x"
    """
    return " ".join(f"{flag}{'=' if v[:1] == '-' else ' '}{shlex.quote(v)}" for v in values)


def listed(names: Iterable[str]) -> str:
    shown = [name[:80] for name in names]
    more = len(shown) - MAX_LISTED
    return ", ".join(shown[:MAX_LISTED]) + (f" and {more:,} more" if more > 0 else "")


def counted(count: int, thing: str) -> str:
    return f"{count:,} {thing}" + "s" * (count != 1)
