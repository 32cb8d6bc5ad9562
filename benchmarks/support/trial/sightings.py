"""What players were shown of each hand, read from the text of the dealer's messages."""

import re
from typing import NamedTuple

from bot.api.amounts import parse_money

_CARD = re.compile(r"(?:10|[2-9AJQK])[♠♥♦♣]")
_NAME = r"(\w*(?:ann|bob)\d*)"
_AMOUNT = r"(\d[\d,]*(?:\.\d+)?)"
_OUTCOME = re.compile(rf"{_NAME} (wins|loses|pushes|breaks even) ?{_AMOUNT}?")
_SEAT_IN_PLAY = re.compile(rf"^\d+ {_NAME} · bet .*\n(.*)", re.MULTILINE)
_ROUND = re.compile(r"^Round ([\d,]+): dealer (.*)", re.MULTILINE)


class Sighting(NamedTuple):
    """One player's part in one round. Whatever the message left out is empty or None."""

    player: str
    cards: tuple[str, ...] = ()
    dealer: tuple[str, ...] = ()
    number: int | None = None
    net: int | None = None
    chips: int | None = None
    by: str | int | None = None
    at: float = 0
    """Which process or connection showed it, and when."""

    @property
    def ended(self):
        return self.net is not None


def _cards(text):
    return tuple(_CARD.findall(text))


def _net(outcome):
    return parse_money(outcome[3] or "0") * (-1 if outcome[2] == "loses" else 1)


def on_discord(text):
    """From a table's message, or from a player's in their DMs.

    >>> on_discord("Dealer ?? 8♠ \\n2 bob1 · bet 5 · 95 chips\\n4♠ 6♠ 10")[0][:3]
    ('bob1', ('4♠', '6♠'), ('8♠',))
    >>> on_discord("Round 2: dealer K♣ 9♠ 19\\n9♥ 9♦ 18 · bob1 loses 5\\n2 bob1 · 95 chips")[0][3:6]
    (2, -500, 9500)
    """
    if ended := _ROUND.search(text):
        number, dealer = int(ended[1].replace(",", "")), _cards(ended[2])
        outcomes = [(line, _OUTCOME.search(line)) for line in text.splitlines()]
        return [
            Sighting(found[1], _cards(line), dealer, number, _net(found), _chips(text, found[1]))
            for line, found in outcomes
            if found
        ]
    dealer = _cards("".join(re.findall(r"^Dealer .*", text, re.MULTILINE)))
    seats = _SEAT_IN_PLAY.findall(text)
    return [Sighting(name, _cards(hand), dealer) for name, hand in seats if _cards(hand)]


def _chips(text, name):
    """Those of a player who has not yet bet again."""
    found = re.search(rf"^\d+ {name} · {_AMOUNT} chips$", text, re.MULTILINE)
    return found and parse_money(found[1])


def on_irc(line):
    """From a line in the channel.

    >>> [each[:2] for each in on_irc("Dealer 8♠ | irc_ann 4♠ 6♠ (10) | irc_ann (10): !hit")]
    [('irc_ann', ('4♠', '6♠'))]
    >>> on_irc("irc_bob wins 7.50, has 107.50")[0][4:6]
    (750, 10750)
    """
    seen = []
    for part in line.replace("\u200b", "").split(" | "):
        name, has = re.search(rf"\b{_NAME}\b", part), re.search(f"has {_AMOUNT}", part)
        if has and (outcome := _OUTCOME.search(part)):
            seen.append(Sighting(outcome[1], net=_net(outcome), chips=parse_money(has[1])))
        elif name and " draws " not in part and _cards(part):
            seen.append(Sighting(name[1], _cards(part)))
    return seen
