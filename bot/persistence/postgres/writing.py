"""The SQL that saves a batch on PostgreSQL.

A whole batch is one call of a function, outside any transaction, so a process that freezes holds
no row's lock. The function is temporary, so each process has the one that matches its own rows.
"""

import re
from collections.abc import Mapping, Sequence

from bot.persistence.steps import RESTORED, STEPS, Delete, Insert, Run, listed

Types = Mapping[tuple[str, str], str]
"""The type of each column, by its table and name."""

WRITE = "SELECT pg_temp.write_batch($1, $2, $3)"
"""Given an epoch, a batch's number and its `document`. It is false if the epoch has ended, and
NULL if the server has lost an earlier batch, as a replica may have when it is promoted."""

_ROUND_IDS = {("rounds", "id"), ("plays", "round")}
"""A batch counts its rounds from 1, and the server turns these columns into ids."""
_CASTS = {"smallint": "boolean::integer", "bigint": "numeric::bigint"}
"""JSON spells a flag as true or false, and may spell a whole number as 1.0."""
_NUL = re.compile(r"(\\\\)|\\u0000")


def document(rows: Sequence[str | None]) -> str:
    r"""Join a batch's rows into one JSON object. PostgreSQL cannot store NUL, so it is replaced.

    >>> print(document([r'[["a\u0000b", "a\\u0000b"]]', *[None] * (len(STEPS) - 1)]))
    {"casinos":[["a\ufffdb", "a\\u0000b"]]}
    """
    text = ",".join([f'"{name}":{each}' for name, each in zip(STEPS, rows, strict=True) if each])
    return f"{{{without_nul(text)}}}"


def without_nul(json: str) -> str:
    if r"\u0000" not in json:
        return json
    return _NUL.sub(lambda found: found[1] or r"\ufffd", json)


def set_up(types: Types) -> str:
    """Write the SQL that makes the function behind `WRITE`."""
    steps = "\n".join(f"WHEN '{name}' THEN {_loop(name, types)}" for name in STEPS)
    # A plan lasts as long as the session, so it must not rely on a table being small.
    return f"""
CREATE FUNCTION pg_temp.write_batch(own_epoch bigint, batch_number bigint, batch json)
RETURNS boolean LANGUAGE plpgsql SET enable_seqscan = off AS $$
DECLARE
    written bigint; step text; step_rows json; v text[]; new record; round_ids bigint[];
BEGIN
    -- A takeover deletes this row, and an earlier try at the same batch may still hold its lock.
    SELECT last_batch INTO written FROM leases WHERE epoch = own_epoch FOR UPDATE;
    IF NOT FOUND THEN RETURN false; END IF;
    IF written >= batch_number THEN RETURN true; END IF;
    IF written < batch_number - 1 THEN
        INSERT INTO memos (key, value) VALUES ('{RESTORED}', 'yes') ON CONFLICT DO NOTHING;
        RETURN NULL;
    END IF;
    UPDATE leases SET last_batch = batch_number WHERE epoch = own_epoch;
    FOR step, step_rows IN SELECT * FROM json_each(batch) LOOP
        IF step = 'rounds' THEN
            round_ids := ARRAY(SELECT nextval('rounds_id_seq') FROM json_array_elements(step_rows));
        END IF;
        CASE step {steps} END CASE;
    END LOOP;
    RETURN true;
END $$"""


def _loop(name: str, types: Types) -> str:
    """Run a step row by row, with the values in `v`. One upsert could not meet a key twice."""
    rows = "ARRAY(SELECT json_array_elements_text(r)) FROM json_array_elements(step_rows) r"
    if name == "tables":
        rows = "ARRAY[j.key, 'false', j.value] FROM json_each_text(step_rows) j"
    return f"FOR v IN SELECT {rows} LOOP {_statement(STEPS[name], types)} END LOOP;"


def _statement(step: Insert | Delete | Run, types: Types) -> str:
    if isinstance(step, Run):
        typed = enumerate(step.columns.items(), 1)
        fields = ", ".join(f"v[{index}]::{kind} AS {name}" for index, (name, kind) in typed)
        return f"SELECT {fields} INTO new; {step.statements}"
    columns = enumerate(step.columns.split(), 1)
    values = ", ".join(_value(index, (step.table, name), types) for index, name in columns)
    names = listed(step.columns)
    if isinstance(step, Delete):
        return f"DELETE FROM {step.table} WHERE {step.only_if} AND ({names}) = ({values});"
    return f"INSERT INTO {step.table} ({names}) VALUES ({values}) {step.on_conflict};"


def _value(index: int, column: tuple[str, str], types: Types) -> str:
    if column in _ROUND_IDS:
        return f"round_ids[v[{index}]::integer]"
    return f"v[{index}]::{_CASTS.get(types[column], types[column])}"
