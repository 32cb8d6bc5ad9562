"""Telling apart the name, the length and the reason in `admin ban Big Joe 7d spamming`."""

import re

from bot.casino.refusal import Refusal
from bot.commands import naming, typed_lengths
from bot.commands.call import Call
from bot.commands.parsing import without_courtesies
from bot.commands.typed_lengths import in_english, is_length
from bot.render import words

MAX_REASON = 200

_MOST_WORDS = 8
"""The most words that are tried as a name, or as a length."""
_LIKE_A_LENGTH = re.compile(r"(for )?(\S+ )?(second|minute|hour|day|week|month|year)s?\b")


async def separate(call: Call) -> None:
    """Rewrite the arguments, because the parser gives one word each to the name and the length."""
    name = call.args["player"]
    length, reason = (call.args.get(key, "").split() for key in ("duration", "reason"))
    is_form = call.hidden and call.where.channel  # which has a field for each argument
    if length and not is_form:
        name, rest = await _name_and_rest(call, [name, *length, *reason])
        length, reason = _length_and_reason(call, rest)
    said = " ".join(reason).strip(" -–—:,")
    args = {"duration": " ".join(length), "reason": said if without_courtesies(said) else ""}
    call.args = {"player": name} | {key: text for key, text in args.items() if text}


async def _name_and_rest(call: Call, typed: list[str]) -> tuple[str, list[str]]:
    """The name is the longest that a player has. Otherwise it is one word, such as a mask."""
    for count in range(min(len(typed), _MOST_WORDS), 0, -1):
        if await naming.is_known(call, name := " ".join(typed[:count])):
            return name, typed[count:]
    if len(typed) > 1 and is_length(call, typed[:1]):  # `admin ban 7d bob`
        name, rest = await _name_and_rest(call, typed[1:])
        return name, [typed[0], *rest]
    return typed[0], typed[1:]


def _length_and_reason(call: Call, typed: list[str]) -> tuple[list[str], list[str]]:
    counts = range(min(len(typed), _MOST_WORDS), 0, -1)
    for count in counts:
        if is_length(call, typed[:count]):
            return typed[:count], typed[count:]
    # A length that cannot be read must be refused. As a reason it would make a ban without an end.
    has_number = re.match(r"(?i)(for )?[-+]?\d", " ".join(typed))
    if has_number or any(map(_LIKE_A_LENGTH.match, in_english(call, typed))):
        return typed, []
    for count in counts:  # `spamming 7d`
        if re.search(r"\d", " ".join(typed[-count:])) and is_length(call, typed[-count:]):
            return typed[-count:], typed[:-count]
    return [], typed


def seconds(call: Call, command: str) -> int | None:
    """How long the ban lasts. None means that it has no end.

    `command`, such as `admin ban bob`, starts the offers that ask which of two lengths is meant.
    """
    typed, rest = (call.args.get(key, "") for key in ("duration", "reason"))
    bad = words.admin.BAD_DURATION(count=typed_lengths.MOST_DAYS)
    return typed_lengths.seconds(call, typed, lambda each: f"{command} {each} {rest}".strip(), bad)


def reason(call: Call) -> str:
    text = call.args.get("reason", "")
    if len(text) > MAX_REASON:
        raise Refusal(words.general.LONG_REASON(count=MAX_REASON))
    return text
