"""Reading whom a ban is for, and for how long."""

import re

from bot.api.keys import goes_by_nicks, read_identity
from bot.casino.refusal import Refusal
from bot.commands.call import Call
from bot.commands.reading.parsing import without_courtesies
from bot.engine.keyboard import bare
from bot.persistence import loading
from bot.render import words

MOST_DAYS = 365
MAX_MASK = 120

_SECONDS = {"m": 60, "h": 3600, "d": 24 * 3600, "w": 7 * 24 * 3600}
_PART = r"([0-9]{1,9}) ?(m(?:in(?:ute)?s?)?|h(?:(?:ou)?rs?)?|d(?:ays?)?|w(?:eeks?)?)"
_DURATION = rf"(?:for )?(?:{_PART} ?){{1,4}}|forever"
_MASK = re.compile(r"(?:mask:)?(?:([^!@\s]+)!)?([^!@\s]+@[^!@\s]+)")


def seconds(text: str) -> int | None:
    """None for a ban without an end.

    >>> [seconds(text) for text in ("30m", "1d 12h", "for 2 weeks", "forever", "")]
    [1800, 129600, 1209600, None, None]
    """
    text = text.lower()
    if text in ("", "forever"):
        return None
    total = sum(int(count) * _SECONDS[unit[0]] for count, unit in re.findall(_PART, text))
    if not (re.fullmatch(_DURATION, text) and 0 < total <= MOST_DAYS * _SECONDS["d"]):
        raise Refusal(words.admin.BAD_DURATION(count=MOST_DAYS))
    return total


async def tidy(call: Call) -> None:
    """Put the arguments into the form in which people are looked up."""
    await _part_name_from_duration(call)
    call.args = {**call.args, "player": identity(call) or call.args["player"]}


async def _part_name_from_duration(call: Call) -> None:
    """A typed name may have several words, of which all but the first were read as the duration."""
    first, rest = call.args["player"], call.args.get("duration", "")
    if not rest or (call.hidden and call.where.channel):  # a form keeps the two apart
        return
    whole = f"{first} {rest}"
    if await loading.find_named(call.resources.db, call.casino, whole, None):
        call.args = {"player": whole}
    elif ending := re.search(f"(?:^| )({_DURATION})$", bare(without_courtesies(rest)), re.I):
        name = f"{first} {rest[: ending.start()]}".strip()
        call.args = {"player": name, "duration": ending[1]}
    elif re.fullmatch(_DURATION, first, re.I):  # `admin ban 7d bob`
        call.args = {"player": rest, "duration": first}
    elif not rest[0].isdigit():
        call.args = {"player": whole}


def mask(call: Call) -> str | None:
    """The mask that the argument is, in full. `ann@home` could be a name, so it is none."""
    text = call.args["player"].lower()
    found = _MASK.fullmatch(text)
    if not (found and any(map(goes_by_nicks, call.casino.realms))):
        return None
    if not re.search(r"[!*?]|^mask:", text) and (call.candidates["player"] or "." not in text):
        return None
    full = f"{found[1] or '*'}!{found[2]}"
    if len(full) > MAX_MASK or not any(map(str.isalnum, full)):
        raise Refusal(words.admin.BAD_MASK(count=MAX_MASK))
    return full


def identity(call: Call) -> str | None:
    """The identity that the argument spells out: a mention, a member's id or `account:NAME`."""
    text = bare(call.args["player"]).lower()
    for realm in sorted(call.casino.realms, key=lambda realm: realm != call.where.realm):
        if found := read_identity(realm, text):
            return found
    return None
