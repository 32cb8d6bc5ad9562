"""Which of a file's columns say who, how much, and on which server.

Money is only ever read from columns that the operator has named, or that well-known bots use. If
any other column may hold money, the operator has to choose.
"""

from collections.abc import Collection, Iterable, Mapping, Sequence

from bot.tools.importing import names
from bot.tools.importing.json_file import SOME_ID, as_path
from bot.tools.importing.records import KEYS, Choices, Refused, flags, listed
from bot.tools.importing.survey import Column, inside


class Columns:
    """The columns to read. A member's balance is the sum of those in `amounts`."""

    def __init__(self, found: Mapping[str, Column], choices: Choices, path: str) -> None:
        self.found, self._choices, self._path = found, choices, path
        self.servers = list(filter(self._names_server, found))
        self._free = {name: column for name, column in found.items() if name not in self.servers}
        """The columns that have not been given a meaning yet."""
        own = [name for name in self._free if SOME_ID not in name]
        asked = list(dict.fromkeys(self._named("--amount", name, own) for name in choices.amounts))
        self._take(*asked)
        self.id = self._named("--id", choices.id, self._free) if choices.id else self._likely_id()
        self.name = next(iter(names.called(names.NAMES, self._free)), "")
        self._take(self.id, self.name)

        known = [] if asked else names.called(names.AMOUNTS, self._free)
        totals, in_hand = names.called(names.TOTALS, known), names.called(names.IN_HAND, known)
        parts = [name for name in known if name not in totals]
        self.amounts = asked or totals or parts
        self.parts_of_total = parts if totals else []
        unread = [name for name in self._free if found[name].has_digits and name not in known]
        maybe = [name for name in unread if found[name].number and not names.is_not_money(name)]
        self.unread = sorted(unread, key=lambda name: name not in maybe)
        if not self.amounts:
            raise self._which_amount("none of its columns is known to hold money", maybe)
        self.doubt: Refused | None = None
        """The refusal to raise if an unread column may be money and the operator has not chosen."""
        rivals = totals or max(in_hand, names.called(names.BANK, known), key=len)
        if len(rivals) > 1:
            cause = f"{' and '.join(rivals)} could each be the amount"
            self.doubt = self._which_amount(cause, [*(parts or totals[:1]), *maybe])
        elif maybe and not asked:
            cause = f"{listed(maybe)} may be money too"
            self.doubt = self._which_amount(cause, [*self.amounts, *maybe], without=self.amounts)

    def require_no_hidden_server(self, *, has_servers: bool) -> None:
        """Refuse a further column of Discord ids, since it might name other servers."""
        found = self.found
        explained = {KEYS, self.id, *self.amounts, *names.called(names.PEOPLE, found)}
        explained |= {self._named("--not-server", n, found) for n in self._choices.not_servers}
        with_ids = [name for name in found if found[name].has_ids and name not in explained]
        suspects = [name for name in with_ids if "*" not in name and SOME_ID not in name]
        if has_servers:  # The servers are known already, so only a nameless column is suspected.
            suspects = [name for name in suspects if name.startswith("column ")]
        if suspects:
            raise Refused(
                f"{listed(suspects)} may name another server, so nothing was imported. If so, "
                "check --casino, or export this server's balances. "
                f"If not, add {flags('--not-server', *suspects[:20])}"
            )

    def _take(self, *taken: str) -> None:
        self._free = {name: column for name, column in self._free.items() if name not in taken}

    def _names_server(self, name: str) -> bool:
        column, choices = self.found[name], self._choices
        if name in (KEYS, choices.id, *choices.amounts, *choices.not_servers):
            return False
        if names.is_server(name) or (column.has_ids and names.mentions_server(name)):
            return True
        # Discord's @everyone role has the server's id, so finding that id in a list proves nothing.
        return column.names_us and "*" not in name

    def _named(self, flag: str, asked: str, among: Collection[str]) -> str:
        fitting = names.matching(asked, among)
        if len(fitting) != 1:
            cause = "fits several columns" if fitting else "fits none of its free columns"
            verdict = f"{flags(flag, asked)} {cause}; choose from those above"
            raise Refused(verdict, self._samples(flag, fitting or among))
        return fitting[0]

    def _likely_id(self) -> str:
        known = [KEYS] * (KEYS in self._free) + names.called(names.PEOPLE, self._free)
        with_ids = [name for name, column in self._free.items() if column.has_ids]
        if fitting := [name for name in known if name in with_ids or not with_ids]:
            return fitting[0]
        likely = with_ids or [name for name, column in self._free.items() if not column.number]
        raise Refused(
            "none of its columns is known to hold the members' ids; choose one of the flags above",
            self._samples("--id", likely or self._free),
        )

    def _which_amount(self, cause: str, likely: list[str], without: Sequence[str] = ()) -> Refused:
        numeric = [name for name, column in self._free.items() if column.number or name in likely]
        numeric.sort(key=lambda name: (name not in likely, len(name)))
        if not numeric:
            return Refused(f"{cause}, or any number. It has {listed(self._free) or 'only ids'}")
        # What lies under another id is some other member's, or is money on another server.
        own = [name for name in numeric if SOME_ID not in name]
        holders = {name.partition(SOME_ID)[0] for name in numeric if SOME_ID in name}
        lines = self._samples("--amount", own)
        if not without:
            for path in sorted(inside(self._path, f"*.{holder}") for holder in holders):
                flag = flags("--members", as_path(path))
                lines.append(f"{flag}  (if the ids there are the members')")
        addable = [name for name in likely if name in own]
        advice = "Choose one of the flags above"
        if len(addable) > 1:
            advice += f". To add columns up, give several: {flags('--amount', *addable[:20])}"
        if len(without) > 1:
            advice += f". To leave the rest out: {flags('--amount', *without)}"
        return Refused(f"{cause}. {advice}", lines)

    def _samples(self, flag: str, columns: Iterable[str]) -> list[str]:
        samples = {name: self.found[name].number or self.found[name].sample for name in columns}
        return [f"{flags(flag, n)}  (such as {text or 'nothing'})" for n, text in samples.items()]
