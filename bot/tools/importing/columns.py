"""Which of a file's columns say who, how much, and on which server.

Money is only ever read from columns that the operator has named, or that well-known bots use. If
any other column may hold money, the operator has to choose.
"""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from bot.tools.importing import names
from bot.tools.importing.json_file import SOME_ID, as_path
from bot.tools.importing.records import KEYS, Choices, Refused, flags, listed
from bot.tools.importing.survey import Column, inside


class Columns(NamedTuple):
    id: str
    amounts: Sequence[str]
    """A member's balance is the sum of these columns."""
    name: str
    servers: Sequence[str]
    parts_of_total: Sequence[str]
    """If the amount is a total, the columns that must add up to it."""
    unread: Sequence[str]
    """The other columns that have digits in them."""
    doubt: Refused | None
    """The refusal to raise if an unread column may be money and the operator has not chosen."""


def choose(found: Mapping[str, Column], choices: Choices, path: str) -> Columns:
    servers = [name for name, column in found.items() if _names_server(name, column, choices)]
    rest = {name: column for name, column in found.items() if name not in servers}
    own = {name: column for name, column in rest.items() if SOME_ID not in name}
    asked = list(dict.fromkeys(_named("--amount", name, own) for name in choices.amounts))
    rest = {name: column for name, column in rest.items() if name not in asked}
    who = _named("--id", choices.id, rest) if choices.id else _id(rest)
    name = next(iter(names.called(names.NAMES, rest)), "")
    rest = {each: column for each, column in rest.items() if each not in (who, name)}

    known = [] if asked else names.called(names.AMOUNTS, rest)
    totals, in_hand = names.called(names.TOTALS, known), names.called(names.IN_HAND, known)
    parts = [each for each in known if each not in totals]
    amounts = asked or totals or parts
    unread = [each for each, column in rest.items() if column.has_digits and each not in known]
    maybe = [each for each in unread if _may_be_money(each, rest[each])]
    unread.sort(key=lambda each: each not in maybe)
    rivals = totals if totals else max(in_hand, names.called(names.BANK, known), key=len)
    if not amounts:
        raise _which_amount("none of its columns is known to hold money", maybe, rest, path)
    doubt = None
    if len(rivals) > 1:
        cause = f"{' and '.join(rivals)} could each be the amount"
        doubt = _which_amount(cause, [*(parts or totals[:1]), *maybe], rest, path)
    elif maybe and not asked:
        cause = f"{listed(maybe)} may be money too"
        doubt = _which_amount(cause, [*amounts, *maybe], rest, path, without=amounts)
    return Columns(who, amounts, name, servers, parts if totals else (), unread, doubt)


def require_no_hidden_server(
    found: Mapping[str, Column], used: Columns, choices: Choices, *, has_servers: bool
) -> None:
    """Refuse a further column of Discord ids, since it might name other servers.

    If the file's servers are known already, only a column without a name is suspected.
    """
    explained = {KEYS, used.id, *used.amounts, *names.called((*names.IDS, *names.NAMES), found)}
    explained |= {_named("--not-server", name, found) for name in choices.not_servers}
    suspects = [
        name
        for name, column in found.items()
        if column.has_ids and name not in explained and "*" not in name and SOME_ID not in name
    ]
    if has_servers:
        suspects = [name for name in suspects if name.startswith("column ")]
    if suspects:
        raise Refused(
            f"{listed(suspects)} may name another server, so nothing was imported. If so, check "
            "--casino, or export this server's balances. "
            f"If not, add {flags('--not-server', *suspects[:20])}"
        )


def _names_server(name: str, column: Column, choices: Choices) -> bool:
    if name in (KEYS, choices.id, *choices.amounts, *choices.not_servers):
        return False
    if names.is_server(name) or (column.has_ids and names.mentions_server(name)):
        return True
    # Discord's @everyone role has the server's id, so finding that id in a list proves nothing.
    return column.names_us and "*" not in name


def _may_be_money(name: str, column: Column) -> bool:
    return bool(column.number) and not names.is_not_money(name)


def _named(flag: str, asked: str, found: Mapping[str, Column]) -> str:
    fitting = names.matching(asked, found)
    if len(fitting) != 1:
        cause = "fits several columns" if fitting else "fits none of its free columns"
        raise Refused(
            f"{flags(flag, asked)} {cause}; choose from those above",
            _samples(flag, fitting or found, found),
        )
    return fitting[0]


def _id(found: Mapping[str, Column]) -> str:
    known = [KEYS] * (KEYS in found) + names.called((*names.IDS, *names.NAMES), found)
    with_ids = [name for name, column in found.items() if column.has_ids]
    if known and (known[0] in with_ids or not with_ids):
        return known[0]
    if better := [name for name in known if name in with_ids]:
        return better[0]
    likely = with_ids or [name for name, column in found.items() if not column.number]
    raise Refused(
        "none of its columns is known to hold the members' ids; choose one of the flags above",
        _samples("--id", likely or found, found),
    )


def _which_amount(
    cause: str,
    likely: Sequence[str],
    found: Mapping[str, Column],
    path: str,
    without: Sequence[str] = (),
) -> Refused:
    numeric = [name for name, column in found.items() if column.number or name in likely]
    numeric.sort(key=lambda name: (name not in likely, len(name)))
    if not numeric:
        return Refused(f"{cause}, or any number. It has {listed(found) or 'only ids'}")
    # What lies under another id is some other member's, or is money on another server.
    own = [name for name in numeric if SOME_ID not in name]
    deeper = {inside(path, f"*.{name.partition(SOME_ID)[0]}") for name in {*numeric} - {*own}}
    lines = _samples("--amount", own, found)
    lines += [
        f"{flags('--members', as_path(each))}  (if the ids there are the members')"
        for each in sorted(deeper)
        if not without
    ]
    addable = [name for name in likely if name in own]
    advice = "Choose one of the flags above"
    if len(addable) > 1:
        advice += f". To add columns up, give several: {flags('--amount', *addable[:20])}"
    if len(without) > 1:
        advice += f". To leave the rest out: {flags('--amount', *without)}"
    return Refused(f"{cause}. {advice}", lines)


def _samples(flag: str, columns: Iterable[str], found: Mapping[str, Column]) -> list[str]:
    return [
        f"{flags(flag, name)}  (such as {found[name].number or found[name].sample or 'nothing'})"
        for name in columns
    ]
