"""Turning the changes in memory into rows: one JSON array for each of `steps.STEPS`."""

import hashlib
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from operator import itemgetter
from typing import Any

import msgspec
from msgspec.structs import astuple

from bot.api.ownership import home_of
from bot.casino.journal import Changes
from bot.casino.stored.accounts import Posting
from bot.casino.stored.history import PlayedRound
from bot.casino.stored.table import SAVED_FIELDS, SavedTable, saved_values
from bot.engine.keyboard import unmarked
from bot.engine.moves import spot
from bot.engine.rules import CARD_KEYS, Rules
from bot.persistence.packing import pack
from bot.persistence.steps import STEPS

Rows = Sequence[Sequence[object]] | Mapping[int, object]
"""A value that is a record or a list is stored as its JSON."""

_encode = msgspec.json.Encoder().encode
_card_values = itemgetter(*CARD_KEYS)
_StoredTable: Any = msgspec.defstruct("_StoredTable", SAVED_FIELDS)


def snapshot(changes: Changes, first_round: int) -> list[str | None]:
    """Encode the rows of `changes` now, so that later play cannot alter what is saved."""
    rows = _rows(changes) | _history(changes.rounds, first_round)
    return [_encode(rows[step]).decode() if rows[step] else None for step in STEPS]


def _rows(changes: Changes) -> dict[str, Rows]:
    seats = [(key, table) for key, table in changes.seats.items() if table.id not in changes.tables]
    identities, strikes = changes.identities.items(), changes.strikes.items()
    balances, ended = changes.balances.items(), changes.tournaments
    realms, gone = changes.realms.items(), [key for key, t in changes.tables.items() if t.gone]
    return {
        "casinos": list(changes.casinos.items()),
        "realms": [(key, *home_of(key), r.casino, r.shared, *r.rest) for key, r in realms if r],
        "old_realms": [(key,) for key, realm in realms if not realm],
        "casino_tables": list(changes.placed_tables.items()),
        "old_casino_tables": [(key,) for key in gone],
        "tables": _tables(changes.tables.values()),
        "old_seats": [(key,) for key in changes.tables],
        "seats": [(*key, table.saved_seat(key[1])) for key, table in seats],
        "old_tables": [(key, True, {}) for key in gone],
        "players": [
            (casino, number, p.name, *_search_keys(p.name), p.guest, p.best_run, p)
            for (casino, number), p in changes.players.items()
        ],
        "identities": [(key, casino, *use) for (casino, key), use in identities if use],
        "old_identities": [(key, casino) for (casino, key), use in identities if not use],
        "old_hashes": [(casino,) for casino in changes.expired_hashes],
        "claims": [(*key, *astuple(claims)) for key, claims in changes.claims.items()],
        "bans": [(*key, ban) for key, ban in changes.bans.items() if ban],
        "old_bans": [key for key, ban in changes.bans.items() if not ban],
        "strikes": [(casino, *strike) for (casino, strike), struck in strikes if struck],
        "old_strikes": [(casino, *strike) for (casino, strike), struck in strikes if not struck],
        "ledger": list(map(_ledger_row, changes.postings)),
        "accounts": [(casino, a.holder, a.season, a.kind, held) for (casino, a), held in balances],
        "standings": [
            (*key, guest, s.score, s.rounds, s.uncounted)
            for key, (s, guest) in changes.standings.items()
        ],
        "seasons": [(c, p.season.id, p.season.number, p) for c, p in changes.seasons],
        "placings": [(t.casino, t.number, t.season, t.at, *p) for t in ended for p in t.finishes],
        "prizes": changes.prizes,
        "purchases": [
            (*key, p.at, p.player, p.item.number, p.item.price, p.refunded_to)
            for key, p in changes.purchases.items()
        ],
        "belongings": [(*key, owned.title, owned.due) for key, owned in changes.belongings.items()],
        "shoes": [(shoe.table, shoe.number, shoe) for shoe in changes.shoes],
        "puzzle_results": list(map(astuple, changes.puzzle_results)),
        "acts": list(map(astuple, changes.acts)),
        "rewordings": changes.rewordings,
        "memos": list(filter(None, changes.memos.values())),
        "old_memos": [(key,) for key, memo in changes.memos.items() if memo is None],
        "merges": changes.merges,
    }


def _ledger_row(posting: Posting) -> tuple[object, ...]:
    source, target = posting.source, posting.target
    when = posting.at, source.season or target.season
    between = source.kind, source.holder, target.kind, target.holder
    return posting.casino, *when, *between, posting.amount, posting.reason, posting.table


def _tables(tables: Iterable[SavedTable]) -> Rows:
    """Prepare tables for saving. A round's rules are left out, and `decode_table` restores them."""
    states = {}
    for table in tables:
        if table.gone:
            continue
        state = _StoredTable(*saved_values(table))
        state.rules = _encoded(table.rules)
        if table.round:
            state.round = msgspec.structs.replace(table.round, rules={})
        states[table.id] = state
    return states


@lru_cache(maxsize=256)
def _encoded(rules: Rules) -> msgspec.Raw:
    """A dataclass is slow to encode, and a table's rules seldom change."""
    return msgspec.Raw(_encode(rules))


def _history(played: list[PlayedRound], first_round: int) -> dict[str, Rows]:
    rounds, plays, decisions, rulesets = [], [], [], set()
    for number, each in enumerate(played, first_round):
        casino, season, at, record, scores, hinted = astuple(each)
        rounds.append((number, casino, season, at, pack(record)))
        plays += [(casino, who, number, who, season, score) for who, score in scores.items()]
        ruleset = _ruleset(_card_values(record.settings))
        rulesets.add(ruleset)
        decisions += [
            (
                *(casino, record.players[made.seat], ruleset[0]),
                *spot(made.cards, record.up, made.offered),
                *(made.offered, made.move, 1, season, 1),
                int(index < hinted.get(record.players[made.seat], index + 1)),
            )
            for index, made in enumerate(record.decisions)
            if made.graded
        ]
    # All writers share the rulesets. Two who add them in the same order cannot deadlock.
    return {"rounds": rounds, "plays": plays, "decisions": decisions, "rulesets": sorted(rulesets)}


@lru_cache(maxsize=256)
def _ruleset(values: tuple[str, ...]) -> tuple[int, str]:
    settings = _encode(dict(zip(CARD_KEYS, values, strict=True)))
    return int.from_bytes(hashlib.sha256(settings).digest()[:6]), settings.decode()


def _search_keys(name: str) -> tuple[str, str | None]:
    """A player's `folded_name` and `unmarked_name`."""
    folded, rough = name.casefold(), unmarked(name)
    return folded, None if rough == folded else rough
