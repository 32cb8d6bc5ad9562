"""Reading a file into balances. One bad row refuses the whole file, and each is listed."""

import json
from collections import Counter
from collections.abc import Iterator, Sequence
from decimal import Decimal
from pathlib import Path
from typing import NamedTuple

from bot.api.keys import goes_by_nicks
from bot.service.cleaning import clean_name
from bot.text_files import FileText, to_text
from bot.tools.importing import amounts, csv_file, json_file, people, records, survey
from bot.tools.importing.columns import Columns
from bot.tools.importing.records import KEYS, MAX_BYTES, Choices, Mendable, Record, flags, listed


class Balance(NamedTuple):
    location: str
    identity: str
    name: str
    """Boards show this name until the member first plays."""
    amount: int


def read(file: Path, realms: Sequence[str], choices: Choices) -> tuple[list[Balance], list[str]]:
    """Return the balances, and sentences that say how they were read and what was left out."""
    try:
        return _Reading(file, realms, choices).balances()
    except json.JSONDecodeError as error:
        raise ValueError(f"line {error.lineno} is not valid JSON: {error.msg}") from None
    except ArithmeticError:
        raise ValueError("one of its numbers is far too large") from None
    except RecursionError:
        raise ValueError("it is nested too deeply to be a list of balances") from None


def _text_of(file: Path) -> FileText:
    with file.open("rb") as opened:
        data = opened.read(MAX_BYTES + 1)
    if len(data) > MAX_BYTES:
        raise ValueError(f"it is over the limit of {MAX_BYTES // 1_000_000} MB; split it")
    return to_text(data)


def _contents(text: str, choices: Choices, ours: set[str]) -> records.Contents:
    if json_file.START.match(text):
        return json_file.read(text, choices.members, ours)
    if json_file.AFTER_COMMENT.match(text):
        raise ValueError("line 1 is a comment or a code fence; delete all that is not JSON")
    if choices.members:
        raise ValueError("it is not JSON, so leave --members out")
    return csv_file.read(text, choices)


class _Reading:
    def __init__(self, file: Path, realms: Sequence[str], choices: Choices) -> None:
        text, self._guessed_encoding = _text_of(file)
        self._realms, self._choices = realms, choices
        self._ours = people.our_servers(realms, choices.server)
        self._contents = contents = _contents(text, choices, self._ours)
        paths = list(map(json_file.as_path, choices.members))
        self._sections, found, beside = survey.find_members(contents, paths, self._ours)
        self._columns = Columns(found, choices, next(iter(self._sections)))
        shown = {mark for name in self._columns.amounts for mark in found[name].marks}
        if contents.comma_separated and not shown:
            shown = {"."}  # A spreadsheet that writes decimal commas separates its cells otherwise.
        self._marks = choices.decimal or ("".join(shown) if len(shown) == 1 else ".,")
        """The decimal mark that is chosen or that the amounts prove, or both if there is doubt."""
        keyed = any(section.has_servers for section in self._sections.values())
        self._has_servers = keyed or bool(self._columns.servers)
        self._servers_inside = keyed and self._columns.id == KEYS and found[KEYS].names_us
        """True if the file is keyed by member, and each member in turn is keyed by server."""
        self._beside = dict.fromkeys(beside)
        self._unread = dict.fromkeys(self._columns.unread)
        self._other_servers: Counter[str] = Counter()
        self._adjusted: Counter[str] = Counter()
        self._problems: list[str] = []
        self._problem_count = 0
        self._mending: dict[str, None] = {}

    def balances(self) -> tuple[list[Balance], list[str]]:
        if self._choices.server and not self._has_servers:
            raise ValueError("it names no server, so leave --server out")
        self._columns.require_no_hidden_server(has_servers=self._has_servers)
        parted = csv_file.parted_amounts(self._contents, self._columns.amounts)
        for location, text in parted.items():
            advice = "Put quotes around it, or end the first amount with .00"
            self._refuse(location, f"{text!r} could be one amount or two cells. {advice}")
        self._require_no_problems()
        if self._columns.doubt:
            raise self._columns.doubt
        found = self._settled(self._added_up())
        self._require_no_problems()
        if not found and self._other_servers:
            raise ValueError(
                f"it names only other servers ({listed(self._other_servers)}) "
                f"and not {listed(sorted(self._ours))}, so nothing was imported. "
                "Check --casino, or export this server's balances"
            )
        if not found:
            raise ValueError("it has no balances")
        return found, list(self._remarks())

    # Reading the rows

    def _added_up(self) -> dict[str, tuple[str, str, str, Decimal]]:
        """Map each identity to its location, its id as written, its name and its total."""
        rows: dict[str, tuple[str, str, str, Decimal]] = {}
        # A member may come twice only in different sections, or on different servers of ours.
        named: dict[tuple[str, str], set[str]] = {}
        for count, record in enumerate(self._member_records(), 1):
            if count > records.MAX_RECORDS:
                raise records.too_long(record.location)
            try:
                text, server = self._who_and_where(record)
                if server and server not in self._ours:
                    self._other_servers[server] += 1
                    continue
                identity = self._identity(text, record)
                here = named.setdefault((record.path, server), set())
                if identity in here:
                    raise ValueError(f"{text!r} is also at {rows[identity][0]}")
                amount = self._amount(record)
                name = clean_name(record.text(self._columns.name) or identity.rpartition(":")[2])
                if identity in rows:
                    self._adjusted["added to the same member's other one"] += 1
                    name, amount = rows[identity][2], amount + rows[identity][3]
                rows[identity] = record.location, text, name, amount
                here.add(identity)
            except ValueError as error:
                self._refuse(record.location, error)
        return rows

    def _settled(self, rows: dict[str, tuple[str, str, str, Decimal]]) -> list[Balance]:
        rounded = people.rounded_among(text for _, text, _, _ in rows.values())
        found = []
        for identity in list(rows):
            location, text, name, number = rows.pop(identity)
            try:
                if text in rounded:
                    raise ValueError(
                        f"{text} looks like an id that has been rounded. {people.EXPORT_AGAIN}; "
                        f"or, if it is right, write discord:{text}"
                    )
                amount, adjustment = amounts.as_cash(number, self._choices)
            except ValueError as error:
                self._refuse(location, error)
                continue
            if adjustment:
                self._adjusted[adjustment] += 1
            found.append(Balance(location, identity, name, amount))
        return found

    def _member_records(self) -> Iterator[Record]:
        # Among keys that are ids, a word may be an IRC account or something like `settings`.
        takes_words = any(map(goes_by_nicks, self._realms)) or not self._choices.members
        used = self._columns
        for record in self._contents.records():
            section = self._sections.get(record.path)
            if not (section and record.fields):
                continue
            if section.by_word or not survey.is_by_word(record):
                yield record
            elif takes_words and any(name in record.fields for name in used.amounts):
                self._unread |= {name: None for name in record.fields if name not in used.found}
                yield record
            elif survey.has_number(record):
                self._beside[survey.inside(record.path, record.text(KEYS))] = None

    def _who_and_where(self, record: Record) -> tuple[str, str]:
        text, claims = record.text(self._columns.id), list(record.servers)
        if not self._has_servers:
            return text, ""
        if self._servers_inside and claims:
            text, claims[-1] = claims[-1], text
        claims += [str(v) for name in self._columns.servers for v in record.fields.get(name, ())]
        return text, people.server_of(claims, self._ours, asked=bool(self._choices.server))

    def _identity(self, text: str, record: Record) -> str:
        if people.discord_id(text) in self._ours:
            raise ValueError(f"{text} is the server's id, and not a member's")
        try:
            identity = people.identity_of(text, self._realms)
        except ValueError as error:
            section = self._sections[record.path]
            if survey.is_by_word(record) and not (section.by_word or self._choices.members):
                raise Mendable(str(error), flags("--members", record.path)) from None
            raise
        if self._guessed_encoding and not identity.isascii():
            raise ValueError(f"{text[:40]!r} may have been misread; save the file as UTF-8")
        return identity

    def _amount(self, record: Record) -> Decimal:
        used = self._columns
        if not (values := record.values(used.amounts)):
            raise ValueError("the amount is missing; write 0, or delete the row")
        amount = amounts.add_up(values, self._marks, self._choices)
        if values := record.values(used.parts_of_total):
            from_parts = amounts.add_up(values, self._marks, self._choices)
            # The total and its parts may each have been rounded. Infinities cannot be subtracted.
            if amount != from_parts and abs(amount - from_parts) > amounts.HUNDREDTH:
                total, parts = used.amounts[0], used.parts_of_total
                options = f"{flags('--amount', total)} or with {flags('--amount', *parts)}"
                raise ValueError(f"{total} is not {' + '.join(parts)}; choose with {options}")
        return amount

    # Reporting to the operator

    def _refuse(self, location: str, cause: str | ValueError) -> None:
        self._problem_count += 1
        if len(self._problems) < records.MAX_LISTED:
            self._problems.append(f"{location}: {cause}")
        if isinstance(cause, Mendable):
            self._mending[cause.flag] = None

    def _require_no_problems(self) -> None:
        if self._problems:
            advice = f" Correct the file, or add {' '.join(self._mending)}" * bool(self._mending)
            if amounts.CAP_ADVICE in self._mending:
                advice += " (with a cap of your choice; --scale 0.01 would shrink every amount)"
            verdict = f"nothing was imported. {self._columns_read()}{advice}"
            raise records.Refused(verdict, self._problems, self._problem_count)

    def _columns_read(self) -> str:
        used, paths = self._columns, list(self._sections)
        where = f" at {listed(paths)}" * (paths != [records.TOP])
        return f"Ids were read from {used.id}{where}, and amounts from {' + '.join(used.amounts)}."

    def _remarks(self) -> Iterator[str]:
        yield self._columns_read()
        yield from self._contents.remarks
        if self._choices.scale != 1:
            yield f"Every amount was multiplied by {self._choices.scale:f}."
        if self._adjusted:
            each = (f"{records.counted(n, 'amount')} {how}" for how, n in self._adjusted.items())
            yield f"Adjusted: {', '.join(each)}."
        if self._unread:
            yield f"Not read as money: {listed(self._unread)}."
        if self._beside:
            yield f"Left out of the file: {listed(self._beside)}."
        if self._other_servers:
            rows = records.counted(self._other_servers.total(), "row")
            yield f"Left out as from other servers: {rows} ({listed(self._other_servers)})."
