"""Which member and which server a file's ids and names mean."""

import re
from collections.abc import Iterable, Sequence
from decimal import Decimal
from functools import cache

from bot.api.keys import platform_of, realm_in
from bot.tools.importing.records import flags

_DISCORD_ID = re.compile(r"(?:discord:|<@!?|'|=\")?([1-9]\d{16,19})[>\"]?", re.ASCII)
_PLAIN_ID = re.compile(r"[1-9]\d{16,19}", re.ASCII)
_ROUNDED = re.compile(r"\d([.,]\d+)?e\+?\d+|\d{16,}[.,]0+|\d{1,3}([., \xa0]\d{3}){5,}", re.I)
"""A long number as a spreadsheet shows it, such as `2.61675E+17`."""
_ACCOUNT = re.compile(r"(?:(?P<realm>irc:[\w.-]+)/)?(?P<explicit>account:)?(?P<name>\S{1,64})")
_NICK = re.compile(r"[a-z_`^{|}\[\]\\][\w`^{|}\[\]\\.-]*", re.ASCII)
_SPREADSHEET_DIGITS = 15
EXPORT_AGAIN = "Export the file again, and do not save it from a spreadsheet"


def discord_id(text: str) -> str:
    """The digits of a user's or a server's id, however it is written. Empty for anything else."""
    found = _DISCORD_ID.fullmatch(text)
    return found[1] if found else ""


@cache
def _roundings(digits: str) -> set[str]:
    """What a spreadsheet or JavaScript would make of an id.

    >>> sorted(_roundings("305129477627969547"))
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
    if _ROUNDED.fullmatch(text):
        raise ValueError(f"{shown} is an id that has been rounded. {EXPORT_AGAIN}")
    if digits := discord_id(text):
        if not any(platform_of(realm).name == "discord" for realm in realms):
            raise ValueError(f"{shown} is a Discord id, and this casino is not on Discord")
        return f"discord:{digits}"
    networks = [realm for realm in realms if platform_of(realm).name == "irc"]
    if not networks:
        raise ValueError(f"{shown} is not a Discord id, which has 17 to 20 digits")
    # IRC folds the case of ASCII letters only, and so does `bytes.lower`.
    text = text.encode(errors="replace").lower().decode()
    found = _ACCOUNT.fullmatch(text)
    if not (found and text.isprintable() and (found["explicit"] or _NICK.fullmatch(text))):
        advice = "To insist, write account:NAME"
        raise ValueError(f"{shown} is not a Discord id or a usual IRC account. {advice}")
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


def rounded_among(texts: Iterable[str]) -> set[str]:
    """Find those of a file's ids that look rounded although they are written in full.

    A spreadsheet keeps 15 digits, and JavaScript about 17; the rest become zeros. A few true ids
    end in zeros too, so they are refused only if more than one in twenty of the file's ids do, or
    if the file has three or more ids and JavaScript could have written every one.
    """
    ids = list(filter(_PLAIN_ID.fullmatch, texts))
    ending_in_zeros = [each for each in ids if not each[_SPREADSHEET_DIGITS:].strip("0")]
    if len(ending_in_zeros) * 20 > len(ids):
        return set(ending_in_zeros)
    by_script = len(ids) > 2 and all(Decimal(repr(float(each))) == int(each) for each in ids)
    return set(ids) if by_script else set()


def our_servers(realms: Sequence[str], asked: str) -> set[str]:
    """List the ids and names, in lower case, by which a file may refer to this casino.

    A file may name servers in its keys, in a column, or beside or above its members. Then only the
    rows of these servers are paid. A file that names no server is paid whole.
    """
    if asked:
        return {_plain(asked)}
    networks = filter(realm_in, realms)
    return {_plain(name) for name in (*networks, *(realm.partition(":")[2] for realm in realms))}


def server_of(claims: Sequence[str], ours: set[str], *, asked: bool) -> str:
    """Pick a row's server from all that the file `claims`. Raises ValueError if that is unclear.

    An id outranks a name. An unknown name could be what the file calls our own server, so it is
    taken for another's only if the operator has `asked` for a server by name.
    """
    named = list(dict.fromkeys(map(_plain, claims)))
    our_roundings = {each for own in ours if discord_id(own) for each in _roundings(own)}
    for server in named:
        if server not in ours and (server in our_roundings or _ROUNDED.fullmatch(server)):
            raise ValueError(f"the server's id {server[:40]} is rounded. {EXPORT_AGAIN}")
    named = [server for server in named if discord_id(server)] or named
    if not named:
        raise ValueError("the server is missing; fill it in, or delete the row")
    if len({server in ours for server in named}) > 1:
        both = " and ".join(server[:40] for server in named[:3])
        raise ValueError(f"its server cannot be told, as the file gives {both}; correct one")
    if not (named[0] in ours or asked or discord_id(named[0])):
        raise ValueError(
            f"it cannot be told whether the server {claims[0][:40]!r} is this casino's; "
            f"if it is, add {flags('--server', claims[0][:100])}"
        )
    return named[0]


def _plain(server: str) -> str:
    return discord_id(server) or server.strip().casefold()
