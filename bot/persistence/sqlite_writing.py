"""The SQL that saves a batch on SQLite.

A whole batch is one statement: an insert into a view, whose trigger deals the rows out to the
tables from one JSON array each. Every further call into SQLite would have to win the GIL back
from a busy event loop.
"""

from collections.abc import Collection, Sequence
from itertools import compress

from bot.persistence.steps import STEPS, Delete, Insert, Run, listed


def _select(name: str, count: int) -> str:
    """Select the rows of a step, which have this many values."""
    values = ", ".join(f"json_extract(j.value, '$[{index}]')" for index in range(count))
    if name == "tables":
        values = "j.key, false, j.value"
    return f"SELECT {values} FROM json_each(new.{name}) AS j WHERE true"


def _statement(name: str, step: Insert | Delete | Run) -> str:
    if isinstance(step, Run):
        return f"INSERT INTO {name} {_select(name, len(step.columns))};"
    columns, rows = listed(step.columns), _select(name, len(step.columns.split()))
    if isinstance(step, Delete):
        return f"DELETE FROM {step.table} WHERE {step.only_if} AND ({columns}) IN ({rows});"
    return f"INSERT INTO {step.table} ({columns}) {rows} {step.on_conflict};"


def _inbox(name: str, columns: Collection[str]) -> str:
    """Begin a trigger that runs for each row inserted into the view `name`, which stores none."""
    return (
        f"CREATE TEMP VIEW {name} ({', '.join(columns)}) AS SELECT {', '.join('0' * len(columns))};"
        f"CREATE TEMP TRIGGER into_{name} INSTEAD OF INSERT ON {name}"
    )


_RUNS = "".join(
    f"{_inbox(name, step.columns)} BEGIN {step.statements} END;"
    for name, step in STEPS.items()
    if isinstance(step, Run)
)

_MOVE = ("tables", "old_seats", "seats")
_BET = (*_MOVE, "players", "ledger", "accounts")
_ROUND = (*_BET, "standings", "rounds", "plays", "decisions", "rulesets")
_VIEWS = {
    view: [name for name in STEPS if name in steps]
    for view, steps in {
        "moves": _MOVE,
        "bets": _BET,
        "settlements": _ROUND,
        "batches": STEPS,
    }.items()
}
"""A step costs something even without rows, so the commonest batches have views with fewer."""


def _batch_inbox(view: str, steps: Sequence[str]) -> str:
    # A commit that reported an error may have landed all the same, so each batch has a number,
    # and a number that has been written already is skipped.
    return f"""{_inbox(view, ("number", *steps))} WHEN new.number > (SELECT last FROM commits) BEGIN
        UPDATE commits SET last = new.number;
        {"".join(_statement(name, STEPS[name]) for name in steps)}
    END;"""


SET_UP = _RUNS + "".join(_batch_inbox(view, steps) for view, steps in _VIEWS.items())
"""Run this on a connection before it writes. It makes only temporary views and triggers."""


def write(number: int, rows: Sequence[str | None]) -> tuple[str, list[object]]:
    """The statement that saves a batch, with its parameters. `rows` has an entry for each step."""
    given = dict(compress(zip(STEPS, rows, strict=True), rows))
    view, steps = next(each for each in _VIEWS.items() if given.keys() <= {*each[1]})
    return f"INSERT INTO {view} VALUES (?{', ?' * len(steps)})", [number, *map(given.get, steps)]
