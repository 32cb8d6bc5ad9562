"""What other bots call their columns."""

import re
from collections.abc import Collection, Iterable
from functools import lru_cache

# These are spelt as `normal` returns them. IDS and NAMES are in order of preference.
IDS = ("discordid", "userid", "memberid", "playerid", "account", "accountid", "uid", "id")
NAMES = ("displayname", "username", "name", "user", "member", "player", "nickname", "nick")
PEOPLE = (*IDS, *NAMES)
TOTALS = ("total", "networth")
IN_HAND = ("amount", "balance", "cash", "wallet", "money", "coins", "credits", "chips", "points")
BANK = ("bank",)
AMOUNTS = (*TOTALS, *IN_HAND, *BANK)

_SERVER = re.compile(r"(discord)?(guild|server)(id|name)?|gid|id(guild|server)")
_NOT_MONEY = re.compile(
    r"(.* )?(rank|position|level|lvl|xp|exp|id|at|date|timestamp|cooldown|streak)"
    r"|discriminator|tag|avatar|message count|messages|monetize xp boost|v"
    r"|(bag|inventory|items) (amount|count|quantity)"
)


@lru_cache(maxsize=4096)
def normal(name: str) -> str:
    """
    >>> normal(" User_ID "), normal("Balance ($)")
    ('userid', 'balance')
    """
    return re.sub(r"\(.*?\)|[\W_]", "", name[:100].casefold())


def called(known: Iterable[str], columns: Collection[str]) -> list[str]:
    """List the columns that have a `known` name, in that order, leaving out JSON lists."""
    plain = [column for column in columns if ".*" not in column]
    return [column for name in known for column in plain if normal(column) == name]


def matching(asked: str, columns: Collection[str]) -> list[str]:
    """Find the column with exactly this name, or else those that differ in case or punctuation."""
    return [asked] if asked in columns else called(filter(None, [normal(asked)]), columns)


@lru_cache(maxsize=4096)
def is_server(column: str) -> bool:
    """
    >>> [is_server(name) for name in ("guildID", "meta.server.id", "Server", "server_bank")]
    [True, True, True, False]
    """
    parts = column.split(".")
    return any(_SERVER.fullmatch(normal("".join(parts[-last:]))) for last in (1, 2))


def mentions_server(column: str) -> bool:
    """True if the name hints at a server. Trust this only for a column of Discord ids."""
    return bool(re.search(r"(?i)guild|serv(er|eur|idor)|сервер|community|realm", column))


def is_not_money(column: str) -> bool:
    """
    >>> [is_not_money(name) for name in ("#", "created_at", "dailyCooldown", "paid", "💰")]
    [True, True, True, False, False]
    """
    words = re.findall(r"[^\W_]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", column[-100:]).casefold())
    return column == "#" or bool(_NOT_MONEY.fullmatch(" ".join(words)))
