"""The few pieces of SQL that SQLite and PostgreSQL spell differently. A query takes them from here.

Everything else is written once, in SQL that both understand. JSON is stored, passed and returned
as text in both. A `kind` is one of the three types below, which both accept in a CAST.
"""

from typing import Final, Literal, Protocol

Kind = Literal["BIGINT", "DOUBLE PRECISION", "TEXT"]
INTEGER: Final = "BIGINT"
REAL: Final = "DOUBLE PRECISION"
TEXT: Final = "TEXT"


class Dialect(Protocol):
    def field(self, document: str, kind: Kind, *path: str | int) -> str:
        """Pick a number or a string out of JSON. It is NULL if there is none at the path.

        PostgreSQL refuses a document that has an escaped NUL anywhere, so decode in Python those
        that hold users' text.
        """

    def elements(self, document: str) -> str:
        """Write a source for FROM, with a row for each element of a JSON list, as `j.value`."""

    def array(self, *items: str) -> str:
        """Make a JSON list of these values, to go into `gathered` or another `array`."""

    def parsed(self, text: str) -> str:
        """Mark text as JSON, so that `array` and `gathered` do not put it in quotes."""

    def gathered(self, item: str) -> str:
        """Aggregate a group's items into the text of a JSON list, which is `[]` without rows."""


class _Sqlite:
    def field(self, document: str, kind: Kind, *path: str | int) -> str:
        steps = "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in path)
        return f"CAST(json_extract({document}, '${steps}') AS {kind})"

    def elements(self, document: str) -> str:
        return f"json_each({document}) j"

    def array(self, *items: str) -> str:
        return f"json_array({', '.join(items)})"

    def parsed(self, text: str) -> str:
        return f"json({text})"

    def gathered(self, item: str) -> str:
        return f"json_group_array({item})"


class _Postgres:
    def field(self, document: str, kind: Kind, *path: str | int) -> str:
        steps = ",".join(map(str, path))
        return f"CAST({self.parsed(document)} #>> '{{{steps}}}' AS {kind})"

    def elements(self, document: str) -> str:
        # The planner expects 100 elements, for which it may read every casino's rows instead of
        # looking each one up. This limit cuts nothing off, but lowers that guess to 10.
        every = f"json_array_elements_text({self.parsed(document)})"
        return f"LATERAL (SELECT value FROM {every} LIMIT (SELECT CAST(NULL AS BIGINT))) j"

    def array(self, *items: str) -> str:
        return f"json_build_array({', '.join(items)})"

    def parsed(self, text: str) -> str:
        return f"CAST({text} AS json)"

    def gathered(self, item: str) -> str:
        return f"coalesce(CAST(json_agg({item}) AS TEXT), '[]')"


SQLITE: Dialect = _Sqlite()
POSTGRES: Dialect = _Postgres()


def listed(dialect: Dialect, kind: Kind) -> str:
    """Write a SELECT of `value`, from a parameter that is a JSON list of numbers or of strings."""
    return f"SELECT CAST(j.value AS {kind}) AS value FROM {dialect.elements('?')}"


def tabled(dialect: Dialect, document: str = "?", /, **columns: Kind) -> str:
    """Write a SELECT of these columns, from a JSON list that has a list for each row."""
    fields = (
        f"{dialect.field('j.value', kind, index)} AS {name}"
        for index, (name, kind) in enumerate(columns.items())
    )
    return f"SELECT {', '.join(fields)} FROM {dialect.elements(document)}"
