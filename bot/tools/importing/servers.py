"""Telling whether a row is from this casino's server.

A file may name servers in its keys, in a column, or beside or above its members. Then only the
rows of the casino's own servers are paid. A file that names no server is paid whole.
"""

from collections.abc import Sequence

from bot.api.keys import realm_in
from bot.tools.importing import people
from bot.tools.importing.choices import flags


def our_servers(realms: Sequence[str], asked: str) -> set[str]:
    """List the ids and names, in lower case, by which a file may refer to this casino."""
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
    for server in named:
        if server not in ours and _is_rounded(server, ours):
            raise ValueError(f"the server's id {server[:40]} is rounded. {people.EXPORT_AGAIN}")
    named = [server for server in named if people.discord_id(server)] or named
    if not named:
        raise ValueError("the server is missing; fill it in, or delete the row")
    if len({server in ours for server in named}) > 1:
        both = " and ".join(server[:40] for server in named[:3])
        raise ValueError(f"its server cannot be told, as the file gives {both}; correct one")
    if not (named[0] in ours or asked or people.discord_id(named[0])):
        raise ValueError(
            f"it cannot be told whether the server {claims[0][:40]!r} is this casino's; "
            f"if it is, add {flags('--server', claims[0][:100])}"
        )
    return named[0]


def _plain(server: str) -> str:
    return people.discord_id(server) or server.strip().casefold()


def _is_rounded(server: str, ours: set[str]) -> bool:
    if not people.discord_id(server):
        return people.is_rounded(server)
    return any(server in people.roundings(own) for own in ours if people.discord_id(own))
