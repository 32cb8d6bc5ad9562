"""The trial's own view of the database: who wrote to which casino, and what has been kept.

Each process logs in under a role of its own. Triggers note that role for every row that it writes
and every lease that it takes, in the same transaction, so only what was committed is noted.
"""

import time
from collections import defaultdict
from typing import NamedTuple

import psycopg

from bot.api.phrase import Style
from bot.persistence.records import decode_round, decode_table
from tests.rigs.postgres import PASSWORD, USER

_LOG = """
CREATE SCHEMA trial;
CREATE TABLE trial.log (
    id BIGSERIAL, process TEXT DEFAULT session_user, casino BIGINT,
    at FLOAT DEFAULT extract(epoch FROM clock_timestamp()),
    commit XID8 DEFAULT pg_current_xact_id(), UNIQUE (commit, casino)
);
"""
_TRIGGER = """
CREATE FUNCTION trial.{table}() RETURNS TRIGGER LANGUAGE plpgsql AS $$ BEGIN
    INSERT INTO trial.log (casino) VALUES ({casino}) ON CONFLICT DO NOTHING; RETURN NULL;
END $$;
CREATE TRIGGER trial AFTER {events} ON {table} FOR EACH ROW EXECUTE FUNCTION trial.{table}();
"""
_WITH_A_CASINO = """
SELECT table_name FROM information_schema.columns
WHERE table_schema = current_schema AND column_name = 'casino'
"""
_CASINO_OF = {"casinos": "NEW.id", "tables": "(NEW.state::json ->> 'casino_id')::bigint"}
_ROUNDS = "SELECT id, casino, record FROM rounds ORDER BY id"
_PAID = """
SELECT p.name, CASE reason WHEN 'win' THEN amount ELSE -amount END
FROM ledger l JOIN players p ON p.casino = l.casino AND p.id = greatest(source, target)
WHERE reason IN ('win', 'loss') ORDER BY l.id
"""
_SEASONS = """
SELECT c.id, (SELECT count(*) FROM seasons WHERE casino = c.id),
    (SELECT count(*) - count(DISTINCT target) FROM ledger WHERE casino = c.id AND reason = 'prize')
FROM casinos c WHERE c.id IN (SELECT casino FROM rounds)
"""


class Write(NamedTuple):
    process: str
    casino: int | None
    """None where the process took a lease, and so began a term as leader."""
    at: float
    """By `time.monotonic`."""


class Hand(NamedTuple):
    """One player's part in a stored round. `net` and `score` are None while it is in play."""

    number: int
    cards: tuple[str, ...]
    dealer: tuple[str, ...]
    net: int | None = None
    score: int | None = None


def _faces(cards):
    return tuple(map(Style().card, cards))


class Books:
    """The server restarts, so each use makes a new connection."""

    def __init__(self, server):
        self._server, self.url = server, server.url().url

    def url_for(self, process):
        """The new role acts as the database's owner, and has no other rights."""
        self._server.sql(f"CREATE ROLE {process} LOGIN PASSWORD '{PASSWORD}' IN ROLE {USER}")
        self._server.sql(f"ALTER ROLE {process} SET role = {USER}")
        return self._server.url(user=process).url

    def watch(self):
        """Add the triggers, once Holecard has made its tables."""
        with self._connect() as db:
            db.execute(_LOG)
            db.execute(_TRIGGER.format(table="leases", casino="NULL", events="INSERT"))
            plain = {table: "NEW.casino" for (table,) in db.execute(_WITH_A_CASINO)}
            for table, casino in (plain | _CASINO_OF).items():
                db.execute(_TRIGGER.format(table=table, casino=casino, events="INSERT OR UPDATE"))

    def writes(self):
        offset = time.monotonic() - time.time()
        rows = self._rows("SELECT process, casino, at FROM trial.log ORDER BY id")
        return [Write(process, casino, at + offset) for process, casino, at in rows]

    def writers_since(self, moment):
        since = moment - time.monotonic() + time.time()
        sql = f"SELECT DISTINCT process FROM trial.log WHERE casino IS NOT NULL AND at > {since:f}"
        return [process for (process,) in self._rows(sql)]

    def names(self):
        rows = self._rows("SELECT casino, id, name FROM players")
        return {(casino, player): name for casino, player, name in rows}

    def hands(self):
        """By the player's name, in the order in which they were dealt."""
        names = self.names()
        plays = self._rows("SELECT round, player, score FROM plays")
        scores = {(round_id, player): score for round_id, player, score in plays}
        hands = defaultdict(list)
        for round_id, casino, stored in self._rows(_ROUNDS):
            record = decode_round(stored)
            for box in record.boxes:
                player, cards = record.players[box.seat], _faces(box.hands[0].cards)
                result = box.net, scores[round_id, player]
                hand = Hand(record.number, cards, _faces(record.dealer), *result)
                hands[names[casino, player]].append(hand)
        for (state,) in self._rows("SELECT state FROM tables WHERE gone = 0"):
            table = decode_table(state, "[]")
            for seat, box in table.round.boxes.items() if table.round else ():
                hand = Hand(table.rounds, _faces(box.hands[0].cards), _faces(table.round.dealer))
                hands[names[table.casino_id, table.seats[seat].player]].append(hand)
        return hands

    def payments(self):
        """Each player's wins and losses in the ledger, in order."""
        paid = defaultdict(list)
        for name, amount in self._rows(_PAID):
            paid[name].append(amount)
        return paid

    def seasons(self):
        """For each casino with play: its id, and how many seasons ended and prizes repeated."""
        return self._rows(_SEASONS)

    def _rows(self, sql):
        with self._connect() as db:
            return db.execute(sql).fetchall()

    def _connect(self):
        return psycopg.connect(self.url, autocommit=True)
