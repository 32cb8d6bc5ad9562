"""Working out from the ledger what version 0.1's imports paid, as it stored no `import_share`.

One import makes its postings in a single burst, so a pause is where the next import begins.
"""

import sqlite3
from collections.abc import Set

from msgspec.structs import replace

from bot.casino.stored.players import ImportShare

_LEDGER_PAUSE = 1
"""The ledger's times are whole seconds, so two postings of one burst can be a second apart."""
_EXACT_PAUSE = 0.2
"""Where exact times are known, a pause of more seconds than this starts a new import."""
_PAUSE_PER_PLAYER = 0.0001
"""Each player adds this many seconds to the pause allowed, since a large import stalls more."""


def shares(
    db: sqlite3.Connection, casino: int, players: Set[int], busy: Set[int]
) -> dict[int, ImportShare]:
    """Return a share for each of `players`. Their imports get negative numbers, to sort first.

    `busy` are those who have moved cash themselves. Someone without a posting, as after a balance
    of 0, is counted with the last import.
    """
    bursts = _bursts(db, casino, players, busy) or [{}]
    found = {}
    for number, burst in enumerate(bursts, -len(bursts)):
        while burst:
            player, share = burst.popitem()
            found[player] = replace(share, number=number)
    nothing = ImportShare(-1, max((share.at for share in found.values()), default=0), 0)
    found.update(dict.fromkeys(players - found.keys(), nothing))
    return found


def _bursts(
    db: sqlite3.Connection, casino: int, players: Set[int], busy: Set[int]
) -> list[dict[int, ImportShare]]:
    bursts: list[dict[int, ImportShare]] = []
    last_at, last_exact, last_start = 0, None, (0, 0)
    for player, reason, amount, at, has_sat, seen in db.execute(
        "SELECT target, reason, amount, at, json_extract(state, '$.last_table'),"
        " (SELECT seen FROM identities i"
        "  WHERE key = json_extract(state, '$.identities[0]') AND i.casino = l.casino)"
        " FROM ledger l CROSS JOIN players p ON p.casino = l.casino AND p.id = target"
        " WHERE l.casino = ? AND source_kind = 'mint' AND reason IN ('starting cash', 'import')"
        " ORDER BY l.id",
        (casino,),
    ):
        if player not in players:
            continue
        exact = None
        if reason == "starting cash":
            last_start, amount = (player, at), 0
            if player in busy or has_sat:  # Their own play may have earned the starting cash.
                continue
            # Someone who has not been seen since was last seen when the import made their record.
            exact = seen if seen and abs(seen - at) <= _LEDGER_PAUSE else None
        slack = len(bursts[-1]) * _PAUSE_PER_PLAYER if bursts else 0
        paused = exact and last_exact and exact - last_exact > _EXACT_PAUSE + slack
        if not bursts or paused or abs(at - last_at) > _LEDGER_PAUSE + slack:
            bursts.append({})
            last_exact = None
        last_at, last_exact = at, exact or last_exact
        opened = last_start[0] == player and abs(at - last_start[1]) <= _LEDGER_PAUSE
        so_far = bursts[-1].get(player)
        bursts[-1][player] = ImportShare(0, at, amount + (so_far.paid if so_far else 0), 0, opened)
    return bursts
