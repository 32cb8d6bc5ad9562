"""Whom a file's ids and account names mean."""

import re
from collections.abc import Sequence
from decimal import Decimal
from functools import cache

from bot.api.keys import platform_of

_DISCORD_ID = re.compile(r"(?:discord:|<@!?|'|=\")?([1-9]\d{16,19})[>\"]?", re.ASCII)
_PLAIN_ID = re.compile(r"[1-9]\d{16,19}", re.ASCII)
_ROUNDED = re.compile(r"\d([.,]\d+)?e\+?\d+|\d{16,}[.,]0+|\d{1,3}([., \xa0]\d{3}){5,}", re.I)
_ACCOUNT = re.compile(r"(?:(?P<realm>irc:[\w.-]+)/)?(?P<explicit>account:)?(?P<name>\S{1,64})")
_NICK = re.compile(r"[a-z_`^{|}\[\]\\][\w`^{|}\[\]\\.-]*", re.ASCII)
_SPREADSHEET_DIGITS = 15
EXPORT_AGAIN = "Export the file again, and do not save it from a spreadsheet"


def discord_id(text: str) -> str:
    """The digits of a user's or a server's id, however it is written. Empty for anything else."""
    found = _DISCORD_ID.fullmatch(text)
    return found[1] if found else ""


def is_rounded(text: str) -> bool:
    """True if the text is written as a spreadsheet shows a long number, such as `2.61675E+17`."""
    return bool(_ROUNDED.fullmatch(text))


@cache
def roundings(digits: str) -> set[str]:
    """What a spreadsheet or JavaScript would make of an id.

    >>> sorted(roundings("305129477627969547"))
    ['305129477627969000', '305129477627969540', '305129477627970000']
    """
    cut = digits[:_SPREADSHEET_DIGITS].ljust(len(digits), "0")
    nearest = round(int(digits), _SPREADSHEET_DIGITS - len(digits))
    return {cut, str(nearest), str(int(Decimal(repr(float(digits)))))}


def identity_of(text: str, realms: Sequence[str]) -> str:
    """The identity, among a casino's realms, that a cell names."""
    shown = repr(text[:40])
    if not text:
        raise ValueError("the id is missing")
    if is_rounded(text):
        raise ValueError(f"{shown} is an id that has been rounded. {EXPORT_AGAIN}")
    if digits := discord_id(text):
        if not any(platform_of(realm).name == "discord" for realm in realms):
            raise ValueError(f"{shown} is a Discord id, and this casino is not on Discord")
        return f"discord:{digits}"
    networks = [realm for realm in realms if platform_of(realm).name == "irc"]
    if not networks:
        raise ValueError(f"{shown} is not a Discord id, which has 17 to 20 digits")
    # IRC folds the case of ASCII letters only, and so does `bytes.lower`.
    return _account(text.encode(errors="replace").lower().decode(), networks, shown)


def _account(text: str, networks: list[str], shown: str) -> str:
    found = _ACCOUNT.fullmatch(text)
    if not (found and text.isprintable() and (found["explicit"] or _NICK.fullmatch(text))):
        raise ValueError(
            f"{shown} is not a Discord id or a usual IRC account. To insist, write account:NAME"
        )
    if not found["explicit"] and text in ("total", "totals", "sum"):
        raise ValueError(f"{shown} looks like a sum; delete it, or write account:{text}")
    if not found["explicit"] and re.search(r"[\[\]\\]", text):
        raise ValueError(
            f"{shown} has characters that some networks take for {{, }} and |. "
            "Write it as account:NAME, in the lower case of your network"
        )
    if found["realm"] not in networks and (found["realm"] or len(networks) > 1):
        forms = " or ".join(f"{network}/account:{found['name']}" for network in networks)
        raise ValueError(f"{shown} does not name a network of this casino; write {forms}")
    return f"{found['realm'] or networks[0]}/account:{found['name']}"


class RoundedIds:
    """Finds ids that look rounded although they are written in full.

    A spreadsheet keeps 15 digits, and JavaScript about 17; the rest become zeros. A few true ids
    end in zeros too, so they are refused only if more than one in twenty of the file's ids do, or
    if the file has three or more ids and JavaScript could have written every one.
    """

    def __init__(self) -> None:
        self._ids = self._ending_in_zeros = 0
        self._all_floats = True

    def add(self, text: str) -> None:
        if _PLAIN_ID.fullmatch(text):
            self._ids += 1
            self._ending_in_zeros += _ends_in_zeros(text)
            self._all_floats = self._all_floats and Decimal(repr(float(text))) == int(text)

    def check(self, text: str) -> None:
        """Raise ValueError if this id looks rounded. Call `add` for all of the file's ids first."""
        by_spreadsheet = self._ending_in_zeros * 20 > self._ids
        by_script = self._all_floats and self._ids > 2
        if _PLAIN_ID.fullmatch(text) and (_ends_in_zeros(text) if by_spreadsheet else by_script):
            raise ValueError(
                f"{text} looks like an id that has been rounded. {EXPORT_AGAIN}; "
                f"or, if it is right, write discord:{text}"
            )


def _ends_in_zeros(digits: str) -> bool:
    return not digits[_SPREADSHEET_DIGITS:].strip("0")
