"""`holecard export`: standings, history, tournaments or puzzles, as CSV or JSON."""

import csv
import itertools
import json
import re
import sys
from collections.abc import Iterable, Iterator
from datetime import UTC, datetime
from typing import Any, TextIO

from bot.api.address import Address
from bot.api.amounts import decimal
from bot.api.phrase import printable
from bot.persistence.queries import history, puzzles, seasons, tournaments

Row = dict[str, Any]

COLUMNS = {
    "standings": "casino season rank player name guest score rounds",
    "history": "casino time table round shoe funding seat player name bet hands moves dealer net",
    "tournaments": "casino tournament time place player name points",
    "puzzles": "casino day player name score",
}


def main(database: Address, what: str, format: str) -> None:
    with open(sys.stdout.fileno(), "w", encoding="utf-8", newline="", closefd=False) as out:
        export(database, what, format, out)


def export(database: Address, what: str, form: str, out: TextIO) -> None:
    read = {
        "standings": _standings,
        "history": _rounds,
        "tournaments": _placings,
        "puzzles": _puzzles,
    }
    rows = read[what](database)
    if form == "json":
        _write_json(rows, out)
    elif form == "jsonl":
        out.writelines(f"{json.dumps(row)}\n" for row in rows)
    else:
        _write_csv(_by_seat(rows) if what == "history" else rows, COLUMNS[what].split(), out)


def _standings(database: Address) -> Iterator[Row]:
    for row in seasons.exported_standings(database):
        yield row._asdict() | {"score": decimal(row.score)}


def _placings(database: Address) -> Iterator[Row]:
    for row in tournaments.exported_placings(database):
        found = row._asdict()
        found["time"] = datetime.fromtimestamp(found.pop("at"), UTC).isoformat()
        yield found


def _puzzles(database: Address) -> Iterator[Row]:
    return (row._asdict() for row in puzzles.exported_results(database))


def _rounds(database: Address) -> Iterator[Row]:
    """Yield a row for each round, in a form that `holecard replay` can read back."""
    for casino, at, record, names in history.exported_rounds(database):
        boxes = record.boxes[::-1]
        position = {box.seat: index for index, box in enumerate(boxes, 1)}
        yield {
            "casino": casino,
            "time": datetime.fromtimestamp(at, UTC).isoformat(),
            "table": record.table,
            "round": record.number,
            "shoe": record.shoe,
            "shoe_position": record.position + 1,
            "funding": record.funding,
            "set": record.settings,
            "cards": " ".join(record.cards),
            "order": [position[decision.seat] for decision in record.decisions],
            "dealer": " ".join(record.dealer),
            "seats": [
                {
                    "seat": box.seat,
                    "player": record.players[box.seat],
                    "name": names[record.players[box.seat]],
                    "bet": decimal(box.bet),
                    "moves": " ".join(d.move for d in record.decisions if d.seat == box.seat),
                    "hands": [" ".join(hand.cards) for hand in box.hands],
                    "net": decimal(box.net),
                }
                for box in boxes
            ],
        }


def _by_seat(rounds: Iterable[Row]) -> Iterator[Row]:
    for played in rounds:
        for seat in played["seats"]:
            yield played | seat | {"hands": " / ".join(seat["hands"])}


def _write_json(rows: Iterable[Row], out: TextIO) -> None:
    opening = "["
    for row in rows:
        out.write(f"{opening}\n{json.dumps(row)}")
        opening = ","
    out.write("[]\n" if opening == "[" else "\n]\n")


def _write_csv(rows: Iterator[Row], columns: list[str], out: TextIO) -> None:
    # A row is read before the header is written, so that a bad database prints only its error.
    first = next(rows, None)
    writer = csv.DictWriter(out, columns, extrasaction="ignore")
    writer.writeheader()
    for row in itertools.chain([first] if first else [], rows):
        writer.writerow(row | {key: _as_text(row[key]) for key in ("casino", "name")})


def _as_text(name: str) -> str:
    """Put a ' before whatever a spreadsheet would run as a formula, also after a `;`."""
    return re.sub(r"(^|;)(?=[\s\"]*[=+\-@＝＋－＠])", r"\1'", printable(name))
