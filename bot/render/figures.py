"""Numbers, times and places as people say them."""

NAMELESS = "(former player)"


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def ordinal(number: int) -> str:
    """
    >>> [ordinal(number) for number in (1, 12, 23)]
    ['1st', '12th', '23rd']
    """
    suffix = {1: "st", 2: "nd", 3: "rd"}.get(0 if number // 10 % 10 == 1 else number % 10, "th")
    return f"{number:,}{suffix}"


def duration(seconds: float) -> str:
    """The two largest units.

    >>> duration(86400), duration(100000), duration(599.9)
    ('1 day', '1 day 3 hours', '10 minutes')
    """
    hours, minutes = divmod(max(1, round(seconds / 60)), 60)
    units = [(hours // 24, "day"), (hours % 24, "hour"), (minutes, "minute")]
    shown = units[:2] if hours >= 24 else units[1:]
    return " ".join(counted(number, noun) for number, noun in shown if number)


def place(key: str) -> str:
    """Where a channel or an identity is, for people who may be on another platform.

    >>> [place(key) for key in ("irc:home/#games", "irc:home/account:ann", "discord:1")]
    ['#games on IRC home', 'IRC home', 'Discord']
    """
    platform, _, rest = key.partition(":")
    if platform != "irc":
        return platform.capitalize()
    network, _, name = rest.partition("/")
    return f"{name} on IRC {network}" if name.startswith(("#", "&")) else f"IRC {network}"
